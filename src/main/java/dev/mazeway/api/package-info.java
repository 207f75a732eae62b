/** The HTTP edge: controllers, the shapes of requests and replies, errors and the OpenAPI document. */
@NullMarked
package dev.mazeway.api;

import org.jspecify.annotations.NullMarked;
