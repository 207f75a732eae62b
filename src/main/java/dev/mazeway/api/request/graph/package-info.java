/** The requests about graphs. Their points are the bare names of nodes. */
@NullMarked
package dev.mazeway.api.request.graph;

import org.jspecify.annotations.NullMarked;
