package dev.mazeway.service.store;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Maze;

/** Reads a file that holds a maze or a graph as a request does. Either method throws a {@link Refusal} if it is no such file. */
public interface RequestFiles {
    /** This is how a maze of the catalog gets a legend, links and places. */
    Maze readMaze(byte[] json, SizeLimits size);

    /** A graph may also be in any format that needs no options to be read. */
    NamedGraph readGraph(MapFile file);
}
