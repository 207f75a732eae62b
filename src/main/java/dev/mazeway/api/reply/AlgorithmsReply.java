package dev.mazeway.api.reply;

import dev.mazeway.maze.Names;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.method.Capabilities;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The algorithms that a request can name.
 *
 * @param algorithms One entry for each.
 */
public record AlgorithmsReply(List<AlgorithmEntry> algorithms) {
    /**
     * An algorithm.
     *
     * @param name Its name in requests and replies.
     * @param aliases Other names for it. Each may also end in "search".
     * @param description What it does and what it guarantees.
     * @param usesHeuristic Whether it reads the field `heuristic`.
     * @param problems The values of `problem` that it solves.
     * @param options The fields that it supports, among those that some algorithms do not. `convention` stands for `berkeley`.
     * @param maxTourGoals The most goals of a tour, if the algorithm has a limit of its own.
     * @param needsUniformGrid Whether it needs plain squares of one cost, with `diagonal: both_sides_open` at √2.
     */
    public record AlgorithmEntry(
            String name,
            List<String> aliases,
            String description,
            boolean usesHeuristic,
            List<Problem> problems,
            List<String> options,
            @Nullable Integer maxTourGoals,
            boolean needsUniformGrid) {
        static AlgorithmEntry of(Algorithm algorithm) {
            Capabilities can = Capabilities.of(algorithm);
            return new AlgorithmEntry(
                    Names.of(algorithm),
                    algorithm.aliases(),
                    algorithm.description(),
                    algorithm.usesHeuristic(),
                    can.problems(),
                    can.options(),
                    can.maxTourGoals(),
                    can.needsUniformGrid());
        }
    }

    public static AlgorithmsReply ofAll() {
        return new AlgorithmsReply(
                Arrays.stream(Algorithm.values()).map(AlgorithmEntry::of).toList());
    }
}
