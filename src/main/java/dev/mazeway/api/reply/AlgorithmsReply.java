package dev.mazeway.api.reply;

import dev.mazeway.maze.Names;
import dev.mazeway.solve.Algorithm;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.List;

@Schema(description = "The algorithms that a request can name.")
public record AlgorithmsReply(
        @Schema(description = "One entry for each.") List<AlgorithmEntry> algorithms) {
    @Schema(description = "An algorithm.")
    public record AlgorithmEntry(
            @Schema(description = "Its name in requests and replies.")
            String name,

            @Schema(description = "Other names for it. Any may end in \"search\".")
            List<String> aliases,

            @Schema(description = "What it does and what it guarantees.")
            String description,

            @Schema(description = "Whether it reads the field heuristic.")
            boolean usesHeuristic) {}

    public static AlgorithmsReply ofAll() {
        return new AlgorithmsReply(Arrays.stream(Algorithm.values())
                .map(each ->
                        new AlgorithmEntry(Names.of(each), each.aliases(), each.description(), each.usesHeuristic()))
                .toList());
    }
}
