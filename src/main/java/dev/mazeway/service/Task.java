package dev.mazeway.service;

import dev.mazeway.solve.Query;
import java.time.Duration;

/** A query, with what its caller lets it spend. */
public record Task(Query query, long maxExpansions, Duration timeout) {}
