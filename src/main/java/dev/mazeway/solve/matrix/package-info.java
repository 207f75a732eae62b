/** The least costs between many points of a maze or a graph. */
@NullMarked
package dev.mazeway.solve.matrix;

import org.jspecify.annotations.NullMarked;
