package dev.mazeway.bench;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The median time of one operation over JMH's iterations, and the bytes that it allocates. */
record Timing(double micros, double bytes) {
    static Timing of(Class<?> benchmark, Map<String, Object> parameters) {
        return run(
                benchmark,
                parameters,
                new OptionsBuilder()
                        .warmupIterations(1)
                        .warmupTime(TimeValue.milliseconds(600))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(250)));
    }

    /** One iteration, for an operation that takes seconds and warms itself up. */
    static Timing once(Class<?> benchmark, Map<String, Object> parameters) {
        return run(
                benchmark,
                parameters,
                new OptionsBuilder()
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .measurementTime(TimeValue.seconds(2)));
    }

    /** Runs without forking: as in a server, one JVM compiles the code for every kind of request. */
    private static Timing run(Class<?> benchmark, Map<String, Object> parameters, ChainedOptionsBuilder iterations) {
        ChainedOptionsBuilder options = iterations
                .include(benchmark.getName())
                .forks(0)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach((name, value) -> options.param(name, value.toString()));
        try {
            RunResult result = new Runner(options.build()).runSingle();
            return new Timing(
                    result.getPrimaryResult().getStatistics().getPercentile(50),
                    result.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
        } catch (RunnerException failure) {
            throw new IllegalStateException(failure);
        }
    }

    Timing dividedBy(int count) {
        return new Timing(micros / count, bytes / count);
    }
}
