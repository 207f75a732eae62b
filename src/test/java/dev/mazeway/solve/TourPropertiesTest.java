package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.PlainTours;
import dev.mazeway.Puzzles;
import dev.mazeway.maze.Refusal;
import dev.mazeway.oracle.BruteForce;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.tour.TourHeuristics;
import dev.mazeway.tour.TourProblem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;

/** Tours of a few goals, against the oracle. */
@Domain(Puzzles.class)
@Domain(DomainContext.Global.class)
class TourPropertiesTest {
    private static final List<Algorithm> LEAST_COST = List.of(Algorithm.AUTO, Algorithm.UCS, Algorithm.ASTAR);
    private static final List<Algorithm> COMPLETE = List.of(
            Algorithm.AUTO,
            Algorithm.UCS,
            Algorithm.ASTAR,
            Algorithm.BFS,
            Algorithm.DFS,
            Algorithm.IDS,
            Algorithm.GREEDY);

    @Property(tries = 400)
    void everyAlgorithmFindsATourIfThereIsOne(@ForAll RandomQuests quests, @ForAll Simplify simplify) {
        Quest quest = quests.smallTour();
        Optional<Double> least = quest.leastCost();
        Set<Cell> inReach = quest.puzzle().costs().keySet();
        List<Cell> outOfReach = quest.goals().stream()
                .filter(goal -> inReach.stream().noneMatch(cell -> quest.reaches(cell, goal)))
                .toList();
        Trial trial = new Trial(quest).simplify(simplify).offset(-3, 2);
        for (Algorithm algorithm : COMPLETE) {
            Trial.Result result = trial.run(algorithm);
            Checks.assertSound(result, least);
            Checks.assertVisits(result);
            Checks.assertWaypoints(result, simplify);
            assertThat(result.cells(result.solution().unreachableGoals().stream()
                            .mapToInt(Solution.Goal::node)
                            .toArray()))
                    .isEqualTo(outOfReach);
            if (LEAST_COST.contains(algorithm)) {
                assertThat(result.solution().optimal()).isEqualTo(least.isPresent());
            }
        }
        Checks.assertSound(trial.heuristic(HeuristicType.FARTHEST).run(Algorithm.ASTAR), least);
        Checks.assertSound(trial.heuristic(HeuristicType.ZERO).run(Algorithm.ASTAR), least);
        quest.fewestSteps().ifPresent(fewest -> {
            assertThat(trial.run(Algorithm.BFS).steps()).isEqualTo(fewest);
            assertThat(trial.depthLimit(fewest).run(Algorithm.DLS).steps()).isEqualTo(fewest);
        });
    }

    @Property(tries = 100)
    void autoCostsWhatTheBestOfAllOrdersCosts(@ForAll RandomQuests quests) {
        Quest quest = quests.tour(8, 6, 0);
        Optional<Double> least = new BruteForce(quest).leastCost();
        Trial.Result result = new Trial(quest).run(Algorithm.AUTO);
        Checks.assertSound(result, least);
        assertThat(result.solution().optimal()).isEqualTo(least.isPresent());
    }

    @Property(tries = 300)
    void closestGoalAlwaysWalksToTheNearestGoalLeft(@ForAll RandomQuests quests) {
        Quest quest = quests.smallTour();
        Trial.Result result;
        try {
            result = new Trial(quest).run(Algorithm.CLOSEST_GOAL);
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(Refusal.Code.UNSUPPORTED);
            assertThat(quest.world().cells()).anyMatch(quest.world()::isOneWay);
            return;
        }
        Checks.assertSound(result, quest.leastCost());
        Checks.assertVisits(result);
        assertThat(result.solution().optimal()).isFalse();
        List<Solution.Visit> visits = result.solution().visits();
        for (int i = 0, from = 0; i < visits.size(); from = visits.get(i++).step()) {
            List<Cell> left = result.cells(
                    visits.stream().skip(i).mapToInt(Solution.Visit::goal).toArray());
            Quest leg = Quest.of(
                    new Puzzle(quest.world(), List.of(result.path().get(from)), left), Quest.Kind.PATH, quest.radius());
            List<String> actions =
                    result.solution().actions().subList(from, visits.get(i).step());
            assertThat(leg.replay(leg.starts().get(0), actions).cost())
                    .isCloseTo(leg.leastCost().orElseThrow(), Checks.ROUNDING);
        }
    }

    @Property(tries = 400)
    void everyHeuristicIsConsistent(@ForAll RandomQuests quests) {
        Quest quest = quests.smallTour();
        ResolvedQuery resolved = new Trial(quest).resolved();
        SearchContext context = new SearchContext(Budget.unlimited());
        TourProblem problem = new TourProblem(
                PlainTours.spec(resolved.starts()[0], resolved.zones(), quest.kind() == Quest.Kind.CLOSED_TOUR),
                context);
        TourHeuristics heuristics = new TourHeuristics(problem, context);
        for (Heuristic heuristic : List.<Heuristic>of(heuristics::spanningTree, heuristics::farthest)) {
            assertConsistent(heuristic, problem);
            if (quest.goals().size() == 1 && quest.radius() == 0) {
                assertThat(heuristic.estimate(problem.initialStates()[0]))
                        .isCloseTo(quest.leastCost().orElse(Double.POSITIVE_INFINITY), Checks.ROUNDING);
            }
        }
    }

    @Property(tries = 200)
    void tooLittleMemoryIsSaidSoAndEnoughGivesTheRightTour(@ForAll RandomQuests quests) {
        Quest quest = quests.smallTour();
        Optional<Double> least = quest.leastCost();
        for (Algorithm algorithm : COMPLETE) {
            Checks.assertSound(Checks.withLeastMemory(new Trial(quest), algorithm), least);
        }
    }

    private static void assertConsistent(Heuristic heuristic, TourProblem problem) {
        Deque<Long> waiting = new ArrayDeque<>(List.of(problem.initialStates()[0]));
        Set<Long> seen = new HashSet<>(waiting);
        Successors successors = new Successors();
        while (!waiting.isEmpty()) {
            long state = waiting.remove();
            double least = problem.isGoal(state) ? 0 : Double.POSITIVE_INFINITY;
            successors.load(problem, state);
            for (int i = 0; i < successors.count(); i++) {
                least = Math.min(least, successors.stepCost(i) + heuristic.estimate(successors.state(i)));
                if (seen.add(successors.state(i))) {
                    waiting.add(successors.state(i));
                }
            }
            assertThat(heuristic.estimate(state)).isBetween(0.0, least + 1e-9);
        }
    }
}
