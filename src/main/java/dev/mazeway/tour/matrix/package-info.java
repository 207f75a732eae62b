/** The costs of the legs between the stops of a tour: measured where that is affordable, and estimated beyond. */
@NullMarked
package dev.mazeway.tour.matrix;

import org.jspecify.annotations.NullMarked;
