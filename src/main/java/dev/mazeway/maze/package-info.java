/** The maze, the rules for stepping through it, and the refusal of input that makes no sense. */
@NullMarked
package dev.mazeway.maze;

import org.jspecify.annotations.NullMarked;
