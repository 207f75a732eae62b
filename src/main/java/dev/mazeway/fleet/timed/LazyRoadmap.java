package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.search.memory.MemoryScope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes of a graph that the searches have met, numbered from 0 in that order. So the tables of a short trip are small, however large the map is. */
final class LazyRoadmap {
    private static final int BYTES_PER_NODE = 96;
    private static final int BYTES_PER_STEP = 40;

    /** An edge to or from another node, by its number here. Its direction is one of {@link Headings}. */
    record Step(int node, int ticks, int direction, int action) {}

    private final TickGraph graph;
    private final MemoryScope memory;
    private final IntIntHashMap numbers = new IntIntHashMap();
    private final IntArrayList graphNodes = new IntArrayList();
    private final List<Step @Nullable []> outgoing = new ArrayList<>();
    private final List<Step @Nullable []> incoming = new ArrayList<>();

    LazyRoadmap(TickGraph graph, MemoryScope memory) {
        this.graph = graph;
        this.memory = memory;
    }

    int size() {
        return graphNodes.size();
    }

    int fromGraph(int graphNode) {
        int number = numbers.getOrDefault(graphNode, size());
        if (number == size()) {
            memory.reserve(BYTES_PER_NODE);
            numbers.put(graphNode, number);
            graphNodes.add(graphNode);
            outgoing.add(null);
            incoming.add(null);
        }
        return number;
    }

    int toGraph(int node) {
        return graphNodes.get(node);
    }

    Step[] stepsFrom(int node) {
        Step[] steps = outgoing.get(node);
        return steps != null ? steps : load(node, Dijkstra.Way.FROM_SOURCES, outgoing);
    }

    Step[] stepsInto(int node) {
        Step[] steps = incoming.get(node);
        return steps != null ? steps : load(node, Dijkstra.Way.TO_SOURCES, incoming);
    }

    /** Of parallel edges in one direction, only the quickest is of use. */
    private Step[] load(int node, Dijkstra.Way way, List<Step @Nullable []> cache) {
        Map<Long, Step> quickest = new LinkedHashMap<>();
        way.forEachEdge(graph, toGraph(node), (other, action, ticks) -> {
            Step step = new Step(fromGraph((int) other), (int) ticks, graph.directionOf(action), action);
            quickest.merge(
                    other * (Headings.COUNT + 1) + step.direction,
                    step,
                    (one, two) -> two.ticks < one.ticks ? two : one);
        });
        memory.reserve((long) BYTES_PER_STEP * quickest.size());
        Step[] steps = quickest.values().toArray(Step[]::new);
        cache.set(node, steps);
        return steps;
    }
}
