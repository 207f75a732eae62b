package dev.mazeway.api.reply;

import dev.mazeway.maze.Maze;
import java.util.List;
import java.util.Map;

/**
 * The mazes that are always there.
 *
 * @param mazes The examples and the server's catalog, by name.
 */
public record MazeListReply(List<ListedMaze> mazes) {
    /**
     * A maze that is always there.
     *
     * @param mazeId The id to use in requests.
     * @param width The number of columns.
     * @param height The number of rows.
     */
    public record ListedMaze(String mazeId, int width, int height) {}

    public static MazeListReply of(Map<String, Maze> byName) {
        return new MazeListReply(byName.entrySet().stream()
                .map(entry -> new ListedMaze(
                        entry.getKey(),
                        entry.getValue().width(),
                        entry.getValue().height()))
                .toList());
    }
}
