package dev.mazeway.solve;

import dev.mazeway.search.SearchContext;
import java.util.function.Function;

/** The method chosen for a query. Its names are known before it runs, since it may run out of budget. */
record Plan(Solution.Ran ran, Function<SearchContext, Finding> search) {}
