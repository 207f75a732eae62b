package dev.mazeway.search;

/** A queue or a stack. */
final class ArrivalFrontier implements Frontier {
    private final LongDeque nodes;
    private final boolean newestFirst;

    ArrivalFrontier(Run run, boolean newestFirst) {
        this.nodes = new LongDeque(run, 0);
        this.newestFirst = newestFirst;
    }

    @Override
    public void add(int node, long state, double cost) {
        nodes.addLast(node);
    }

    @Override
    public int pop() {
        return (int) (newestFirst ? nodes.removeLast() : nodes.removeFirst());
    }

    @Override
    public int size() {
        return nodes.size();
    }

    @Override
    public boolean overtakes(double cost, double waitingCost) {
        return newestFirst;
    }
}
