/**
 * Graph search over any state space, one class a loop, after Russell and Norvig's "Artificial Intelligence: A Modern
 * Approach". Nothing here knows about mazes, and nothing allocates an object per node.
 */
@NullMarked
package dev.mazeway.search;

import org.jspecify.annotations.NullMarked;
