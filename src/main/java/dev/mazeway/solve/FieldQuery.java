package dev.mazeway.solve;

/** A question about the costs of many cells: from the starts or to the goals, of which only one list is given. */
public record FieldQuery(Query.Places places, Query.Agent agent, double maxCost) {}
