package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.mazeway.api.json.write.NumberTable;
import dev.mazeway.solve.matrix.Matrix;
import org.jspecify.annotations.Nullable;

/**
 * The least costs between points.
 *
 * @param mazeId The id of the kept maze, if the request had one.
 * @param costs A row for each origin and a column for each target, in the order given. -1 means that there is no path.
 * @param stats The work done.
 */
public record MatrixReply(
        @Nullable String mazeId,
        NumberTable costs,
        SearchReply.Stats stats,
        @JsonIgnore Matrix matrix) {

    public static MatrixReply of(Matrix matrix, @Nullable String mazeId) {
        int width = matrix.to().size();
        return new MatrixReply(
                mazeId,
                new NumberTable(width, matrix.from().size(), entry -> matrix.costs()[entry / width][entry % width]),
                SearchReply.Stats.of(matrix.statistics()),
                matrix);
    }
}
