package dev.mazeway.api.web;

import dev.mazeway.api.json.RequestBinder;
import dev.mazeway.api.request.graph.SentGraph;
import dev.mazeway.api.request.maze.SentMaze;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Readings;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.graph.GraphFiles;
import dev.mazeway.format.graph.GraphLimits;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Maze;
import dev.mazeway.service.Limits;
import dev.mazeway.service.store.RequestFiles;
import org.springframework.stereotype.Component;

@Component
class RequestFileReader implements RequestFiles {
    private final RequestBinder binder;
    private final GraphLimits graphLimits;

    RequestFileReader(Limits limits) {
        this.binder = new RequestBinder(limits);
        this.graphLimits = new GraphLimits(limits.edges(), limits.size());
    }

    @Override
    public Maze readMaze(byte[] json, SizeLimits size) {
        SentMaze sent = binder.fromJson(json, SentMaze.class);
        return Readings.read(sent.source(size), sent.reading().toOptions());
    }

    @Override
    public NamedGraph readGraph(MapFile file) {
        return GraphFiles.mayBeRequest(file)
                ? binder.fromJson(file.content(), SentGraph.class).toGraph()
                : GraphFiles.read(file, ReadOptions.NONE, graphLimits);
    }
}
