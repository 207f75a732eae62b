package dev.mazeway.format;

import java.util.List;

/**
 * A file to be read, and all that goes with it.
 *
 * @param beside the files that came with it, in which a map finds its tilesets
 * @param isUpload whether those were sent for this map alone, so that one which it does not use is a mistake
 */
public record ReadContext(
        MapFile file, List<MapFile> beside, boolean isUpload, ReadOptions options, SizeLimits limits) {}
