/** Pictures, in which a pixel or a block of pixels is a cell. */
@NullMarked
package dev.mazeway.format.picture;

import org.jspecify.annotations.NullMarked;
