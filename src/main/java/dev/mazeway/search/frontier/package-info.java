/** The queues, stacks and priority queues that hold the nodes which are not yet expanded. */
@NullMarked
package dev.mazeway.search.frontier;

import org.jspecify.annotations.NullMarked;
