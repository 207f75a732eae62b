/** Tree search, which remembers no states and so may visit each many times. */
@NullMarked
package dev.mazeway.search.tree;

import org.jspecify.annotations.NullMarked;
