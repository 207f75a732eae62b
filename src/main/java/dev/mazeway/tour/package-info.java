/** Visiting every goal: as a problem for the search loops, and by methods that choose an order of goals. */
@NullMarked
package dev.mazeway.tour;

import org.jspecify.annotations.NullMarked;
