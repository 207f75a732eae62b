package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** A picture: dark is wall, clear green a start and clear red a goal. */
final class PngReader implements MapReader {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G'};

    /** With a cellSize, a picture may be this many times as long as a maze. */
    private static final int MOST_SIDES = 4;

    private static final double STRONG = 160;
    private static final double WEAK = 96;
    private static final double HALF = 127.5;
    private static final int WHITE = 255;

    /** What the pixels of a cell show, as bits, so that a block is the union of its pixels. */
    private static final char FLOOR = 0;

    private static final char START = 1;
    private static final char GOAL = 2;
    private static final char WALL = 4;
    private static final List<Tile> TILES =
            List.of(Tile.floor("."), Tile.mark("S", Role.START), Tile.mark("G", Role.GOAL), Tile.wall("#"));

    @Override
    public boolean recognises(Reading reading) {
        byte[] content = reading.file().content();
        return Arrays.equals(content, 0, Math.min(content.length, SIGNATURE.length), SIGNATURE, 0, SIGNATURE.length);
    }

    @Override
    public Level read(Reading reading) {
        reading.options().allowOnly(Set.of("cellSize"), "a picture");
        int cellSize = Objects.requireNonNullElse(reading.options().cellSize(), 1);
        BufferedImage picture = decode(reading, cellSize);
        int width = cells(picture.getWidth(), cellSize);
        char[] tiles = new char[width * cells(picture.getHeight(), cellSize)];
        PixelRows pixels = new PixelRows(picture);
        for (int y = 0; y < picture.getHeight(); y++) {
            pixels.load(y);
            for (int x = 0; x < picture.getWidth(); x++) {
                tiles[y / cellSize * width + x / cellSize] |=
                        classify(pixels.overWhite(x, 0), pixels.overWhite(x, 1), pixels.overWhite(x, 2));
            }
        }
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] == (START | GOAL)) {
                throw Refusal.invalidMaze("The cell at " + Symbols.place(cell / width, cell % width)
                        + " holds both green and red. Use a smaller cellSize.");
            }
            tiles[cell] = (char) Math.min(tiles[cell], TILES.size() - 1);
        }
        return Levels.of(width, tiles, TILES);
    }

    private static char classify(double red, double green, double blue) {
        if (blue < WEAK && Math.max(red, green) > STRONG && Math.min(red, green) < WEAK) {
            return green > red ? START : GOAL;
        }
        return 0.299 * red + 0.587 * green + 0.114 * blue < HALF ? WALL : FLOOR;
    }

    private static BufferedImage decode(Reading reading, int cellSize) {
        ImageReader png = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(reading.file().content()))) {
            png.setInput(in, true, true);
            int width = png.getWidth(0);
            int height = png.getHeight(0);
            reading.limits().check(cells(width, cellSize), cells(height, cellSize));
            reading.limits().checkSide(cells(Math.max(width, height), MOST_SIDES));
            long bitsPerPixel = png.getImageTypes(0).next().getColorModel().getPixelSize();
            reading.limits().checkUnpacked(bitsPerPixel * width * height / Byte.SIZE);
            return withTransparentGrey(png.read(0), png.getImageMetadata(0));
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            if (damaged.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw Refusal.invalidMaze(
                    "The PNG is damaged or cut short. Save it again, and send it as bytes (curl --data-binary).");
        } finally {
            png.dispose();
        }
    }

    /** ImageIO widens greys of 2 and 4 bits to 8, but not the one that is transparent, and so leaves it opaque. */
    private static BufferedImage withTransparentGrey(BufferedImage picture, IIOMetadata metadata) {
        Element chunks = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        int depth = number(chunks, "IHDR", "bitDepth");
        int grey = number(chunks, "tRNS_Grayscale", "gray");
        if (depth < Byte.SIZE && grey > 0) {
            int widened = grey * WHITE / ((1 << depth) - 1);
            WritableRaster raster = picture.getRaster();
            for (int y = 0; y < raster.getHeight(); y++) {
                for (int x = 0; x < raster.getWidth(); x++) {
                    if (raster.getSample(x, y, 0) == widened) {
                        raster.setSample(x, y, 0, WHITE);
                    }
                }
            }
        }
        return picture;
    }

    /** 0 if the picture has no such chunk. */
    private static int number(Element chunks, String chunk, String field) {
        return chunks.getElementsByTagName(chunk).item(0) instanceof Element found
                ? Integer.parseInt(found.getAttribute(field))
                : 0;
    }

    private static int cells(int pixels, int cellSize) {
        return (pixels - 1) / cellSize + 1;
    }
}
