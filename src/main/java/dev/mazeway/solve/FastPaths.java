package dev.mazeway.solve;

import dev.mazeway.jump.JumpPointSearch;
import dev.mazeway.jump.JumpTable;
import dev.mazeway.jump.Landmarks;
import dev.mazeway.jump.Regions;
import dev.mazeway.jump.WallBits;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Names;
import org.jspecify.annotations.Nullable;

/** Chooses the fastest exact method for {@code auto}, and runs {@code jps}. */
final class FastPaths {
    private static final String LANDMARKS = "landmarks";

    private final Scene scene;
    private final Query query;
    private final Tables tables;

    FastPaths(Scene scene, Query query, Tables tables) {
        this.scene = scene;
        this.query = query;
        this.tables = tables;
    }

    /** By name, it leans only on tables that change no count. */
    Plan jumpPoints() {
        return jumpPoints(null);
    }

    Plan automatic() {
        PathPlanner aStar = new PathPlanner(scene, query.by(Algorithm.ASTAR));
        // The tables measure to the goals themselves, and a partial path needs the search to see all that it can reach.
        if (!query.objective().isPlainPath()) {
            return aStar.plan();
        }
        Regions regions = tables.regions().orElse(null);
        if (regions != null && !regions.mayJoin(scene.starts(), scene.goalCells())) {
            return new Plan(new Solution.Ran(Problem.PATH, "regions", null), context -> Finding.UNREACHABLE);
        }
        Landmarks landmarks =
                Landmarks.canGuide(scene.goals()) ? tables.landmarks().orElse(null) : null;
        if (query.agent().turning().isFree() && JumpPointSearch.canSearch(scene.grid())) {
            return jumpPoints(landmarks);
        }
        return landmarks == null ? aStar.plan() : aStar.alsoGuidedBy(LANDMARKS, landmarks.heuristic(scene.goalCells()));
    }

    private Plan jumpPoints(@Nullable Landmarks landmarks) {
        WallBits walls = tables.wallBits();
        JumpTable table =
                JumpPointSearch.canUseTable(scene.goals()) ? tables.jumpTable().orElse(null) : null;
        JumpPointSearch.Aids aids = new JumpPointSearch.Aids(walls, table, landmarks);
        Movement movement = scene.grid().movement();
        Solution.Ran ran = new Solution.Ran(
                Problem.PATH,
                movement.hasDiagonals() ? "jps" : "jps4",
                landmarks != null ? LANDMARKS : Names.of(Estimate.tightest(movement)));
        return new Plan(
                ran, context -> Finding.of(JumpPointSearch.search(scene.starts(), scene.goals(), aids, context), true));
    }
}
