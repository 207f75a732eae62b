package dev.mazeway.api.request.graph;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.graph.GraphFiles;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.RequestResources;
import jakarta.validation.Valid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that send a graph, name a kept one, or both.
 *
 * @param graphId The id of a kept graph, in place of `directed`, `edges` and `nodes`. If you also send those, the server keeps
 *     that graph and returns the id to use next time.
 */
public record GraphFields(
        @JsonUnwrapped @Valid SentGraph sent,
        @JsonUnwrapped @Valid GraphFileFields file,
        @Nullable String graphId) {

    /** Whether there is anything beside an id. */
    public boolean sendsGraph() {
        return sent.hasFields()
                || file.files() != null
                || !file.toOptions().given().isEmpty();
    }

    public NamedGraph read(RequestResources resources) {
        List<MapFile> files = file.files();
        if (files == null) {
            file.toOptions().allowOnly("a graph that is not sent as a file");
            return sent.read(resources);
        }
        if (files.size() != 1 || sent.edges() != null || sent.nodes() != null) {
            throw Refusal.invalidField("file", "give one file, without edges or nodes beside it");
        }
        ReadOptions options = file.toOptions().with(Option.DIRECTED, sent.directed());
        NamedGraph graph = GraphFiles.read(files.get(0), options, resources.graphLimits());
        resources.finishReading(graph.bytes(), graph.nodeCount());
        return graph;
    }
}
