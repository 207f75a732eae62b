package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.proof.JointAStar;
import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.search.memory.MemoryScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A fleet as the timed methods see it. Its memory is charged to the scope in which it is made. */
public final class TimedInstance {
    final Fleet fleet;
    final Rules rules;
    final Work work;
    final LazyRoadmap roadmap;
    final IntervalSearch search;

    /** The closures, and no agent. */
    final Reservations closures;

    private final int nodeCount;
    private final MemoryScope memory;
    private final Map<IntArrayList, TravelTimes> timesByTargets = new HashMap<>();

    public TimedInstance(Fleet fleet, int nodeCount, Work work) {
        this.fleet = fleet;
        this.rules = fleet.rules();
        this.nodeCount = nodeCount;
        this.work = work;
        this.memory = work.context().memory();
        this.roadmap = new LazyRoadmap(fleet.graph(), memory);
        this.search = new IntervalSearch(roadmap, rules, work);
        this.closures = newReservations();
    }

    int agents() {
        return fleet.agents().size();
    }

    /** The ways to place the agents, which is what the work of a joint search grows with. */
    double placements() {
        return StrictMath.pow(nodeCount, agents());
    }

    boolean isTiny() {
        return placements() <= JointAStar.TINY;
    }

    /** Reservations that have only the closures so far. */
    Reservations newReservations() {
        Reservations reservations = new Reservations(rules.clearance(), work);
        rules.closures().forEach(closure -> reserve(closure, reservations));
        return reservations;
    }

    void reserve(Hold hold, Reservations reservations) {
        int node = roadmap.fromGraph(hold.node());
        reservations.cover(roadmap.size());
        reservations.addVisit(node, hold.firstTick(), hold.lastTick(), hold.agent());
    }

    /** Every agent's trip. Those with the same target share its table. */
    List<Trip> trips() {
        Map<NodeSet, Trip.Leg> legs = new HashMap<>();
        return fleet.agents().stream()
                .map(agent -> tripOf(agent, zone -> legs.computeIfAbsent(zone, this::sharedLeg)))
                .toList();
    }

    Trip.Leg sharedLeg(NodeSet zone) {
        int[] targets = fromGraph(zone);
        return new Trip.Leg(
                targets,
                timesByTargets.computeIfAbsent(
                        IntArrayList.from(targets), key -> new TravelTimes(targets, roadmap, rules, work, memory)),
                0);
    }

    /** A trip whose tables last only as long as the present scope. */
    Trip scopedTrip(int agent) {
        return tripOf(fleet.agents().get(agent), zone -> {
            int[] targets = fromGraph(zone);
            return new Trip.Leg(
                    targets,
                    new TravelTimes(
                            targets, roadmap, rules, work, work.context().memory()),
                    0);
        });
    }

    private Trip tripOf(Agent agent, Function<NodeSet, Trip.Leg> legTo) {
        List<Trip.Leg> legs = new ArrayList<>();
        for (Agent.Stop stop : agent.stops()) {
            Trip.Leg leg = legTo.apply(stop.nodes());
            legs.add(new Trip.Leg(leg.targets(), leg.times(), stop.dwell()));
        }
        legs.add(legTo.apply(agent.goal()));
        return new Trip(roadmap.fromGraph(agent.start()), agent.heading(), legs, false);
    }

    private int[] fromGraph(NodeSet zone) {
        return Arrays.stream(zone.nodes()).map(roadmap::fromGraph).toArray();
    }

    /** The quickest route of an agent that has the floor to itself, if there is any. */
    Optional<Route> alone(Trip trip) {
        return search.quickest(trip, closures);
    }
}
