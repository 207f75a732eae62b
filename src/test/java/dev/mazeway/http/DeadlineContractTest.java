package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every endpoint gets a job that is far too long for its timeout. A new endpoint fails here until it has such a job too. */
@Contract
class DeadlineContractTest {
    private static final String SMALL = floor(40);
    private static final String LARGE = floor(1500);
    private static final String RING = "directed: false, edges: "
            + list(4000, edge -> "{from: %d, to: %d}".formatted(edge / 2, (edge / 2 + 1 + edge % 2) % 2000)) + ", ";
    private static final String ENDLESS =
            "algorithm: 'ida_star', heuristic: 'zero', start: {x: 0, y: 0}, goal: {x: 39, y: 39}";

    private record HopelessJob(String fields, Consumer<Reply> outcome) {}

    private static final Map<String, HopelessJob> JOBS = Map.of(
            "/api/search",
            new HopelessJob(SMALL + ENDLESS, reply -> reply.has("status: 'over_budget', budget: 'time'")),
            "/api/search/batch",
            new HopelessJob(
                    LARGE + "start: {x: 0, y: 0}, goal: {x: 1, y: 1}, queries: "
                            + list(900, size -> "{agentSize: " + (size + 2) + "}"),
                    reply -> assertThat(
                                    reply.ok().json().at("/results/899/budget").stringValue())
                            .isEqualTo("time")),
            "/api/graphs/search",
            new HopelessJob(
                    "directed: false, algorithm: 'ida_star', start: '0', goal: 'far', nodes: [{name: 'far'}], edges: "
                            + list(900, edge -> "{from: '%d', to: '%d'}".formatted(edge / 30, edge % 30)),
                    reply -> reply.has("status: 'over_budget', budget: 'time'")),
            "/api/graphs/matrix",
            new HopelessJob(
                    RING.substring(0, RING.length() - 2),
                    reply -> reply.refused(413, "too_large").saying("timeoutMillis")),
            "/api/graphs/fleet",
            new HopelessJob(
                    RING + "effort: 100, agents: "
                            + list(900, agent -> "{start: %d, goal: %d}".formatted(2 * agent, 1999 - agent)),
                    reply -> reply.has("budget: 'time'")),
            "/api/check",
            new HopelessJob(
                    LARGE + "problem: 'tour', start: {x: 0, y: 0}, actions: ['East'], goals: " + points(900),
                    reply -> assertThat(reply.has("legal: true, cost: 1").json().has("leastCost"))
                            .isFalse()),
            "/api/distances",
            new HopelessJob(
                    LARGE + "start: {x: 0, y: 0}",
                    reply -> reply.refused(413, "too_large").saying("timeoutMillis")),
            "/api/matrix",
            new HopelessJob(
                    LARGE + "points: " + points(900),
                    reply -> reply.refused(413, "too_large").saying("timeoutMillis")),
            "/api/fleet",
            new HopelessJob(
                    floor(200) + "effort: 100, agents: "
                            + list(
                                    200,
                                    row -> "{start: {x: 0, y: %d}, goal: {x: 199, y: %d}}".formatted(row, 199 - row)),
                    reply -> reply.has("budget: 'time'")));

    static Set<String> paths() {
        return JOBS.keySet();
    }

    @Test
    void everyEndpointThatSearchesIsListed(Api api) {
        assertThat(api.get("/v3/api-docs").json().required("paths").properties())
                .filteredOn(
                        path -> path.getValue().has("post") && !path.getKey().matches("/api/(mazes|graphs)"))
                .map(Map.Entry::getKey)
                .containsExactlyInAnyOrderElementsOf(JOBS.keySet());
    }

    @ParameterizedTest
    @MethodSource("paths")
    @Timeout(60)
    void aHopelessJobEndsAtItsDeadline(String path, Api api) {
        HopelessJob job = JOBS.get(path);
        job.outcome()
                .accept(api.post(
                        path,
                        Api.JSON,
                        Api.json("{timeoutMillis: 5, " + job.fields() + "}").toString()));
    }

    @Test
    void endlessQueriesOfABatchLeaveTimeForAQuickOne(Api api) {
        String queries = list(101, index -> index < 100 ? "{}" : "{algorithm: 'bfs'}");
        Reply reply = api.post(
                "/api/search/batch",
                Api.JSON,
                Api.json("{timeoutMillis: 3000, " + SMALL + ENDLESS + ", queries: " + queries + "}")
                        .toString());
        assertThat(reply.ok().json().at("/results/100/cost").asInt()).isEqualTo(78);
    }

    private static String floor(int side) {
        return "layout: " + list(side, row -> "'" + ".".repeat(side) + "'") + ", ";
    }

    private static String points(int count) {
        return list(count, index -> "{x: %d, y: %d}".formatted(index * 37 % 1500, index * 101 % 1499));
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", ", "[", "]"));
    }
}
