/**
 * Reads graph files. Each reader fills an {@code EdgeTable} with what its file says. {@code EdgeCosts} and {@code EdgeDirections} then
 * decide what the file leaves open, or ask.
 */
@NullMarked
package dev.mazeway.format.graph;

import org.jspecify.annotations.NullMarked;
