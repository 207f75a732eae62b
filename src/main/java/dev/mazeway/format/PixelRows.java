package dev.mazeway.format;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The samples that a picture stores, a row at a time. {@code getRGB} would not do: it brightens grey pictures. */
final class PixelRows {
    private static final double FULL = 255;
    private static final int ALPHA = -1;

    private final Raster raster;
    private final int bands;
    private final boolean hasAlpha;
    private final double scale;
    private final int[] samples;

    /** ARGB by sample, if the picture has a palette. */
    private final int @Nullable [] palette;

    PixelRows(BufferedImage picture) {
        this.raster = picture.getRaster();
        this.bands = raster.getNumBands();
        this.hasAlpha = picture.getColorModel().hasAlpha();
        int levels = 1 << raster.getSampleModel().getSampleSize(0);
        this.scale = FULL / (levels - 1);
        this.samples = new int[picture.getWidth() * bands];
        this.palette = picture.getColorModel() instanceof IndexColorModel indexed
                ? IntStream.range(0, levels).map(indexed::getRGB).toArray()
                : null;
    }

    void load(int y) {
        raster.getPixels(0, y, raster.getWidth(), 1, samples);
    }

    /** Red (0), green (1) or blue (2) from 0 to 255, as it looks on a white page. */
    double overWhite(int x, int channel) {
        double value = channel(x, channel);
        return hasAlpha ? FULL - (FULL - value) * channel(x, ALPHA) / FULL : value;
    }

    private double channel(int x, int channel) {
        if (palette != null) {
            return (palette[samples[x]] >> (Byte.SIZE * (2 - channel))) & 0xFF;
        }
        boolean isGrey = bands <= 2;
        return scale * samples[x * bands + (channel == ALPHA ? bands - 1 : isGrey ? 0 : channel)];
    }
}
