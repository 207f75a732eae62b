package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.mazeway.api.json.write.NumberTable;
import dev.mazeway.maze.Location;
import dev.mazeway.solve.matrix.Matrix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The least costs between nodes.
 *
 * @param graphId The id of the kept graph, if the request had one.
 * @param from The origin of each row.
 * @param to The target of each column.
 * @param costs A row for each origin and a column for each target, in the order given. -1 means that there is no path.
 * @param stats The work done.
 */
public record GraphMatrixReply(
        @Nullable String graphId,
        List<String> from,
        List<String> to,
        NumberTable costs,
        SearchReply.Stats stats,
        @JsonIgnore Matrix matrix) {
    public static GraphMatrixReply of(Matrix matrix, @Nullable String graphId) {
        MatrixReply plain = MatrixReply.of(matrix, null);
        return new GraphMatrixReply(
                graphId, names(matrix.from()), names(matrix.to()), plain.costs(), plain.stats(), matrix);
    }

    private static List<String> names(List<? extends Location> nodes) {
        return nodes.stream().map(node -> ((Location.Named) node).name()).toList();
    }
}
