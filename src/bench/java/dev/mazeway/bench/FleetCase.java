package dev.mazeway.bench;

import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A row of a table of results on the Moving AI fleet benchmarks, with the first agents of its scenario. */
record FleetCase(Map<String, String> columns, FleetFloor floor, int[] starts, int[] goals) {
    static final Rules USUAL = new Rules(AtGoal.STAY, true);

    /** Reads a table whose maps and scenarios lie beside it. */
    static List<FleetCase> read(Path table) throws IOException {
        List<String> lines = Files.readAllLines(table);
        String[] names = lines.get(0).split("\t", -1);
        List<FleetCase> cases = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] values = line.split("\t", -1);
            Map<String, String> columns = new HashMap<>();
            for (int i = 0; i < names.length; i++) {
                columns.put(names[i], values[i]);
            }
            FleetFloor floor = FleetFloor.read(table.resolveSibling(columns.get("map") + ".map"));
            List<String> trips = Files.readAllLines(table.resolveSibling(columns.get("scenario")))
                    .subList(1, 1 + Integer.parseInt(columns.get("agents")));
            cases.add(new FleetCase(columns, floor, nodes(floor, trips, 4), nodes(floor, trips, 6)));
        }
        return cases;
    }

    private static int[] nodes(FleetFloor floor, List<String> trips, int column) {
        return trips.stream()
                .map(trip -> trip.split("\t", -1))
                .mapToInt(fields -> floor.node(Integer.parseInt(fields[column]), Integer.parseInt(fields[column + 1])))
                .toArray();
    }

    String map() {
        return columns.get("map");
    }

    long number(String column) {
        return Long.parseLong(columns.get(column));
    }

    Fleet fleet() {
        return floor.fleet(starts, goals, USUAL);
    }

    FleetCase first(int agents) {
        return new FleetCase(columns, floor, Arrays.copyOf(starts, agents), Arrays.copyOf(goals, agents));
    }
}
