package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The rules for many agents on a graph, and their least sum of costs by brute force.
 *
 * @param edges for each node, the nodes that it leads to
 */
public record Traffic(int[][] edges, boolean stay, boolean following) {
    private static final int GONE = -1;

    private record State(List<Integer> nodes, List<Boolean> done) {}

    private record Entry(State state, int cost) {}

    /** Dijkstra's algorithm over all agents at once. Each may end on any node of its set, and then pays no more. */
    public OptionalInt leastSum(int[] starts, List<Set<Integer>> goals) {
        PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingInt(Entry::cost));
        List<Integer> first = Arrays.stream(starts).boxed().toList();
        for (List<Boolean> done :
                endings(first, first.stream().map(node -> false).toList(), goals)) {
            open.add(new Entry(new State(first, done), 0));
        }
        Set<State> seen = new HashSet<>();
        while (!open.isEmpty()) {
            Entry entry = open.remove();
            State state = entry.state;
            int paying = (int) state.done.stream().filter(done -> !done).count();
            if (paying == 0) {
                return OptionalInt.of(entry.cost);
            }
            if (seen.add(state)) {
                for (List<Integer> after : moves(state)) {
                    if (!collide(state.nodes, after)) {
                        for (List<Boolean> done : endings(after, state.done, goals)) {
                            open.add(new Entry(new State(after, done), entry.cost + paying));
                        }
                    }
                }
            }
        }
        return OptionalInt.empty();
    }

    private List<List<Integer>> moves(State state) {
        List<List<Integer>> choices = new ArrayList<>();
        for (int agent = 0; agent < state.nodes.size(); agent++) {
            int node = state.nodes.get(agent);
            choices.add(state.done.get(agent) ? List.of(stay ? node : GONE) : stepsFrom(node));
        }
        return product(choices);
    }

    private List<Integer> stepsFrom(int node) {
        return IntStream.concat(IntStream.of(node), Arrays.stream(edges[node]))
                .distinct()
                .boxed()
                .toList();
    }

    private List<List<Boolean>> endings(List<Integer> nodes, List<Boolean> done, List<Set<Integer>> goals) {
        List<List<Boolean>> choices = new ArrayList<>();
        for (int agent = 0; agent < nodes.size(); agent++) {
            boolean onGoal = goals.get(agent).contains(nodes.get(agent));
            choices.add(onGoal && stay && !done.get(agent) ? List.of(false, true) : List.of(onGoal || done.get(agent)));
        }
        return product(choices);
    }

    static <T> List<List<T>> product(List<List<T>> choices) {
        List<List<T>> lists = List.of(List.of());
        for (List<T> options : choices) {
            List<List<T>> longer = new ArrayList<>();
            for (List<T> list : lists) {
                for (T option : options) {
                    List<T> extended = new ArrayList<>(list);
                    extended.add(option);
                    longer.add(extended);
                }
            }
            lists = longer;
        }
        return lists;
    }

    private boolean collide(List<Integer> before, List<Integer> after) {
        for (int a = 0; a < after.size(); a++) {
            int node = after.get(a);
            for (int b = 0; b < after.size() && node != GONE; b++) {
                boolean enters =
                        before.get(b) == node && (!following || after.get(b).equals(before.get(a)));
                if (a != b && (after.get(b) == node || enters)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What is wrong with a plan, which has each agent's node at each tick up to its arrival for good. */
    public List<String> mistakes(int[] starts, List<Set<Integer>> goals, int[][] paths) {
        List<String> mistakes = new ArrayList<>();
        for (int agent = 0; agent < starts.length; agent++) {
            int[] path = paths[agent];
            int last = path.length - 1;
            if (path[0] != starts[agent] || !goals.get(agent).contains(path[last])) {
                mistakes.add("agent " + agent + " has a wrong end");
            }
            for (int tick = 0; tick < last; tick++) {
                if (!stepsFrom(path[tick]).contains(path[tick + 1])) {
                    mistakes.add("agent " + agent + " jumps");
                }
                if (path[tick] == path[last] && (!stay || tick == last - 1)) {
                    mistakes.add("agent " + agent + " goes on after its arrival");
                }
            }
        }
        int ticks = Arrays.stream(paths).mapToInt(path -> path.length).max().orElseThrow();
        for (int tick = 1; tick < ticks; tick++) {
            if (collide(nodesAt(paths, tick - 1), nodesAt(paths, tick))) {
                mistakes.add("a collision in tick " + tick);
            }
        }
        return mistakes;
    }

    private List<Integer> nodesAt(int[][] paths, int tick) {
        return Arrays.stream(paths)
                .map(path -> tick < path.length || stay ? path[Math.min(tick, path.length - 1)] : GONE)
                .toList();
    }

    /** The nodes that lead to one, by steps and then by number. */
    public List<Integer> nearestFirst(int node) {
        List<Integer> nodes = new ArrayList<>();
        for (List<Integer> ring = List.of(node); !ring.isEmpty(); ) {
            nodes.addAll(ring);
            ring = ring.stream()
                    .flatMap(to -> IntStream.range(0, edges.length)
                            .boxed()
                            .filter(from -> stepsFrom(from).contains(to)))
                    .filter(from -> !nodes.contains(from))
                    .distinct()
                    .sorted()
                    .toList();
        }
        return nodes;
    }
}
