package dev.mazeway.service.store;

import dev.mazeway.format.Level;

/**
 * A maze that requests can name.
 *
 * @param isListed whether it is in the catalog, and so always there and outside the cache's limit
 */
record KeptMaze(String id, Level level, boolean isListed) {}
