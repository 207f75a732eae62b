package dev.mazeway.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The CPU time and the allocation of the server's own threads for one request, beside those of an endpoint that does nothing. */
final class RequestReport {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 9;

    /** What any Spring endpoint costs that reads the same body and sends a reply of the same length. */
    @RestController
    static class EmptyEndpoint {
        private static final byte[] BLANKS = new byte[1 << 20];

        @PostMapping("/empty")
        void answer(InputStream body, OutputStream reply, @RequestParam int length) throws IOException {
            body.transferTo(OutputStream.nullOutputStream());
            reply.write(BLANKS, 0, length);
        }
    }

    private record Call(String path, byte[] maze, byte[] trip) {
        byte[] send() {
            return Server.shared().post(path, maze, trip);
        }

        Call toEmptyEndpoint() {
            return new Call("/empty?length=" + send().length, maze, trip);
        }
    }

    private RequestReport() {}

    static void print(Course course) {
        Table.head("One request on " + course.name(), "µs of CPU", "kB allocated");
        print("by `mazeId`", calls(Server.shared().keep(course) + ",\"prepare\":true", course), 10);
        print("with the layout", calls(Server.layoutField(course), course), 1);
    }

    private static List<Call> calls(String mazeField, Course course) {
        byte[] maze = Server.bytes("{" + mazeField + ",\"diagonal\":\"both_sides_open\",");
        return course.timedTrips().stream()
                .map(trip -> new Call("/api/search", maze, Server.bytes(Server.tripFields(trip) + "}")))
                .toList();
    }

    private static void print(String name, List<Call> calls, int passes) {
        printRow("A search " + name, calls, passes);
        printRow("An empty endpoint", calls.stream().map(Call::toEmptyEndpoint).toList(), passes);
    }

    /** The median round leaves out the first ones, which run cold code. */
    private static void printRow(String name, List<Call> calls, int passes) {
        double[] micros = new double[ROUNDS];
        double[] kilobytes = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long nanos = ofServer(THREADS::getThreadCpuTime);
            long bytes = ofServer(THREADS::getThreadAllocatedBytes);
            for (int pass = 0; pass < passes; pass++) {
                calls.forEach(Call::send);
            }
            micros[round] = (ofServer(THREADS::getThreadCpuTime) - nanos) / 1e3 / passes / calls.size();
            kilobytes[round] = (ofServer(THREADS::getThreadAllocatedBytes) - bytes) / 1e3 / passes / calls.size();
        }
        Table.row(name, median(micros), median(kilobytes));
    }

    private static long ofServer(LongUnaryOperator ofThread) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("http-nio"))
                .mapToLong(thread -> ofThread.applyAsLong(thread.getId()))
                .sum();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
