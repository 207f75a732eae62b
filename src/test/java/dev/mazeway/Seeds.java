package dev.mazeway;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Gives each property a seed of its own. Every run tries the same cases, unless {@code -Dseed=N} asks for others.
 * {@code -Dtimes=N} tries N times as many. */
public final class Seeds implements AroundPropertyHook {
    private static final int DEFAULT_TRIES = 1000;

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
            throws Throwable {
        long seed = Long.getLong("seed", 0) << Integer.SIZE
                ^ context.extendedLabel().hashCode();
        context.attributes().setSeed(Long.toString(seed));
        context.attributes()
                .setTries(context.attributes().tries().orElse(DEFAULT_TRIES) * Integer.getInteger("times", 1));
        return property.execute();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }
}
