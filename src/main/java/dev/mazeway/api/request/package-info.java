/** The shapes of requests, and reading them from a body. */
@NullMarked
package dev.mazeway.api.request;

import org.jspecify.annotations.NullMarked;
