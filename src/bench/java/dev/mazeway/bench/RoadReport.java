package dev.mazeway.bench;

import dev.mazeway.bench.road.RoadBenchmark;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Prepared graphs against the contraction hierarchy of JGraphT. */
final class RoadReport {
    private RoadReport() {}

    static void print(String file) throws IOException {
        Table.head("Roads", "JGraphT", "`auto`", "× JGraphT");
        RoadBenchmark[] sides = {new RoadBenchmark(), new RoadBenchmark()};
        double[] millis = new double[2];
        for (int side = 0; side < 2; side++) {
            sides[side].file = file;
            sides[side].isOurs = side == 1;
            sides[side].prepare();
            millis[side] = sides[side].millisToPrepare;
        }
        row("preparing with cold code, ms", millis[0], millis[1]);
        for (boolean isMatrix : List.of(false, true)) {
            sides[0].isMatrix = isMatrix;
            sides[1].isMatrix = isMatrix;
            if (!Arrays.equals(sides[0].costs(), sides[1].costs())) {
                throw new IllegalStateException("Our costs differ from JGraphT's");
            }
            row(
                    isMatrix ? "a matrix of 200×200, ms" : "a route, µs",
                    time(file, false, isMatrix),
                    time(file, true, isMatrix));
        }
    }

    private static double time(String file, boolean isOurs, boolean isMatrix) {
        Timing timing =
                Timing.forked(RoadBenchmark.class, Map.of("file", file, "isOurs", isOurs, "isMatrix", isMatrix));
        return timing.micros() / (isMatrix ? 1000 : RoadBenchmark.ROUTES);
    }

    private static void row(String task, double theirs, double ours) {
        Table.row(task, theirs, ours, theirs / ours);
    }
}
