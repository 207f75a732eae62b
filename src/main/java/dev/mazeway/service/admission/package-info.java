/** Shares out memory and cores among requests. */
@NullMarked
package dev.mazeway.service.admission;

import org.jspecify.annotations.NullMarked;
