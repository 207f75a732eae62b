/** Contraction hierarchies, and the searches and hub labels that are built on them. */
@NullMarked
package dev.mazeway.graph.hierarchy;

import org.jspecify.annotations.NullMarked;
