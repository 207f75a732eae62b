/** What a fleet is asked, the rules by which it moves, and the check of a plan against them. Nodes here are those of the graph. */
@NullMarked
package dev.mazeway.fleet.rules;

import org.jspecify.annotations.NullMarked;
