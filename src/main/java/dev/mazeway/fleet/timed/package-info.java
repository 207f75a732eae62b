/** Planning for agents that make stops, turn, take slow steps or meet closures. Its work follows the trips, and not the size of the map. */
@NullMarked
package dev.mazeway.fleet.timed;

import org.jspecify.annotations.NullMarked;
