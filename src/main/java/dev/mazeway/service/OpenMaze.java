package dev.mazeway.service;

import dev.mazeway.format.Level;
import dev.mazeway.solve.PreparedMaze;
import org.jspecify.annotations.Nullable;

/**
 * A maze that is ready to be searched.
 *
 * @param id none for a maze that came with its request and is not kept
 */
public record OpenMaze(@Nullable String id, Level level, PreparedMaze prepared) {}
