package dev.mazeway.load;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plays level after level on a server whose cache cannot hold all their tables, and asks each trip by id and inline. */
public final class LevelsInPlay {
    private static final Pattern COST = Pattern.compile("\"cost\":(\\d+(\\.\\d{1,6})?)|unreachable");

    private record Game(String name, int levels, int side, int tripsPerLevel, List<String> diagonals) {}

    private final ServerProcess server;
    private final Random random = new Random(1);

    private LevelsInPlay(ServerProcess server) {
        this.server = server;
    }

    public static void print() throws IOException, InterruptedException {
        try (ServerProcess server = ServerProcess.start("levels")) {
            LevelsInPlay games = new LevelsInPlay(server);
            games.play(new Game("Warming up", 3, 512, 300, List.of("never", "both_sides_open")));
            System.out.println();
            System.out.println(
                    "| ms a request, 512 MiB heap | by id, median | p99 | inline, median | p99 | tables built |");
            System.out.println("|---|--:|--:|--:|--:|--:|");
            System.out.println(
                    games.play(new Game("50 levels of 512×512, 5 trips each", 50, 512, 5, List.of("both_sides_open"))));
            System.out.println(games.play(
                    new Game("50 levels of 512×512, 200 trips each", 50, 512, 200, List.of("both_sides_open"))));
            System.out.println(games.play(new Game(
                    "1024×1024, four and eight moves in turn", 1, 1024, 2000, List.of("never", "both_sides_open"))));
        }
    }

    private String play(Game game) {
        Latencies byId = new Latencies();
        Latencies inline = new Latencies();
        double builtBefore = server.metric("mazeway_tables_built");
        for (int level = 0; level < game.levels(); level++) {
            String layout = rubble(game.side());
            String kept = server.caller().post("/api/mazes", layout + "}").body();
            String id = kept.substring(0, kept.indexOf(','));
            for (int trip = 0; trip < game.tripsPerLevel(); trip++) {
                String fields = ",\"start\":%s,\"goal\":%s,\"diagonal\":\"%s\"}"
                        .formatted(
                                openPoint(game.side()),
                                openPoint(game.side()),
                                game.diagonals().get(trip % game.diagonals().size()));
                String cost = cost(byId.time(() -> server.caller().post("/api/search", id + fields)));
                if (!cost.equals(cost(inline.time(() -> server.caller().post("/api/search", layout + fields))))) {
                    throw new IllegalStateException("The costs differ for " + fields);
                }
            }
        }
        return "| %s | %.1f | %.1f | %.1f | %.1f | %.0f |"
                .formatted(
                        game.name(),
                        byId.percentile(50),
                        byId.percentile(99),
                        inline.percentile(50),
                        inline.percentile(99),
                        server.metric("mazeway_tables_built") - builtBefore);
    }

    /** Fails on any refusal, such as a 404 for the level in play. */
    private static String cost(Caller.Reply reply) {
        Matcher cost = COST.matcher(reply.body());
        if (reply.status() != 200 || !cost.find()) {
            throw new IllegalStateException(reply.toString());
        }
        return cost.group();
    }

    /** A fifth of the cells are wall, but none whose x and y are both multiples of 8. */
    private String rubble(int side) {
        return IntStream.range(0, side)
                .mapToObj(y -> IntStream.range(0, side)
                        .mapToObj(x -> (x % 8 != 0 || y % 8 != 0) && random.nextInt(5) == 0 ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\",\"", "{\"layout\":[\"", "\"]"));
    }

    private String openPoint(int side) {
        return "{\"x\":%d,\"y\":%d}".formatted(8 * random.nextInt(side / 8), 8 * random.nextInt(side / 8));
    }
}
