/** Maps of the Tiled editor. */
@NullMarked
package dev.mazeway.format.tiled;

import org.jspecify.annotations.NullMarked;
