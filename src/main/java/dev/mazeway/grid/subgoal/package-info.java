/** Subgoal graphs of uniform grids, with hub labels. */
@NullMarked
package dev.mazeway.grid.subgoal;

import org.jspecify.annotations.NullMarked;
