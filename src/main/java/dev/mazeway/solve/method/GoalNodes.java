package dev.mazeway.solve.method;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.maze.Location;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.world.NodeResolver;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The goals of a query as nodes. A stage has each node once, with all the names under which the caller listed it.
 *
 * @param stageEnds the index after the last goal of each stage
 * @param names by the index of a goal, for those that were given by name
 */
public record GoalNodes(int[] nodes, int[] stageEnds, Map<Integer, Set<String>> names) {

    static GoalNodes of(Query query, NodeResolver resolver) {
        List<? extends Location> given = query.locations().goals();
        List<Integer> stageSizes = query.objective().schedule().stageSizes();
        boolean mayBeWall = query.objective().goalMayBeWall();
        return switch (query.objective().problem()) {
            case PATH -> unnamed(resolver.goals(given, mayBeWall));
            case CORNERS ->
                unnamed(resolver.checkedGoals(resolver.world().geometry().corners(), "corner", mayBeWall));
            case TOUR ->
                given.isEmpty() && stageSizes.isEmpty()
                        ? unnamed(resolver.world().markedGoals())
                        : inStages(
                                given,
                                resolver.checkedGoals(resolver.all(given, "goal"), "goal", mayBeWall),
                                stageSizes);
        };
    }

    private static GoalNodes unnamed(int[] nodes) {
        return new GoalNodes(nodes, new int[] {nodes.length}, Map.of());
    }

    private static GoalNodes inStages(List<? extends Location> goals, int[] nodeOfGoal, List<Integer> stageSizes) {
        IntArrayList nodes = new IntArrayList();
        IntArrayList stageEnds = new IntArrayList();
        Map<Integer, Set<String>> names = new HashMap<>();
        int first = 0;
        for (int size : stageSizes.isEmpty() ? List.of(goals.size()) : stageSizes) {
            IntIntHashMap indexOfNode = new IntIntHashMap();
            for (int goal = first; goal < first + size; goal++) {
                int node = nodeOfGoal[goal];
                if (indexOfNode.putIfAbsent(node, nodes.size())) {
                    nodes.add(node);
                }
                if (goals.get(goal) instanceof Location.Named named) {
                    names.computeIfAbsent(indexOfNode.get(node), index -> new LinkedHashSet<>())
                            .add(named.name());
                }
            }
            first += size;
            if (size > 0) {
                stageEnds.add(nodes.size());
            }
        }
        return stageEnds.isEmpty() ? unnamed(new int[0]) : new GoalNodes(nodes.toArray(), stageEnds.toArray(), names);
    }

    GoalNodes without(NodeSet dropped) {
        int[] kept = IntStream.range(0, nodes.length)
                .filter(goal -> !dropped.contains(goal))
                .toArray();
        Map<Integer, Set<String>> keptNames = new HashMap<>();
        for (int index = 0; index < kept.length; index++) {
            keptNames.put(index, names.getOrDefault(kept[index], Set.of()));
        }
        int[] ends = Arrays.stream(stageEnds)
                .map(end -> (int) Arrays.stream(kept).filter(goal -> goal < end).count())
                .filter(end -> end > 0)
                .distinct()
                .toArray();
        return kept.length == 0
                ? unnamed(kept)
                : new GoalNodes(Arrays.stream(kept).map(goal -> nodes[goal]).toArray(), ends, keptNames);
    }

    /** A goal once for each of its names, or once without a name. */
    public Stream<Solution.Goal> named(int goal) {
        Set<String> given = names.getOrDefault(goal, Set.of());
        return given.isEmpty()
                ? Stream.of(new Solution.Goal(nodes[goal], null))
                : given.stream().map(name -> new Solution.Goal(nodes[goal], name));
    }
}
