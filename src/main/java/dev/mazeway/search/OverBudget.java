package dev.mazeway.search;

/** Ends a search from wherever its budget ran out, so that the loops need no code for it. */
public final class OverBudget extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Budget.Kind kind;

    public OverBudget(Budget.Kind kind) {
        super(kind.name(), null, false, false);
        this.kind = kind;
    }

    public Budget.Kind kind() {
        return kind;
    }

    /** The kind, for a search that may answer with its best so far. A caller's limit on expansions allows none, and is thrown on. */
    public Budget.Kind timeOrMemory() {
        if (kind == Budget.Kind.EXPANSIONS) {
            throw this;
        }
        return kind;
    }
}
