/** Keeps mazes and their tables in memory, and finds the maze that a request means. */
@NullMarked
package dev.mazeway.service.store;

import org.jspecify.annotations.NullMarked;
