package dev.mazeway.search;

/** A tree in the workspace's arrays, indexed by state. */
final class DenseTree extends SearchTree {
    private final int stateCount;

    DenseTree(int stateCount, Run run) {
        super(reservedLabels(stateCount, run), run.workspace().costs(stateCount));
        this.stateCount = stateCount;
    }

    private static Labels reservedLabels(int stateCount, Run run) {
        run.reserve((long) BYTES_PER_NODE * stateCount);
        return run.workspace().labels(stateCount);
    }

    @Override
    public int nodeOf(long state) {
        return (int) state;
    }

    @Override
    public long state(int node) {
        return node;
    }

    @Override
    public int nodeCount() {
        return stateCount;
    }
}
