package dev.mazeway.api;

import dev.mazeway.api.reply.ReplyForm;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names a handler's request and reply for the OpenAPI document, since it reads and writes them through an {@link Exchange}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Speaks {
    /** {@code Void} for a GET. */
    Class<?> request() default Void.class;

    Class<?> reply();

    ReplyForm[] forms() default ReplyForm.JSON;
}
