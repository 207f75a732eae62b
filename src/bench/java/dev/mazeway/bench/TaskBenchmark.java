package dev.mazeway.bench;

import java.util.Map;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;

/** Times any one task. JMH does not fork here, so the task can be handed over in a static field. */
public class TaskBenchmark {
    private static Supplier<?> task;

    static double millis(Supplier<?> timed) {
        task = timed;
        return Timing.of(TaskBenchmark.class, Map.of()).micros() / 1000;
    }

    @Benchmark
    public Object run() {
        return task.get();
    }
}
