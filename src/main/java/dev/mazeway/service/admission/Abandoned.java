package dev.mazeway.service.admission;

/** Ends work whose result nobody wants any longer. */
public final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Abandoned() {
        super(null, null, false, false);
    }
}
