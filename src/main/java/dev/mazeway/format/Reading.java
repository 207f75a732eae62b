package dev.mazeway.format;

import java.util.List;

/**
 * A file to be read, and all that goes with it.
 *
 * @param beside the files that came with it, in which a map finds its tilesets
 */
record Reading(MapFile file, List<MapFile> beside, ReadOptions options, SizeLimits limits) {}
