/** Runs searches for callers, within the server's limits. */
@NullMarked
package dev.mazeway.service;

import org.jspecify.annotations.NullMarked;
