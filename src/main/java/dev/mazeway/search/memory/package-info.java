/** The arrays that searches work in. They are reused from search to search, and charged to its budget as it touches them. */
@NullMarked
package dev.mazeway.search.memory;

import org.jspecify.annotations.NullMarked;
