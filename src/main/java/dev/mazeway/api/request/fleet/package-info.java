/** The requests about fleets. Those on a maze and on a graph differ only in their kind of point. */
@NullMarked
package dev.mazeway.api.request.fleet;

import org.jspecify.annotations.NullMarked;
