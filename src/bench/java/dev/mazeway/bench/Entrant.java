package dev.mazeway.bench;

import dev.mazeway.maze.Movement;
import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solver;

/** The rows of the table. */
public enum Entrant {
    GDX("gdx-ai A*"),
    ASTAR("`astar`");

    final String label;

    Entrant(String label) {
        this.label = label;
    }

    Pathfinder on(Course course, Movement movement) {
        return switch (this) {
            case GDX -> new GdxAStar(course.text(), movement);
            case ASTAR -> inProcess(new PreparedMaze(course.maze()), movement, Algorithm.ASTAR);
        };
    }

    static Pathfinder inProcess(PreparedMaze maze, Movement movement, Algorithm algorithm) {
        Solver solver = new Solver();
        return trip -> {
            Query query =
                    Query.between(trip.start(), trip.goal()).moving(movement).by(algorithm);
            Route route = solver.solve(maze, query, Budget.unlimited()).route();
            return route == null ? Double.POSITIVE_INFINITY : route.cost();
        };
    }
}
