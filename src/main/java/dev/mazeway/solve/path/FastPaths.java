package dev.mazeway.solve.path;

import dev.mazeway.graph.Landmarks;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.Method;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.StepReader;
import dev.mazeway.solve.world.FastSearches.PathSearch;
import dev.mazeway.solve.world.World;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The searches that find some paths faster than the textbook's loops do. This is what {@code auto} tries, fastest first. */
public final class FastPaths {
    /** These change only the graph and the nodes that end a search. */
    private static final Set<Feature> OF_ALL = EnumSet.of(Feature.BESIDE, Feature.NO_EXIT);

    private static final Set<Feature> FROM_STARTS = EnumSet.of(Feature.SEVERAL_STARTS);
    private static final Set<Feature> OF_COMPONENTS =
            EnumSet.of(Feature.SEVERAL_STARTS, Feature.MANY_GOALS, Feature.TURN_COST);
    private static final Set<Feature> OF_LANDMARKS = EnumSet.of(Feature.SEVERAL_STARTS, Feature.TURN_COST);
    private static final Set<Feature> OF_A_STAR = EnumSet.of(Feature.SEVERAL_STARTS, Feature.PATH_HEURISTIC);
    private static final Set<Feature> OF_NAMED_A_STAR =
            EnumSet.of(Feature.SEVERAL_STARTS, Feature.PATH_HEURISTIC, Feature.STEPS);

    private final ResolvedQuery query;
    private final World world;
    private final int[] starts;
    private final int[] goals;

    private FastPaths(ResolvedQuery query) {
        this.query = query;
        this.world = query.world();
        this.starts = query.starts();
        this.goals = query.targets();
    }

    /** The first search that applies. One that does not apply builds no table. */
    public static Optional<Method.Search> find(ResolvedQuery query) {
        if (query.objective().isTour() || query.features().contains(Feature.GOAL_RADIUS)) {
            return Optional.empty();
        }
        FastPaths paths = new FastPaths(query);
        return switch (query.strategy().algorithm()) {
            case AUTO ->
                paths.hubLabels()
                        .or(paths::components)
                        .or(paths::jumpPoints)
                        .or(paths::hierarchy)
                        .map(FastPaths::running)
                        .or(paths::guidedAStar);
            case ASTAR -> paths.aStar(OF_NAMED_A_STAR, null).map(paths::withSteps);
            default -> Optional.empty();
        };
    }

    static Method.Search running(PathSearch fast) {
        return (context, solution) -> {
            solution.name(fast.algorithm(), fast.heuristic());
            fast.search().apply(context).ifPresent(path -> solution.found(path, true));
        };
    }

    /** The fast code records its own steps, since the textbook's loop would break its ties in another way. */
    private Method.Search withSteps(PathSearch aStar) {
        if (!query.features().contains(Feature.STEPS)) {
            return running(aStar);
        }
        return (context, solution) -> {
            solution.configure(
                    world.pathProblem(starts, new NodeSet(goals)),
                    new StepReader(Algorithm.ASTAR, state -> (int) state, state -> null, 1),
                    () -> world.estimate(query.strategy(), goals).toward().apply(goals));
            running(aStar).run(context, solution);
            if (solution.path != null) {
                solution.visitGoal(solution.path.end());
            }
        };
    }

    private boolean asksOnly(Set<Feature> supported) {
        for (Feature feature : query.features()) {
            if (!supported.contains(feature) && !OF_ALL.contains(feature)) {
                return false;
            }
        }
        return true;
    }

    private Optional<PathSearch> hubLabels() {
        return asksOnly(OF_ALL) && goals.length == 1
                ? world.fastSearches().hubLabels(starts[0], goals[0])
                : Optional.empty();
    }

    /** Answers "unreachable" without a search, when no start shares a component with a goal. */
    private Optional<PathSearch> components() {
        return asksOnly(OF_COMPONENTS)
                ? world.tables()
                        .components()
                        .filter(components -> !components.mayJoin(starts, goals))
                        .map(components -> new PathSearch("regions", null, context -> Optional.empty()))
                : Optional.empty();
    }

    private Optional<PathSearch> jumpPoints() {
        return asksOnly(JumpPointMethod.FEATURES)
                ? world.fastSearches().jumpPoints(starts, goals, false)
                : Optional.empty();
    }

    private Optional<PathSearch> hierarchy() {
        return asksOnly(FROM_STARTS) && !world.hasBlockedNodes()
                ? world.tables()
                        .hierarchy()
                        .filter(ContractionHierarchy::beatsAStar)
                        .map(table -> new PathSearch(
                                "contraction_hierarchy",
                                null,
                                context -> table.path(world.graph(), starts, goals, context)))
                : Optional.empty();
    }

    /** A* with landmarks if there are any. */
    private Optional<Method.Search> guidedAStar() {
        Optional<Landmarks> landmarks = asksOnly(OF_LANDMARKS) && Landmarks.canGuide(goals)
                ? world.tables().landmarks()
                : Optional.empty();
        return aStar(OF_A_STAR, landmarks.orElse(null))
                .map(FastPaths::running)
                .or(() -> landmarks.map(table -> new TextbookPathMethod(Algorithm.AUTO).prepare(query, table)));
    }

    private Optional<PathSearch> aStar(Set<Feature> supported, @Nullable Landmarks landmarks) {
        return asksOnly(supported) && goals.length == 1
                ? world.fastSearches().aStar(query.query(), starts, goals[0], landmarks)
                : Optional.empty();
    }
}
