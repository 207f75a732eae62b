package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small directed graph with estimates, and the textbook's searches of it, written as the book has them. Node 0 is the start. */
public record Network(List<Edge> edges, List<Double> h, Set<Integer> goals) {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    public record Edge(int from, int to, double cost) {}

    /** A node of a search tree. */
    public record Entry(int node, int depth, double g) {}

    /** Has loops, parallel edges and edges of cost 0. The estimates are 0, admissible, or anything. */
    public static Network random(long seed) {
        Random random = new Random(seed);
        int size = 2 + random.nextInt(7);
        List<Edge> edges = Stream.generate(
                        () -> new Edge(random.nextInt(size), random.nextInt(size), Math.floorDiv(random.nextInt(9), 2)))
                .limit(random.nextInt(3 * size))
                .toList();
        Set<Integer> goals = Set.copyOf(List.of(size - 1, random.nextInt(4) == 0 ? random.nextInt(size) : size - 1));
        double[] least = new Network(edges, Collections.nCopies(size, 0.0), goals).costsToGoals();
        int kind = random.nextInt(4);
        List<Double> h = Arrays.stream(least)
                .mapToObj(cost -> kind == 0 ? 0 : Math.min(kind == 1 ? NEVER : cost, random.nextInt(9)))
                .toList();
        return new Network(edges, h, goals);
    }

    /** By Bellman and Ford. */
    public double[] costsToGoals() {
        double[] costs = IntStream.range(0, h.size())
                .mapToDouble(node -> goals.contains(node) ? 0 : NEVER)
                .toArray();
        for (int round = 0; round < costs.length; round++) {
            edges.forEach(edge -> costs[edge.from] = Math.min(costs[edge.from], edge.cost + costs[edge.to]));
        }
        return costs;
    }

    public List<Integer> overestimated() {
        return IntStream.range(0, h.size())
                .filter(node -> h.get(node) > costsToGoals()[node])
                .boxed()
                .toList();
    }

    public List<Edge> inconsistent() {
        return edges.stream()
                .filter(edge -> h.get(edge.from) > edge.cost + h.get(edge.to))
                .toList();
    }

    /** The frontier, in its order, before each node is taken by A*. The sort is stable, so the oldest goes first among equals. */
    public List<List<Entry>> aStarFrontiers(Comparator<Entry> ties) {
        List<List<Entry>> frontiers = new ArrayList<>();
        List<Entry> frontier = new ArrayList<>(List.of(new Entry(0, 0, 0)));
        Map<Integer, Double> reached = new HashMap<>(Map.of(0, 0.0));
        while (true) {
            frontier.sort(Comparator.<Entry>comparingDouble(entry -> entry.g + h.get(entry.node))
                    .thenComparing(ties));
            frontiers.add(List.copyOf(frontier));
            if (frontier.isEmpty() || goals.contains(frontier.get(0).node)) {
                return frontiers;
            }
            for (Entry child : children(frontier.remove(0), List.of())) {
                if (child.g < reached.getOrDefault(child.node, NEVER)) {
                    reached.put(child.node, child.g);
                    frontier.removeIf(entry -> entry.node == child.node);
                    frontier.add(child);
                }
            }
        }
    }

    /** The nodes that IDA* expands, in order. */
    public List<Integer> idaStar() {
        List<Integer> expanded = new ArrayList<>();
        double limit = h.get(0);
        while (limit >= 0 && limit < NEVER) {
            limit = contour(new Entry(0, 0, 0), limit, new ArrayList<>(), expanded);
        }
        return expanded;
    }

    /** The least f beyond the limit, or -1 at a goal. */
    private double contour(Entry entry, double limit, List<Integer> path, List<Integer> expanded) {
        if (entry.g + h.get(entry.node) > limit) {
            return entry.g + h.get(entry.node);
        }
        if (goals.contains(entry.node)) {
            return -1;
        }
        expanded.add(entry.node);
        List<Integer> longer =
                Stream.concat(path.stream(), Stream.of(entry.node)).toList();
        double least = NEVER;
        for (Entry child : children(entry, longer)) {
            least = least < 0 ? least : Math.min(least, contour(child, limit, longer, expanded));
        }
        return least;
    }

    /** The nodes that recursive best-first search expands, in order. */
    public List<Integer> rbfs() {
        List<Integer> expanded = new ArrayList<>();
        rbfs(new Entry(0, 0, 0), h.get(0), NEVER, List.of(), expanded);
        return expanded;
    }

    /** The backed-up f, or -1 at a goal. */
    private double rbfs(Entry entry, double stored, double limit, List<Integer> path, List<Integer> expanded) {
        if (goals.contains(entry.node)) {
            return -1;
        }
        expanded.add(entry.node);
        List<Integer> longer =
                Stream.concat(path.stream(), Stream.of(entry.node)).toList();
        List<Entry> children = children(entry, longer);
        List<Double> f = new ArrayList<>(children.stream()
                .map(child -> Math.max(stored, child.g + h.get(child.node)))
                .toList());
        f.addAll(List.of(NEVER, NEVER));
        while (true) {
            List<Double> sorted = f.stream().sorted().toList();
            double least = sorted.get(0);
            if (least < 0 || least > limit || least == NEVER) {
                return least;
            }
            int best = f.indexOf(least);
            f.set(best, rbfs(children.get(best), least, Math.min(limit, sorted.get(1)), longer, expanded));
        }
    }

    private List<Entry> children(Entry parent, List<Integer> skipped) {
        return edges.stream()
                .filter(edge -> edge.from == parent.node && !skipped.contains(edge.to))
                .map(edge -> new Entry(edge.to, parent.depth + 1, parent.g + edge.cost))
                .toList();
    }

    /** The first visits of a tree search whose frontier is a list of whole paths, with the oldest first among equals. */
    public List<Integer> treeSearchVisits(ToDoubleFunction<Entry> priority, boolean skipsAncestors, int most) {
        record Branch(List<Integer> nodes, Entry end) {}
        List<Branch> frontier = new ArrayList<>(List.of(new Branch(List.of(0), new Entry(0, 0, 0))));
        List<Integer> visits = new ArrayList<>();
        while (!frontier.isEmpty() && visits.size() < most) {
            frontier.sort(Comparator.comparingDouble(branch -> priority.applyAsDouble(branch.end)));
            Branch first = frontier.remove(0);
            visits.add(first.end.node);
            if (goals.contains(first.end.node)) {
                break;
            }
            edges.stream()
                    .filter(edge -> edge.from == first.end.node && !(skipsAncestors && first.nodes.contains(edge.to)))
                    .sorted(Comparator.comparingInt(Edge::to))
                    .forEach(edge -> frontier.add(new Branch(
                            Stream.concat(first.nodes.stream(), Stream.of(edge.to))
                                    .toList(),
                            new Entry(edge.to, first.end.depth + 1, first.end.g + edge.cost))));
        }
        return visits;
    }
}
