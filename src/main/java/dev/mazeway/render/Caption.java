package dev.mazeway.render;

import dev.mazeway.graph.Path;
import dev.mazeway.maze.Names;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Solution;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;

/** The result of a search in two lines. They hold none of the caller's text. */
final class Caption {
    private static final int COST_DIGITS = 10;

    /** Control characters, line breaks, and the marks that turn the direction of the text around them. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Caption() {}

    static List<String> of(Solution solution) {
        String method = solution.algorithm() + (solution.heuristic() == null ? "" : " (" + solution.heuristic() + ")");
        Path path = solution.path();
        Budget.Kind exhausted = solution.exhausted();
        String result = method + ": " + Names.of(solution.status())
                + (exhausted == null ? "" : " (" + Names.of(exhausted) + ")");
        if (path != null) {
            result += solution.isPartial() ? ", partial path of " : ", ";
            result += "cost " + number(path.cost(), COST_DIGITS) + (solution.optimal() ? " (optimal)" : "");
            result += ", steps " + path.actions().length;
        }
        return List.of(result, work(solution.statistics()));
    }

    private static String work(Statistics work) {
        return "expanded %d, generated %d, max frontier %d"
                .formatted(work.expanded(), work.generated(), work.maxFrontier());
    }

    static String number(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A node's name, with a blank for each character that would break a line or steer a terminal. */
    static String printable(Object node) {
        return UNPRINTABLE.matcher(node.toString()).replaceAll(" ");
    }
}
