package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A search by the rules of the Berkeley course: one loop, in which only the priority varies. */
public record Berkeley(List<Cell> expanded, List<Cell> path, long generated) {
    /** An entry of the frontier, numbered in the order of arrival. */
    public record Node(Quest.State state, List<Cell> path, double cost, long number) {}

    public static Berkeley search(Quest quest, ToDoubleFunction<Node> priority) {
        PriorityQueue<Node> frontier =
                new PriorityQueue<>(Comparator.comparingDouble(priority).thenComparingLong(Node::number));
        long generated = 0;
        for (Cell start : quest.starts()) {
            frontier.add(new Node(quest.initial(start), List.of(start), 0, generated++));
        }
        Set<Quest.State> closed = new HashSet<>();
        List<Cell> expanded = new ArrayList<>();
        while (!frontier.isEmpty()) {
            Node node = frontier.remove();
            if (quest.isEnd(node.state)) {
                return new Berkeley(expanded, node.path, generated);
            }
            if (closed.add(node.state)) {
                expanded.add(node.state.cell());
                for (Move move : quest.world().moves(node.state.cell())) {
                    Quest.State next = quest.after(node.state, move);
                    if (!closed.contains(next)) {
                        List<Cell> path = Stream.concat(node.path.stream(), Stream.of(next.cell()))
                                .toList();
                        frontier.add(new Node(next, path, node.cost + quest.cost(node.state, move), generated++));
                    }
                }
            }
        }
        return new Berkeley(expanded, List.of(), generated);
    }
}
