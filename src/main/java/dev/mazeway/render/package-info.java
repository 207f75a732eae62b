/** Draws a solution for people. Drawings are streamed, so that a large one needs little memory. */
@NullMarked
package dev.mazeway.render;

import org.jspecify.annotations.NullMarked;
