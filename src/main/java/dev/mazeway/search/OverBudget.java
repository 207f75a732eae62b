package dev.mazeway.search;

/** Ends a run from wherever its budget ran out, so that the loops need no code for it. */
public final class OverBudget extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Budget.Kind kind;

    OverBudget(Budget.Kind kind) {
        super(kind.name(), null, false, false);
        this.kind = kind;
    }

    public Budget.Kind kind() {
        return kind;
    }
}
