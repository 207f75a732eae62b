/** Chooses the order of the goals and the stop for each, given the costs of the legs. */
@NullMarked
package dev.mazeway.tour.order;

import org.jspecify.annotations.NullMarked;
