package dev.mazeway.tour;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.StepConsumer;
import dev.mazeway.tour.matrix.Finish;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A graph with one more node, the source, from which a step leads to each of several starts. A tour from the source begins at the best of
 * them, so no method for tours needs to know that there are several. The step costs as much as the cheapest edge, which keeps a uniform graph uniform.
 */
public record SeveralStarts(Graph inner, NodeSet starts) implements Graph {
    /** The same tour from any of these starts. */
    public static TourSpec of(TourSpec spec, int[] starts) {
        SeveralStarts graph = new SeveralStarts(spec.graph(), new NodeSet(starts));
        Finish finish = new Finish(
                spec.finish().nodes(),
                node -> node == graph.source() ? 0 : spec.finish().cost().applyAsDouble(node));
        return new TourSpec(
                graph.source(),
                new Zones(graph, spec.goals()),
                spec.stageEnds(),
                finish,
                (targets, context) -> OneToMany.byDijkstra(graph, context));
    }

    private int source() {
        return inner.nodeCount();
    }

    /** A path without its step from the source, if it has one. */
    Path withoutSource(Path path) {
        int steps = path.actions().length;
        return path.nodes()[0] != source()
                ? path
                : inner.path(
                        Arrays.copyOfRange(path.nodes(), 1, steps + 1), Arrays.copyOfRange(path.actions(), 1, steps));
    }

    @Override
    public int nodeCount() {
        return source() + 1;
    }

    @Override
    public long openNodeCount() {
        return inner.openNodeCount() + 1;
    }

    @Override
    public void outgoing(int node, StepConsumer out) {
        if (node == source()) {
            Arrays.stream(starts.nodes()).forEach(start -> out.add(start, start, minEdgeCost()));
        } else {
            inner.outgoing(node, out);
        }
    }

    @Override
    public void incoming(int node, StepConsumer out) {
        if (starts.contains(node)) {
            out.add(source(), node, minEdgeCost());
        }
        if (node != source()) {
            inner.incoming(node, out);
        }
    }

    @Override
    public double minEdgeCost() {
        return inner.minEdgeCost();
    }

    @Override
    public double maxEdgeCost() {
        return inner.maxEdgeCost();
    }

    @Override
    public double lowerBound(int from, int to) {
        return from == source() || to == source() ? 0 : inner.lowerBound(from, to);
    }

    @Override
    public Heuristic lowerBoundTo(int goal) {
        Heuristic bound = goal == source() ? Heuristic.ZERO : inner.lowerBoundTo(goal);
        return node -> node == source() ? 0 : bound.estimate(node);
    }

    @Override
    public Graph withExactSums() {
        return new SeveralStarts(inner.withExactSums(), starts);
    }

    @Override
    public Path path(int[] nodes, int[] actions) {
        Path path = new Path(nodes, actions, 0);
        if (nodes[0] != source()) {
            return inner.path(nodes, actions);
        }
        return actions.length == 0
                ? path
                : path.plus(minEdgeCost() + withoutSource(path).cost());
    }

    /** The step from the source can lead deep into a zone, so the starts in it are entrances too. */
    private record Zones(SeveralStarts graph, Goals inner) implements Goals {
        @Override
        public int count() {
            return inner.count();
        }

        @Override
        public Goals range(int from, int to) {
            return new Zones(graph, inner.range(from, to));
        }

        @Override
        public int diameter() {
            return inner.diameter();
        }

        @Override
        public boolean areSingleNodes() {
            return inner.areSingleNodes();
        }

        @Override
        public int stepsOutside(int goal, int node) {
            return node == graph.source() ? 1 : inner.stepsOutside(goal, node);
        }

        @Override
        public int[] entrances(int goal) {
            IntStream inside = Arrays.stream(graph.starts().nodes()).filter(start -> inner.covers(goal, start));
            return IntStream.concat(Arrays.stream(inner.entrances(goal)), inside)
                    .distinct()
                    .toArray();
        }

        @Override
        public int[] entrances(int goal, SearchContext context) {
            context.countWork(graph.starts().nodes().length);
            return Goals.super.entrances(goal, context);
        }

        @Override
        public int[] zone(int goal) {
            return inner.zone(goal);
        }

        @Override
        public NodeSet ends(SearchContext context) {
            return inner.ends(context);
        }
    }
}
