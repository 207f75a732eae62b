/** The tables that are computed from a maze or a graph once, to make its searches faster. */
@NullMarked
package dev.mazeway.solve.table;

import org.jspecify.annotations.NullMarked;
