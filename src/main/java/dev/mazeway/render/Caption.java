package dev.mazeway.render;

import dev.mazeway.maze.Names;
import dev.mazeway.path.Route;
import dev.mazeway.search.Statistics;
import dev.mazeway.solve.Solution;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** A solution in two lines. It holds none of the caller's text. */
final class Caption {
    private static final MathContext SHOWN_DIGITS = new MathContext(10);

    private Caption() {}

    static List<String> of(Solution solution) {
        Solution.Ran ran = solution.ran();
        StringBuilder result = new StringBuilder(ran.algorithm());
        if (ran.heuristic() != null) {
            result.append(" (").append(ran.heuristic()).append(')');
        }
        result.append(": ").append(Names.of(solution.status()));
        if (solution.exhausted() != null) {
            result.append(" (").append(Names.of(solution.exhausted())).append(')');
        }
        Route route = solution.route();
        if (route != null) {
            String cost = new BigDecimal(route.cost(), SHOWN_DIGITS)
                    .stripTrailingZeros()
                    .toPlainString();
            result.append(solution.isPartial() ? ", partial path of cost " : ", cost ")
                    .append(cost)
                    .append(solution.optimal() ? " (optimal)" : "");
            result.append(", steps ").append(route.steps().length);
        }
        Statistics work = solution.statistics();
        return List.of(
                result.toString(),
                "expanded %d, generated %d, max frontier %d"
                        .formatted(work.expanded(), work.generated(), work.maxFrontier()));
    }
}
