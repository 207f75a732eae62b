package dev.mazeway.api.json;

import dev.mazeway.maze.Location;

/** A goal of a flow field, with the cost that is added to the way there. */
public record FieldGoal(Location location, double cost) {}
