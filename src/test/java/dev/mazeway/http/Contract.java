package dev.mazeway.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Hands each test an {@link Api} of a running service. A class named {@code *ContractTest} runs twice: under surefire
 * against the application in this JVM, and under failsafe against the image.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(ServiceExtension.class)
@interface Contract {
    /** Command-line settings. Classes with the same settings share one service, and each new set costs a start. */
    String[] value() default {};
}
