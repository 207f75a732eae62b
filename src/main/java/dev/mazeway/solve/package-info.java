/** Answers a {@link dev.mazeway.solve.Query}: checks it, picks the method that runs, and reports what it found. */
@NullMarked
package dev.mazeway.solve;

import org.jspecify.annotations.NullMarked;
