package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.OutputFields;
import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Path;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.service.store.RequestGraph;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Solution;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search of a graph found, and the work that it took. Having no path is an answer too.
 *
 * @param status `cutoff` means that no goal lies within the limit, though one may lie beyond it. With `over_budget`, see
 *     `budget`.
 * @param graphId The id of the kept graph, if the request had one.
 * @param budget What ran out. With `found`, the tour is the best so far.
 * @param problem The problem that was solved.
 * @param algorithm The algorithm that ran. For `auto`, it is the one that was chosen.
 * @param heuristic The heuristic that guided a tour, if any.
 * @param optimal Whether a path was found and the algorithm guarantees, with these estimates, that none costs less.
 * @param partial True if the tour leaves some goals out.
 * @param cost The sum of the costs of the path's edges.
 * @param actions One action for each edge. The list is empty without a path, or if the start is a goal.
 * @param path Every node from the start to the end. The list is empty without a path.
 * @param visits The goals of a tour, in the order in which they are first reached.
 * @param unreachableGoals The goals of a tour that cannot be reached from any start.
 * @param lowerBound For a tour by `auto`, a cost that no tour beats.
 * @param heuristicCheck If the nodes have estimates, whether those are admissible and consistent.
 * @param stats The work done.
 * @param trace With `includeTrace`, the nodes in the order in which they were expanded. The goal is not expanded, so it is not
 *     listed.
 * @param traceTruncated Whether `trace` stops before the last expansion.
 */
public record GraphSearchReply(
        Status status,
        @Nullable String graphId,
        Budget.@Nullable Kind budget,
        Problem problem,
        String algorithm,
        @Nullable String heuristic,
        boolean optimal,
        @Nullable Boolean partial,
        @Nullable Double cost,
        @Nullable List<String> actions,
        @Nullable List<String> path,
        @Nullable List<GraphVisit> visits,
        @Nullable List<String> unreachableGoals,
        @Nullable Double lowerBound,
        @Nullable HeuristicReport heuristicCheck,
        SearchReply.Stats stats,
        @Nullable List<String> trace,
        @Nullable Boolean traceTruncated,
        @JsonUnwrapped WorkingReply<String> working,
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

    /**
     * A goal of a tour of a graph, and when it is reached.
     *
     * @param name The name of the node.
     * @param step The index in `path` at which the goal is first reached.
     */
    public record GraphVisit(String name, int step) {}

    public static GraphSearchReply of(Solution solution, RequestGraph asked, OutputFields output) {
        NamedGraph graph = asked.graph();
        boolean isTour = solution.problem() == Problem.TOUR;
        Path path = solution.path();
        List<String> actions = solution.actions();
        int shown = solution.stepsShown();
        long expanded = solution.statistics().expanded();
        return new GraphSearchReply(
                solution.status(),
                asked.id(),
                solution.exhausted(),
                solution.problem(),
                solution.algorithm(),
                solution.heuristic(),
                solution.optimal(),
                solution.isPartial() ? true : null,
                path == null ? null : SearchReply.shown(path.cost()),
                output.wantsActions() ? actions.subList(0, shown) : null,
                output.wantsPath()
                        ? names(path == null ? new int[0] : Arrays.copyOf(path.nodes(), shown + 1), graph)
                        : null,
                isTour
                        ? solution.visits().stream()
                                .map(visit -> new GraphVisit(graph.name(visit.goal()), visit.step()))
                                .toList()
                        : null,
                isTour && solution.status() == Status.UNREACHABLE
                        ? solution.unreachableGoals().stream()
                                .map(goal -> graph.name(goal.node()))
                                .toList()
                        : null,
                SearchReply.shown(solution.lowerBound()),
                solution.heuristicCheck() == null ? null : HeuristicReport.of(solution.heuristicCheck(), graph),
                SearchReply.Stats.of(solution.statistics()),
                output.wantsTrace() ? names(solution.trace(), graph) : null,
                output.wantsTrace() ? solution.trace().length < expanded : null,
                WorkingReply.of(solution.working(), graph::name),
                solution,
                graph);
    }

    private static List<String> names(int[] nodes, NamedGraph graph) {
        return Arrays.stream(nodes).mapToObj(graph::name).toList();
    }
}
