/** Mazes as text: finds the maze among the lines of a file, and reads a layout, in which a character is a cell. */
@NullMarked
package dev.mazeway.format.text;

import org.jspecify.annotations.NullMarked;
