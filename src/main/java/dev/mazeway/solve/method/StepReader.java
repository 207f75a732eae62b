package dev.mazeway.solve.method;

import dev.mazeway.search.trace.Expansion;
import dev.mazeway.search.trace.StepLog;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Step;
import dev.mazeway.solve.Working;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns the log of a search into steps, with only the values that its algorithm uses.
 *
 * @param goalsLeft on a tour, how many goals a state has left
 * @param scale by which the search multiplied all costs
 */
public record StepReader(
        Algorithm algorithm, LongToIntFunction nodeOf, LongFunction<@Nullable Integer> goalsLeft, double scale) {
    Working read(StepLog log, long expanded) {
        List<List<Integer>> visited = algorithm == Algorithm.RBFS || algorithm == Algorithm.BIDIRECTIONAL
                ? null
                : log.visitsByRound().stream()
                        .map(round -> round.stream().map(nodeOf::applyAsInt).toList())
                        .toList();
        boolean hasMoreSteps = expanded > log.entries().size();
        return new Working(
                log.entries().stream().map(this::read).toList(),
                hasMoreSteps,
                visited,
                hasMoreSteps || log.hasMoreVisits());
    }

    private Step<Integer> read(StepLog.Entry entry) {
        Expansion step = entry.expansion();
        List<Step.FrontierNode<Integer>> frontier = entry.frontier() == null
                ? null
                : entry.frontier().stream()
                        .map(next -> new Step.FrontierNode<>(
                                nodeOf.applyAsInt(next.state()),
                                next.g() / scale,
                                estimate(next.h()),
                                goalsLeft.apply(next.state())))
                        .toList();
        boolean hasF = algorithm.usesCostAndHeuristic();
        return new Step<>(
                nodeOf.applyAsInt(step.state()),
                step.parent().isPresent() ? nodeOf.applyAsInt(step.parent().getAsLong()) : null,
                step.g() / scale,
                estimate(step.h()),
                hasF ? finite(step.f() / scale) : null,
                frontier,
                // Without an f, the limit is a depth.
                finite(hasF ? step.limit() / scale : step.limit()),
                goalsLeft.apply(step.state()),
                step.side());
    }

    private @Nullable Double estimate(double h) {
        return algorithm.usesHeuristic() ? finite(h / scale) : null;
    }

    /** JSON has no infinity, which a tour's heuristic gives for a dead end. */
    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
