/** Reads the forms in which people have their mazes. Where a reading would be a guess, it refuses, and offers the likely readings. */
@NullMarked
package dev.mazeway.format;

import org.jspecify.annotations.NullMarked;
