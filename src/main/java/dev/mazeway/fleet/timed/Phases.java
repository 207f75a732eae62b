package dev.mazeway.fleet.timed;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that one agent can be in the middle of at a tick, and what it can do next. The phases are numbered from 0, which is the start. */
final class Phases {
    private static final int MAX_COUNT = 100_000;
    private static final int BYTES_PER_PHASE = 400;

    /**
     * An agent that stands, dwells, turns, moves or has finished.
     *
     * @param node {@code NONE} once it has left
     * @param step the step that it is turning for or taking
     * @param ticksLeft until it has taken that step, or ended its dwell
     */
    record Phase(int node, int heading, int served, LazyRoadmap.@Nullable Step step, int ticksLeft, boolean isDone) {
        /** The second node that it holds during a slow step, or {@code NONE}. */
        int entering() {
            return step != null && ticksLeft < step.ticks() ? step.node() : NONE;
        }

        boolean holds(int other) {
            return other != NONE && (other == node || other == entering());
        }
    }

    /** What the agent does in one tick, and the number of the phase after it. */
    record Move(int action, int next) {}

    private final Trip trip;
    private final TimedInstance instance;
    private final Map<Phase, Integer> numbers = new HashMap<>();
    private final List<Phase> phases = new ArrayList<>();
    private final List<List<Move>> moves = new ArrayList<>();
    private int[] ticksToFinish = new int[0];

    private Phases(Trip trip, TimedInstance instance) {
        this.trip = trip;
        this.instance = instance;
    }

    /** None if there are too many to list. */
    static Optional<Phases> of(Trip trip, TimedInstance instance) {
        Phases all = new Phases(trip, instance);
        all.numberOf(new Phase(trip.start(), all.kept(trip.heading()), 0, null, 0, false));
        while (all.moves.size() < all.count() && all.count() <= MAX_COUNT) {
            instance.work.countSteps(32);
            all.moves.add(all.movesFrom(all.get(all.moves.size())));
        }
        if (all.count() > MAX_COUNT) {
            return Optional.empty();
        }
        all.measure();
        return Optional.of(all);
    }

    int count() {
        return phases.size();
    }

    Phase get(int number) {
        return phases.get(number);
    }

    List<Move> moves(int number) {
        return moves.get(number);
    }

    /** What the agent still needs if nothing is in its way, or {@link Hold#FOREVER}. */
    int ticksToFinish(int number) {
        return ticksToFinish[number];
    }

    private int numberOf(Phase phase) {
        return numbers.computeIfAbsent(phase, unused -> {
            instance.work.context().reserve(1, BYTES_PER_PHASE);
            phases.add(phase);
            return phases.size() - 1;
        });
    }

    /** Where turning is free, the heading makes no difference. */
    private int kept(int heading) {
        return instance.rules.turnTicks() == 0 ? Headings.NONE : heading;
    }

    private List<Move> movesFrom(Phase now) {
        if (now.isDone || now.ticksLeft > 0) {
            return List.of(now.isDone ? new Move(Route.WAIT, numberOf(now)) : carryOn(now));
        }
        Trip.Leg leg = trip.legs().get(now.served);
        List<Move> choices = new ArrayList<>();
        if (leg.ticksFrom(now.node) == 0) {
            boolean isLast = now.served == trip.stops();
            boolean stays = instance.rules.stays(!trip.isIdle());
            choices.addAll(movesFrom(
                    isLast
                            ? new Phase(stays ? now.node : NONE, Headings.NONE, now.served, null, 0, true)
                            : new Phase(now.node, now.heading, now.served + 1, null, leg.dwell(), false)));
            if (isLast ? !stays : leg.dwell() == 0) {
                return choices;
            }
        }
        choices.add(new Move(Route.WAIT, numberOf(now)));
        for (LazyRoadmap.Step step : instance.roadmap.stepsFrom(now.node)) {
            int ticks = instance.rules.ticksToTurn(now.heading, step.direction()) + step.ticks();
            choices.add(carryOn(new Phase(
                    now.node, kept(Headings.after(now.heading, step.direction())), now.served, step, ticks, false)));
        }
        return choices;
    }

    /** The next tick of a dwell, a turn or a step. */
    private Move carryOn(Phase now) {
        LazyRoadmap.Step step = now.step;
        int action = step == null
                ? Route.WAIT
                : now.ticksLeft > step.ticks()
                        ? Route.TURN
                        : now.ticksLeft == step.ticks() ? step.action() : Route.CONTINUE;
        return new Move(
                action,
                numberOf(
                        step != null && now.ticksLeft == 1
                                ? new Phase(step.node(), now.heading, now.served, null, 0, false)
                                : new Phase(now.node, now.heading, now.served, step, now.ticksLeft - 1, false)));
    }

    /** Breadth-first search backward from the phases in which the agent has finished. The move into such a phase costs nothing. */
    private void measure() {
        List<IntArrayList> before =
                Stream.generate(IntArrayList::new).limit(count()).toList();
        ticksToFinish = instance.work.context().newIntsOf(count(), Hold.FOREVER);
        IntArrayDeque queue = new IntArrayDeque();
        for (int number = 0; number < count(); number++) {
            for (Move move : moves(number)) {
                before.get(move.next).add(number);
                if (get(move.next).isDone) {
                    ticksToFinish[number] = 0;
                    queue.addLast(number);
                }
            }
        }
        while (!queue.isEmpty()) {
            int later = queue.removeFirst();
            for (int earlier : before.get(later).toArray()) {
                if (ticksToFinish[earlier] == Hold.FOREVER) {
                    ticksToFinish[earlier] = ticksToFinish[later] + 1;
                    queue.addLast(earlier);
                }
            }
        }
    }

    /** The route through some phases, one for each tick, of which the last is done. */
    Route routeThrough(int[] path) {
        int ticks =
                (int) Arrays.stream(path).filter(number -> !get(number).isDone).count() - 1;
        int[] nodes = new int[ticks + 1];
        int[] actions = new int[ticks];
        int[] visitTicks = new int[trip.stops()];
        for (int tick = 0; tick <= ticks; tick++) {
            int next = path[tick + 1];
            nodes[tick] = instance.roadmap.toGraph(get(path[tick]).node);
            Arrays.fill(visitTicks, get(path[tick]).served, get(next).served, tick);
            if (tick < ticks) {
                actions[tick] = moves(path[tick]).stream()
                        .filter(move -> move.next == next)
                        .findFirst()
                        .orElseThrow()
                        .action;
            }
        }
        return new Route(nodes, actions, visitTicks, !trip.isIdle());
    }
}
