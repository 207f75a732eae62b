package dev.mazeway.graph;

import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** Compares costs that are sums, in which 0.1 + 0.7 should be 0.8. */
public final class Costs {
    private static final double TOLERANCE = 1e-9;

    /** A sum this close to a number of so few digits is taken to be that number. */
    private static final int DIGITS = 10;

    private static final double NOISE = 1e-12;

    private Costs() {}

    /** 211.2 for the sum 211.19999999999936. A whole number stays as it is. */
    public static double withoutNoise(double cost) {
        if (cost == Math.rint(cost) || cost >= 1e6) {
            return cost;
        }
        double scale = Math.pow(10, DIGITS - 1 - Math.floor(Math.log10(cost)));
        double rounded = Math.rint(cost * scale) / scale;
        return Math.abs(rounded - cost) <= NOISE * cost ? rounded : cost;
    }

    /** The least power of ten, up to a million, that makes all these numbers whole; 1 if none does. */
    public static double decimalScale(Supplier<DoubleStream> numbers) {
        return DoubleStream.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6)
                .filter(scale -> numbers.get().allMatch(number -> Math.rint(number * scale) / scale == number))
                .findFirst()
                .orElse(1);
    }

    /** The greatest cost that does not {@linkplain #exceeds exceed} a limit. */
    public static double upTo(double limit) {
        return limit * (1 + TOLERANCE);
    }

    /** Whether a cost is greater than another by more than one part in 10^9. */
    public static boolean exceeds(double cost, double other) {
        return cost > upTo(other);
    }
}
