/** A* for square grids whose cells differ in cost. */
@NullMarked
package dev.mazeway.grid.terrain;

import org.jspecify.annotations.NullMarked;
