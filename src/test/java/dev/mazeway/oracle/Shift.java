package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules for robots that stop, turn and take slow steps, applied one tick at a time, and their least sum of costs by brute force.
 * The actions 0 to 3 are north, south, east and west.
 */
public record Shift(
        List<Edge> edges, List<Robot> robots, List<Closure> closures, int turnTicks, boolean stay, boolean following) {
    public static final int WAIT = -1;
    public static final int TURN = -2;
    public static final int CONTINUE = -3;
    private static final int[] DEGREES = {0, 180, 90, 270};

    public record Edge(int from, int to, int action, int ticks) {}

    public record Stop(Set<Integer> nodes, int dwell) {}

    /** A robot without a heading has 4. One without goals only keeps out of the way. */
    public record Robot(int start, int heading, List<Stop> stops, Set<Integer> goals) {}

    public record Closure(int node, int from, int until) {}

    /** {@code turned}, {@code waited} and {@code driven} count the ticks of what it is doing. */
    private record Pose(
            int node, int heading, int served, int turned, int waited, Edge edge, int driven, boolean done) {}

    private record State(int tick, List<Pose> poses) {}

    private record Entry(State state, int cost) {}

    public Shift with(List<Robot> others) {
        return new Shift(edges, others, closures, turnTicks, stay, following);
    }

    public OptionalInt leastSum() {
        int calm = closures.stream().mapToInt(Closure::until).max().orElse(0);
        PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingInt(Entry::cost));
        open.add(new Entry(new State(0, firstPoses()), 0));
        Set<State> seen = new HashSet<>();
        while (!open.isEmpty()) {
            Entry entry = open.remove();
            List<Pose> now = entry.state.poses;
            if (!seen.add(entry.state) || isClosed(now, entry.state.tick)) {
                continue;
            }
            if (entry.state.tick == calm && now.stream().allMatch(Pose::done)) {
                return OptionalInt.of(entry.cost);
            }
            for (List<Pose> next : Traffic.product(IntStream.range(0, now.size())
                    .mapToObj(robot -> choices(robot, now.get(robot)))
                    .toList())) {
                if (!collide(now, next)) {
                    int paying = (int) next.stream().filter(pose -> !pose.done).count();
                    open.add(new Entry(new State(Math.min(calm, entry.state.tick + 1), next), entry.cost + paying));
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Whether some actions, a list for each robot, keep all rules and bring each home. */
    public boolean allows(List<int[]> plan) {
        List<Pose> now = firstPoses();
        int ticks = IntStream.concat(
                        plan.stream().mapToInt(actions -> actions.length + 1),
                        closures.stream().mapToInt(Closure::until))
                .max()
                .orElseThrow();
        for (int tick = 0; tick < ticks; tick++) {
            List<Pose> next = new ArrayList<>();
            for (int[] actions : plan) {
                int robot = next.size();
                next.add(
                        tick < actions.length
                                ? after(robot, now.get(robot), actions[tick])
                                : finished(robot, now.get(robot)));
            }
            if (next.contains(null) || isClosed(now, tick) || collide(now, next)) {
                return false;
            }
            now = next;
        }
        return true;
    }

    private List<Pose> firstPoses() {
        return IntStream.range(0, robots.size())
                .mapToObj(robot -> served(
                        robot, new Pose(robots.get(robot).start, robots.get(robot).heading, 0, 0, 0, null, 0, false)))
                .toList();
    }

    private List<Pose> choices(int robot, Pose pose) {
        Stream<Pose> moves = IntStream.concat(
                        IntStream.of(WAIT, TURN, CONTINUE),
                        edges.stream().filter(edge -> edge.from == pose.node).mapToInt(Edge::action))
                .mapToObj(action -> after(robot, pose, action));
        return Stream.concat(moves, Stream.of(finished(robot, pose)))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private Pose finished(int robot, Pose pose) {
        Robot asked = robots.get(robot);
        boolean isHome = pose.edge == null
                && pose.served == asked.stops.size()
                && (asked.goals.isEmpty() || asked.goals.contains(pose.node));
        return pose.done
                ? pose
                : isHome ? new Pose(stay || asked.goals.isEmpty() ? pose.node : -1, 0, 0, 0, 0, null, 0, true) : null;
    }

    /** Null if the action is not allowed. */
    private Pose after(int robot, Pose pose, int action) {
        if (pose.done || (action == CONTINUE) != (pose.edge != null)) {
            return null;
        }
        if (action == WAIT) {
            return served(
                    robot,
                    new Pose(pose.node, pose.heading, pose.served, pose.turned, pose.waited + 1, null, 0, false));
        }
        if (action == TURN) {
            return pose.turned < 2 * turnTicks
                    ? new Pose(pose.node, pose.heading, pose.served, pose.turned + 1, 0, null, 0, false)
                    : null;
        }
        Edge edge = action == CONTINUE
                ? pose.edge
                : edges.stream()
                        .filter(any -> any.from == pose.node && any.action == action)
                        .findFirst()
                        .orElse(null);
        if (edge == null || (action != CONTINUE && pose.turned != turnTicks * rightAngles(pose.heading, action))) {
            return null;
        }
        int heading = edge.action < 4 && turnTicks > 0 ? edge.action : pose.heading;
        return pose.driven + 1 == edge.ticks
                ? served(robot, new Pose(edge.to, heading, pose.served, 0, 0, null, 0, false))
                : new Pose(pose.node, heading, pose.served, 0, 0, edge, pose.driven + 1, false);
    }

    private static int rightAngles(int heading, int action) {
        int apart = heading < 4 && action < 4 ? Math.abs(DEGREES[heading] - DEGREES[action]) : 0;
        return Math.min(apart, 360 - apart) / 90;
    }

    private Pose served(int robot, Pose pose) {
        List<Stop> stops = robots.get(robot).stops;
        if (pose.served == stops.size() || !stops.get(pose.served).nodes.contains(pose.node)) {
            return new Pose(pose.node, pose.heading, pose.served, pose.turned, 0, null, 0, false);
        }
        return pose.waited < stops.get(pose.served).dwell
                ? pose
                : served(robot, new Pose(pose.node, pose.heading, pose.served + 1, pose.turned, 0, null, 0, false));
    }

    private static List<Integer> held(Pose pose) {
        return pose.node < 0 ? List.of() : pose.edge == null ? List.of(pose.node) : List.of(pose.node, pose.edge.to);
    }

    private boolean isClosed(List<Pose> poses, int tick) {
        return closures.stream()
                .anyMatch(closure -> closure.from <= tick
                        && tick < closure.until
                        && poses.stream().anyMatch(pose -> held(pose).contains(closure.node)));
    }

    private boolean collide(List<Pose> now, List<Pose> next) {
        for (int a = 0; a < now.size(); a++) {
            for (int b = 0; b < now.size(); b++) {
                boolean follows = !Collections.disjoint(held(next.get(a)), held(now.get(b)));
                boolean swaps = follows && !Collections.disjoint(held(next.get(b)), held(now.get(a)));
                if (a != b
                        && (swaps
                                || (follows && !following)
                                || !Collections.disjoint(held(next.get(a)), held(next.get(b))))) {
                    return true;
                }
            }
        }
        return false;
    }
}
