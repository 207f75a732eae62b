package dev.mazeway.service;

import dev.mazeway.format.Level;
import dev.mazeway.solve.Solution;

/** A solution, with the maze as it was read. */
public record Answer(Level level, Solution solution) {}
