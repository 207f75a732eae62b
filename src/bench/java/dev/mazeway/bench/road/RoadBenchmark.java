package dev.mazeway.bench.road;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation is a thousand routes between random nodes, or one matrix of 200 by 200. */
@State(Scope.Benchmark)
public class RoadBenchmark {
    public static final int ROUTES = 1000;
    private static final int SIDE = 200;

    @Param("")
    public String file;

    @Param("true")
    public boolean isOurs;

    @Param("true")
    public boolean isMatrix;

    public double millisToPrepare;

    private Router router;
    private int[] from;
    private int[] to;

    @Setup
    public void prepare() throws IOException {
        Roads roads = Roads.read(file);
        long began = System.nanoTime();
        router = isOurs ? new OurRouter(roads) : new JGraphTRouter(roads);
        millisToPrepare = (System.nanoTime() - began) / 1e6;
        from = roads.sample(ROUTES, 1);
        to = roads.sample(ROUTES, 2);
    }

    @Benchmark
    public double[] costs() {
        return isMatrix
                ? router.matrix(Arrays.copyOf(from, SIDE), Arrays.copyOf(to, SIDE))
                : IntStream.range(0, ROUTES)
                        .mapToDouble(trip -> router.route(from[trip], to[trip]))
                        .toArray();
    }
}
