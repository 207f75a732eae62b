package dev.mazeway.solve;

import dev.mazeway.maze.Names;
import java.util.List;

/** The algorithms that a caller can name. */
public enum Algorithm implements Names.Aliased {
    AUTO(
            "The fastest least-cost method for this request, or local search for a tour of many goals. The reply names it."),
    BFS("Breadth-first search. Fewest steps; least cost if all steps cost the same.", "breadth-first"),
    DFS("Depth-first search. Finds a path if there is one, often a long one.", "depth-first"),
    DLS("Depth-limited search. Finds a path if one has at most depthLimit steps.", "depth-limited"),
    IDS("Iterative deepening: dls with the limits 0, 1, 2 and so on. Fewest steps.", "iterative-deepening"),
    UCS("Uniform-cost search: the cheapest node first. Least cost.", "uniform-cost", "dijkstra"),
    GREEDY(
            "Greedy best-first search: the node that seems nearest a goal first. Quick, but not least cost.",
            "best-first",
            "greedy-best-first"),
    ASTAR("A*: least cost so far plus estimate first. Least cost with a consistent heuristic at weight 1.", "A*"),
    JPS(
            "Jump point search: A* that skips open ground. Least cost, for mazes of one cost with diagonal both_sides_open at √2.",
            "jump-point"),
    CLOSEST_GOAL("For tours: ucs to the nearest goal left, again and again. Quick, but not least cost.", "closest-dot");

    private final String description;
    private final String aliases;

    Algorithm(String description, String... aliases) {
        this.description = description;
        this.aliases = String.join(",", aliases);
    }

    public String description() {
        return description;
    }

    @Override
    public List<String> aliases() {
        return aliases.isEmpty() ? List.of() : List.of(aliases.split(",", -1));
    }

    public boolean usesHeuristic() {
        return this == ASTAR || this == GREEDY;
    }
}
