/** Speed that only grids allow. Each method here returns the cost that the plain search loops do, and is tested so. */
@NullMarked
package dev.mazeway.jump;

import org.jspecify.annotations.NullMarked;
