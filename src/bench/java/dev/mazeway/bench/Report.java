package dev.mazeway.bench;

import java.util.List;
import java.util.regex.Pattern;

/** Runs the benchmarks and prints the tables of docs/performance.md. */
public final class Report {
    private Report() {}

    public static void main(String[] args) {
        System.out.printf(
                "Java %s, %s, %d cores%n",
                Runtime.version(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        List<Course> courses = Course.all();
        PathReport.print(courses, 4);
        PathReport.print(courses, 8);
    }

    /** Whether {@code -Donly}, a regular expression, is found in a part's name. */
    static boolean wants(String part) {
        return Pattern.compile(System.getProperty("only", ""), Pattern.CASE_INSENSITIVE)
                .matcher(part)
                .find();
    }
}
