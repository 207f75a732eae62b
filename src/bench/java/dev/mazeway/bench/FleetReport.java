package dev.mazeway.bench;

import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.FleetResult;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.squad.Squads;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.ResourceListener;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures the fleet planner against other solvers' results, under each option, and as the floor fills up. */
final class FleetReport {
    private static final Duration TIME = Duration.ofSeconds(10);
    private static final long MEMORY = 250_000_000;
    private static final String WAREHOUSE = "warehouse-10-20-10-2-1";

    /** Makes the deadline one of thread CPU, and notes the most memory held. */
    private static final class Meter implements ResourceListener {
        private long held;
        private long peakBytes;

        @Override
        public void reserve(long bytes) {
            held += bytes;
            peakBytes = Math.max(peakBytes, held);
        }

        @Override
        public long nanoTime() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        }
    }

    record Run(FleetResult result, double millis, double megabytes) {
        String overBound() {
            return result.status() == Status.FOUND ? percent(result.cost(), result.lowerBound()) : "no plan";
        }
    }

    private FleetReport() {}

    /** Takes the directory of large.tsv and proved.tsv. */
    static void print(Path directory) throws IOException {
        List<FleetCase> large = FleetCase.read(directory.resolve("large.tsv"));
        // These runs let the JIT compiler see the code before anything is timed.
        large.subList(0, 4).forEach(row -> run(row.fleet(), 0.1));
        if (Report.wants("fleet large")) {
            printLarge(large);
        }
        if (Report.wants("fleet proved")) {
            printProved(FleetCase.read(directory.resolve("proved.tsv")));
        }
        if (Report.wants("fleet options")) {
            printOptions(on(WAREHOUSE, large));
            printDensities(List.of(on("random-32-32-10", large), on("maze-32-32-2", large)));
        }
    }

    static Run run(Fleet fleet, double effort) {
        Meter meter = new Meter();
        long began = meter.nanoTime();
        try (SearchContext context =
                new SearchContext(new Budget(Long.MAX_VALUE, began + TIME.toNanos(), MEMORY, meter))) {
            FleetResult result = FleetPlanner.plan(fleet, new FleetPlanner.Aim(effort, false), context);
            return new Run(result, (meter.nanoTime() - began) / 1e6, meter.peakBytes / 1e6);
        }
    }

    static void printLarge(List<FleetCase> rows) {
        Table.head(
                "Map",
                "Agents",
                "First plan, ms",
                "Peer, ms",
                "First cost",
                "Default effort, ms",
                "Cost in 10 s",
                "Peers' best",
                "Against peers",
                "Over the bound",
                "MB");
        double ratios = 0;
        for (FleetCase row : rows) {
            Run first = run(row.fleet(), 0);
            Run last = run(row.fleet(), FleetPlanner.MAX_EFFORT);
            long cost = last.result.cost();
            long peers = row.number("peers_best_in_10s");
            ratios += (double) cost / (double) peers;
            Table.row(
                    row.map(),
                    row.starts().length,
                    first.millis,
                    row.number("peer_first_cpu_ms"),
                    first.result.cost(),
                    run(row.fleet(), FleetPlanner.DEFAULT_EFFORT).millis,
                    cost,
                    peers,
                    percent(cost, peers),
                    last.overBound(),
                    last.megabytes);
        }
        System.out.printf(Locale.ROOT, "%nAgainst peers in the mean: %+.1f%%%n", 100 * (ratios / rows.size() - 1));
    }

    static void printProved(List<FleetCase> rows) {
        Table.head("Map", "Agents", "Least", "Cost", "Lower bound", "ms", "Peer, ms");
        int proved = 0;
        for (FleetCase row : rows) {
            Run run = run(row.fleet(), FleetPlanner.DEFAULT_EFFORT);
            proved += run.result.optimal() ? 1 : 0;
            Table.row(
                    row.map(),
                    row.starts().length,
                    row.number("least"),
                    run.result.cost(),
                    run.result.lowerBound(),
                    run.millis,
                    row.number("peer_cpu_ms"));
        }
        System.out.printf("%nProved: %d of %d%n", proved, rows.size());
    }

    static void printOptions(FleetCase warehouse) {
        FleetCase row = warehouse.first(100);
        FleetFloor floor = row.floor();
        int[] starts = row.starts();
        int[] own = row.goals();
        int[] stations = IntStream.range(0, starts.length).map(i -> own[i % 4]).toArray();
        int[] around = Squads.nearest(floor, own[0], starts.length, new SearchContext(Budget.unlimited()));
        Table.head("100 agents in " + WAREHOUSE, "First plan, ms", "Default effort, ms", "Cost", "Over the bound");
        printOption("own goals", row.fleet());
        printOption("no following", floor.fleet(starts, own, new Rules(AtGoal.STAY, false)));
        printOption("one-way aisles", new FleetFloor(floor.rows(), true).fleet(starts, own, FleetCase.USUAL));
        printOption("leave at 4 stations", floor.fleet(starts, stations, new Rules(AtGoal.LEAVE, true)));
        printOption("any of 100 goals", floor.squad(starts, own));
        printOption("gather", floor.squad(starts, around));
    }

    private static void printOption(String name, Fleet fleet) {
        Run first = run(fleet, 0);
        Run usual = run(fleet, FleetPlanner.DEFAULT_EFFORT);
        Table.row(name, first.millis, usual.millis, usual.result.cost(), usual.overBound());
    }

    static void printDensities(List<FleetCase> maps) {
        int[] percents = {5, 10, 20, 30, 40, 60};
        List<Object> head = new ArrayList<>(List.of("Cost over the bound at default effort, by agents per open cell"));
        Arrays.stream(percents).forEach(percent -> head.add(percent + "%"));
        Table.head(head);
        for (FleetCase map : maps) {
            List<Object> cells = new ArrayList<>(List.of(map.map()));
            for (int percent : percents) {
                cells.add(run(randomFleet(map.floor(), percent), FleetPlanner.DEFAULT_EFFORT)
                        .overBound());
            }
            Table.row(cells);
        }
    }

    static Fleet randomFleet(FleetFloor floor, int percent) {
        Random random = new Random(percent);
        List<Integer> nodes =
                new ArrayList<>(Arrays.stream(floor.openNodes()).boxed().toList());
        int[][] ends = new int[2][];
        for (int i = 0; i < ends.length; i++) {
            Collections.shuffle(nodes, random);
            ends[i] = nodes.stream()
                    .limit(nodes.size() * (long) percent / 100)
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
        return floor.fleet(ends[0], ends[1], FleetCase.USUAL);
    }

    private static FleetCase on(String map, List<FleetCase> rows) {
        return rows.stream().filter(row -> row.map().equals(map)).findFirst().orElseThrow();
    }

    private static String percent(long value, long reference) {
        return String.format(Locale.ROOT, "%+.1f%%", 100.0 * (double) (value - reference) / (double) reference);
    }
}
