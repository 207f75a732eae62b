package dev.mazeway.bench;

import java.util.Map;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;

/** Times any one task. JMH does not fork here, so the task can be handed over in a static field. */
public class TaskBenchmark {
    private static Supplier<?> task;

    static double millis(Supplier<?> timed) {
        return time(timed).micros() / 1000;
    }

    static Timing time(Supplier<?> timed) {
        task = timed;
        return Timing.of(TaskBenchmark.class, Map.of());
    }

    @Benchmark
    public Object run() {
        return task.get();
    }
}
