/** Binds JSON and query strings strictly, counting against the limits as it reads, and writes replies quickly. */
@NullMarked
package dev.mazeway.api.json;

import org.jspecify.annotations.NullMarked;
