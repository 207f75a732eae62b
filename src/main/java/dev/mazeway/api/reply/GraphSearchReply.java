package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.mazeway.api.request.OutputFields;
import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Path;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Step;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search of a graph found, and the work that it took. Having no path is an answer too.
 *
 * @param status `cutoff` means that no goal lies within the limit, though one may lie beyond it. With `over_budget`, see
 *     `budget`.
 * @param budget With `over_budget`, what ran out.
 * @param algorithm The algorithm that ran. For `auto`, it is the one that was chosen.
 * @param optimal Whether a path was found and the algorithm guarantees, with these estimates, that none costs less.
 * @param cost The sum of the costs of the path's edges.
 * @param actions One action for each edge. The list is empty without a path, or if the start is a goal.
 * @param path Every node from the start to the end. The list is empty without a path.
 * @param heuristicCheck If the nodes have estimates, whether those are admissible and consistent.
 * @param stats The work done.
 * @param trace With `includeTrace`, the nodes in the order in which they were expanded. The goal is not expanded, so it is not
 *     listed.
 * @param traceTruncated Whether `trace` stops before the last expansion.
 * @param steps With `includeSteps`, the first 500 expansions in detail.
 * @param stepsTruncated Whether there were more expansions than `steps` shows.
 */
public record GraphSearchReply(
        Status status,
        Budget.@Nullable Kind budget,
        String algorithm,
        boolean optimal,
        @Nullable Double cost,
        @Nullable List<String> actions,
        @Nullable List<String> path,
        @Nullable HeuristicReport heuristicCheck,
        SearchReply.Stats stats,
        @Nullable List<String> trace,
        @Nullable Boolean traceTruncated,
        @Nullable List<Step<String>> steps,
        @Nullable Boolean stepsTruncated,
        @JsonIgnore Solution solution,
        @JsonIgnore NamedGraph graph) {
    /**
     * Whether the estimates are fit for A*, and where they are not.
     *
     * @param admissible Whether no node's h exceeds its least cost to a goal.
     * @param consistent Whether both lists are empty.
     * @param overestimated The nodes whose h exceeds their least cost to a goal.
     * @param inconsistent The edges with h(from) > cost + h(to).
     */
    public record HeuristicReport(
            boolean admissible, boolean consistent, List<String> overestimated, List<InconsistentEdge> inconsistent) {
        static HeuristicReport of(HeuristicCheck check, NamedGraph graph) {
            return new HeuristicReport(
                    check.isAdmissible(),
                    check.isConsistent(),
                    names(check.overestimated(), graph),
                    check.inconsistent().stream()
                            .map(edge -> new InconsistentEdge(graph.name(edge.from()), graph.name(edge.to())))
                            .toList());
        }
    }

    /**
     * An edge along which h falls by more than the edge costs.
     *
     * @param from The node that it leaves.
     * @param to The node that it enters.
     */
    public record InconsistentEdge(String from, String to) {}

    public static GraphSearchReply of(Solution solution, NamedGraph graph, OutputFields output) {
        Path path = solution.path();
        List<String> actions = solution.actions();
        int shown = solution.stepsShown();
        long expanded = solution.statistics().expanded();
        return new GraphSearchReply(
                solution.status(),
                solution.exhausted(),
                solution.algorithm(),
                solution.optimal(),
                path == null ? null : SearchReply.shown(path.cost()),
                output.wantsActions() ? actions.subList(0, shown) : null,
                output.wantsPath()
                        ? names(path == null ? new int[0] : Arrays.copyOf(path.nodes(), shown + 1), graph)
                        : null,
                solution.heuristicCheck() == null ? null : HeuristicReport.of(solution.heuristicCheck(), graph),
                SearchReply.Stats.of(solution.statistics()),
                output.wantsTrace() ? names(solution.trace(), graph) : null,
                output.wantsTrace() ? solution.trace().length < expanded : null,
                Step.mapAll(solution.steps(), graph::name),
                solution.steps() == null ? null : solution.steps().size() < expanded,
                solution,
                graph);
    }

    private static List<String> names(int[] nodes, NamedGraph graph) {
        return Arrays.stream(nodes).mapToObj(graph::name).toList();
    }
}
