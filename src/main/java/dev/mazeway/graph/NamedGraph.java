package dev.mazeway.graph;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.mazeway.search.StepConsumer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A graph whose nodes have names, as in a textbook's exercise or a road map. Its nodes and edges keep the order in which they were added.
 *
 * <p>An edge of an undirected graph can be taken both ways, so an action is twice the number of its edge, plus one for the way back.
 */
public final class NamedGraph implements Graph {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]+");

    private static final Pattern LEADING_ZEROS = Pattern.compile("^0+");

    /** The longest name. A reply may repeat one many thousands of times. */
    public static final int MAX_NAME_LENGTH = 1000;

    /** The greatest cost or estimate. No sum of such numbers overflows. */
    public static final double MAX_COST = 1e100;

    private static final int BYTES_PER_NODE = 150;
    private static final int BYTES_PER_EDGE = 40;
    private static final int BYTES_PER_TEXT = 48;

    /** A node, with its estimate and its position if it has them. */
    public record Node(
            String name,
            @Nullable Double h,
            @Nullable Double x,
            @Nullable Double y) {}

    /** An edge as it was added. Without an action of its own, a step is named after the node that it enters. */
    public record Edge(
            int from, int to, double cost, @Nullable String action) {}

    /** Collects the nodes and the edges. */
    public static final class Builder {
        private final List<Node> nodes = new ArrayList<>();

        /** Unlike an open hash table, a HashMap stays quick when many names have one hash code. */
        private final Map<String, Integer> numbers = new HashMap<>();

        private final IntArrayList ends = new IntArrayList();
        private final DoubleArrayList costs = new DoubleArrayList();
        private final List<@Nullable String> actions = new ArrayList<>();

        /** The number of the node of this name, which is added if it is new. */
        public int node(String name) {
            return numbers.computeIfAbsent(name, added -> {
                nodes.add(new Node(added, null, null, null));
                return nodes.size() - 1;
            });
        }

        /** The same, and gives the node this estimate and position. */
        public int node(Node node) {
            int number = node(node.name());
            nodes.set(number, node);
            return number;
        }

        public void addEdge(int from, int to, double cost, @Nullable String action) {
            ends.add(from, to);
            costs.add(cost);
            actions.add(action);
        }

        public NamedGraph build(boolean isDirected) {
            return new NamedGraph(this, isDirected);
        }
    }

    /** The actions at each node. Those of node n are {@code actions[first[n]]} up to {@code actions[first[n + 1]]}. */
    private record Adjacency(int[] first, int[] actions) {
        /** A counting sort of the actions by one of their ends. */
        static Adjacency by(IntUnaryOperator end, int[] all, int nodeCount) {
            int[] first = new int[nodeCount + 1];
            Arrays.stream(all).forEach(action -> first[end.applyAsInt(action) + 1]++);
            Arrays.parallelPrefix(first, Integer::sum);
            int[] next = first.clone();
            int[] sorted = new int[all.length];
            Arrays.stream(all).forEach(action -> sorted[next[end.applyAsInt(action)]++] = action);
            return new Adjacency(first, sorted);
        }
    }

    private final boolean isDirected;
    private final List<Node> nodes;
    private final Map<String, Integer> numbers;
    private final List<@Nullable String> actions;

    /** For each action, the node at which it begins. It ends where its opposite begins. */
    private final int[] tails;

    private final double[] costs;
    private final Adjacency leaving;
    private final Adjacency entering;
    private final DoubleSummaryStatistics costRange;
    private final boolean hasEstimates;
    private final double decimalScale;
    private final long bytes;

    private NamedGraph(Builder built, boolean isDirected) {
        this.isDirected = isDirected;
        this.nodes = built.nodes;
        this.numbers = built.numbers;
        this.actions = built.actions;
        this.tails = built.ends.toArray();
        this.costs = built.costs.toArray();
        int[] all = IntStream.range(0, tails.length)
                .filter(action -> action % 2 == 0 || (!isDirected && tails[action] != head(action)))
                .toArray();
        this.leaving = Adjacency.by(action -> tails[action], all, nodes.size());
        this.entering = Adjacency.by(this::head, all, nodes.size());
        this.costRange = (costs.length == 0 ? DoubleStream.of(1) : Arrays.stream(costs)).summaryStatistics();
        this.hasEstimates = estimates(nodes).findAny().isPresent();
        this.decimalScale = Costs.decimalScale(() -> DoubleStream.concat(Arrays.stream(costs), estimates(nodes)));
        this.bytes = (long) BYTES_PER_NODE * nodes.size()
                + (long) BYTES_PER_EDGE * costs.length
                + Stream.concat(nodes.stream().map(Node::name), actions.stream().filter(Objects::nonNull))
                        .mapToLong(text -> BYTES_PER_TEXT + (long) Character.BYTES * text.length())
                        .sum();
    }

    private static DoubleStream estimates(List<Node> nodes) {
        return nodes.stream().map(Node::h).filter(Objects::nonNull).mapToDouble(Double::doubleValue);
    }

    public boolean isDirected() {
        return isDirected;
    }

    public Node node(int node) {
        return nodes.get(node);
    }

    public String name(int node) {
        return nodes.get(node).name();
    }

    public OptionalInt numberOf(String name) {
        Integer number = numbers.get(name);
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    public int edgeCount() {
        return costs.length;
    }

    public Edge edge(int edge) {
        return new Edge(tails[2 * edge], head(2 * edge), costs[edge], actions.get(edge));
    }

    public String actionName(int action) {
        return Objects.requireNonNullElse(actions.get(action / 2), name(head(action)));
    }

    public boolean hasEstimates() {
        return hasEstimates;
    }

    /** A power of ten that makes all costs and estimates whole, so that 0.1 + 0.2 ties with 0.3 as it does by hand; 1 if there is none. */
    public double decimalScale() {
        return decimalScale;
    }

    /** About the memory that it takes. */
    public long bytes() {
        return bytes;
    }

    /** For each node, its place among all names. Whole numbers come first, by value. The others, and equal numbers, go by code point. */
    public int[] nameRanks() {
        record Key(@Nullable String digits, byte[] utf8) {}
        List<Key> keys = nodes.stream()
                .map(Node::name)
                .map(name -> new Key(
                        WHOLE_NUMBER.matcher(name).matches()
                                ? LEADING_ZEROS.matcher(name).replaceFirst("")
                                : null,
                        name.getBytes(StandardCharsets.UTF_8)))
                .toList();
        Comparator<String> byValue = Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
        Comparator<Key> order = Comparator.comparing(Key::digits, Comparator.nullsLast(byValue))
                .thenComparing(Key::utf8, Arrays::compareUnsigned);
        int[] sorted = IndirectSort.mergesort(0, keys.size(), (a, b) -> order.compare(keys.get(a), keys.get(b)));
        int[] ranks = new int[sorted.length];
        IntStream.range(0, sorted.length).forEach(rank -> ranks[sorted[rank]] = rank);
        return ranks;
    }

    private int head(int action) {
        return tails[action ^ 1];
    }

    @Override
    public int nodeCount() {
        return nodes.size();
    }

    @Override
    public void outgoing(int node, StepConsumer out) {
        for (int i = leaving.first[node]; i < leaving.first[node + 1]; i++) {
            int action = leaving.actions[i];
            out.add(head(action), action, costs[action / 2]);
        }
    }

    @Override
    public void incoming(int node, StepConsumer out) {
        for (int i = entering.first[node]; i < entering.first[node + 1]; i++) {
            int action = entering.actions[i];
            out.add(tails[action], action, costs[action / 2]);
        }
    }

    @Override
    public int successor(int node, int action) {
        return head(action);
    }

    @Override
    public double minEdgeCost() {
        return costRange.getMin();
    }

    @Override
    public double maxEdgeCost() {
        return costRange.getMax();
    }

    @Override
    public boolean hasOneWayEdges() {
        return isDirected;
    }

    @Override
    public boolean isSymmetric() {
        return !isDirected;
    }

    @Override
    public Path path(int[] path, int[] taken) {
        double cost = 0;
        for (int action : taken) {
            cost += costs[action / 2];
        }
        return new Path(path, taken, cost);
    }
}
