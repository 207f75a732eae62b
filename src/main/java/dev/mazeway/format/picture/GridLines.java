package dev.mazeway.format.picture;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds lines of the darkest colour that divide a picture into boxes at an even pitch. */
final class GridLines {
    private static final int MIN_BOX_PIXELS = 3;

    /** A line's pixels may be this much lighter than the darkest, as compression leaves them. */
    private static final int TOLERANCE = 12;

    /** The middle of each box, along both axes. */
    record Centres(int[] xs, int[] ys) {}

    private final Pixels pixels;

    /** For each row: its darkest level, and the first, the last and the number of the pixels that are about so dark. */
    private final int[] darkest;

    private final int[] firsts;
    private final int[] lasts;
    private final int[] counts;
    private int rowsSeen;

    GridLines(Pixels pixels) {
        this.pixels = pixels;
        this.darkest = new int[pixels.height()];
        this.firsts = new int[pixels.height()];
        this.lasts = new int[pixels.height()];
        this.counts = new int[pixels.height()];
    }

    /** Takes the rows in order. */
    void add(int[] row) {
        int y = rowsSeen++;
        int least = Integer.MAX_VALUE;
        for (int colour : row) {
            least = Math.min(least, colour);
        }
        darkest[y] = Colour.level(least);
        for (int x = 0; x < row.length; x++) {
            if (Colour.level(row[x]) <= darkest[y] + TOLERANCE) {
                firsts[y] = counts[y]++ == 0 ? x : firsts[y];
                lasts[y] = x;
            }
        }
    }

    /** The lines must cross all of the rectangle around the darkest pixels. Columns are looked at only if the rows have lines. */
    Optional<Centres> find() {
        int dark = Arrays.stream(darkest).min().orElseThrow() + TOLERANCE;
        int[] darkRows = IntStream.range(0, darkest.length)
                .filter(y -> darkest[y] <= dark)
                .toArray();
        int left = Arrays.stream(darkRows).map(y -> firsts[y]).min().orElseThrow();
        int right = Arrays.stream(darkRows).map(y -> lasts[y]).max().orElseThrow();
        int top = darkRows[0];
        int bottom = darkRows[darkRows.length - 1];
        int[] ys = centres(top, bottom, y -> darkest[y] <= dark && counts[y] == right - left + 1);
        if (ys.length == 0) {
            return Optional.empty();
        }
        BitSet broken = new BitSet();
        int[] row = new int[pixels.width()];
        for (int y = top; y <= bottom; y++) {
            pixels.row(y, row);
            IntStream.rangeClosed(left, right)
                    .filter(x -> Colour.level(row[x]) > dark)
                    .forEach(broken::set);
        }
        int[] xs = centres(left, right, x -> !broken.get(x));
        return xs.length == 0 ? Optional.empty() : Optional.of(new Centres(xs, ys));
    }

    /** None unless there are two boxes or more, of one size and at an even pitch. */
    private static int[] centres(int from, int to, IntPredicate isLine) {
        IntArrayList starts = new IntArrayList();
        IntArrayList sizes = new IntArrayList();
        for (int at = from; at <= to; at++) {
            int start = at;
            while (at <= to && !isLine.test(at)) {
                at++;
            }
            if (at > start) {
                starts.add(start);
                sizes.add(at - start);
            }
        }
        int size = sizes.stream().min().orElse(0);
        if (starts.size() < 2 || size < MIN_BOX_PIXELS || sizes.stream().anyMatch(other -> other > size + 1)) {
            return new int[0];
        }
        // A row of walls in the colour of the lines hides its boxes, so the gap there is a multiple of the pitch.
        int shortest = IntStream.range(1, starts.size())
                .map(box -> starts.get(box) - starts.get(box - 1))
                .min()
                .orElseThrow();
        long pitches = IntStream.range(1, starts.size())
                .mapToLong(box -> Math.round((double) (starts.get(box) - starts.get(box - 1)) / shortest))
                .sum();
        double pitch = (double) (starts.get(starts.size() - 1) - starts.get(0)) / pitches;
        boolean isEven =
                starts.stream().allMatch(start -> Math.abs(Math.IEEEremainder(start - starts.get(0), pitch)) <= 1);
        // Lines as thick as the boxes are walls between corridors.
        if (!isEven || pitch >= 2 * size) {
            return new int[0];
        }
        double first = starts.get(0) - pitch * Math.floor((starts.get(0) - from + 0.5) / pitch);
        return IntStream.range(0, (int) ((to + 1.5 - size - first) / pitch) + 1)
                .map(box -> (int) Math.round(first + box * pitch) + size / 2)
                .filter(centre -> centre >= from && centre <= to)
                .toArray();
    }
}
