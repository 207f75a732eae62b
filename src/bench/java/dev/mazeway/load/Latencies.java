package dev.mazeway.load;

import com.carrotsearch.hppc.DoubleArrayList;
import java.util.Arrays;
import java.util.function.Supplier;

/** The times of some requests. Thread-safe. */
final class Latencies {
    private final DoubleArrayList millis = new DoubleArrayList();

    Caller.Reply time(Supplier<Caller.Reply> call) {
        long began = System.nanoTime();
        Caller.Reply reply = call.get();
        add((System.nanoTime() - began) / 1e6);
        return reply;
    }

    private synchronized void add(double time) {
        millis.add(time);
    }

    synchronized double percentile(int percent) {
        return Arrays.stream(millis.toArray())
                .sorted()
                .skip((long) millis.size() * percent / 100)
                .findFirst()
                .orElseThrow();
    }
}
