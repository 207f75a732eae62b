package dev.mazeway.api.request.graph;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.mazeway.api.json.BodyFiles;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graph file, and the fields that say how to read it.
 *
 * @param costColumn The column of a graph file that holds the costs, by its name or by its number from 0. With `none`, every
 *     edge costs 1. With `coordinates`, an edge costs the straight line between its ends.
 * @param skipRows The number of lines to drop above an edge list or a matrix. 0 says that the first row is an edge.
 * @param skipColumns The number of columns to drop at the left of an edge list or a matrix, such as an id. 0 says that every
 *     column is part of the graph. A number in `costColumn` counts the columns that are left.
 * @param noEdge The number that stands for no edge in an adjacency matrix, beside 0. 0 says that there is no other.
 */
public record GraphFileFields(
        @Nullable String costColumn,
        @Min(0) @Nullable Integer skipRows,
        @Min(0) @Nullable Integer skipColumns,
        @Nullable Double noEdge,
        @BodyFiles @JsonIgnore @Nullable List<MapFile> files) {

    ReadOptions toOptions() {
        return ReadOptions.NONE
                .with(Option.COST_COLUMN, costColumn)
                .with(Option.SKIP_ROWS, skipRows)
                .with(Option.SKIP_COLUMNS, skipColumns)
                .with(Option.NO_EDGE, noEdge);
    }
}
