package dev.mazeway.api.json;

import java.util.function.Supplier;

/** A part of a request that may be wrong without spoiling the rest. */
public final class Attempt<T> {
    private final Supplier<T> outcome;

    Attempt(Supplier<T> outcome) {
        this.outcome = outcome;
    }

    /** The value, or the {@link Refusal} of it. */
    public T get() {
        return outcome.get();
    }
}
