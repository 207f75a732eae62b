/** Reaching a goal in a maze: the search problem, its heuristics and the route that results. */
@NullMarked
package dev.mazeway.path;

import org.jspecify.annotations.NullMarked;
