package dev.mazeway.api.request.maze;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.maze.Refusal;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;

/**
 * The fields that send a maze, name a kept one, or both.
 *
 * @param mazeId The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server
 *     keeps that maze and returns the id to use next time.
 * @param changes Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id.
 */
public record MazeFields(
        @JsonUnwrapped @Valid SentMaze sent,
        @Nullable String mazeId,
        @Nullable MazeChanges changes) {

    /** Refuses a part of a maze where the maze itself is not sent. */
    public void refuseParts() {
        sent.firstOption().ifPresent(field -> {
            throw Refusal.invalidField(
                    field,
                    field.equals("legend")
                            ? "is part of a maze; to redefine tiles for this request, put it into changes, as {\"changes\": {\"legend\": [...]}}"
                            : "is part of a maze, and a kept maze does not change; leave it out, or send it with the maze's layout, grid or costs");
        });
    }
}
