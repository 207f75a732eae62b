package dev.mazeway.service;

import dev.mazeway.solve.Query;

/** A query, with the most expansions that its caller allows it. */
public record Task(Query query, long maxExpansions) {}
