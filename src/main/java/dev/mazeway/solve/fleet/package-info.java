/** Fleets in a maze or a graph: checks their points, and has the package {@code fleet} plan for them. */
@NullMarked
package dev.mazeway.solve.fleet;

import org.jspecify.annotations.NullMarked;
