package dev.mazeway.api.json;

/** Says what a value should have been. Jackson adds where it stands. */
final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadValue(String message) {
        super(message, null, false, false);
    }
}
