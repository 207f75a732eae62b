package dev.mazeway.bench;

import dev.mazeway.graph.Path;
import dev.mazeway.grid.Movement;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solver;

/** The rows of the table. */
public enum Entrant {
    GDX("gdx-ai A*"),
    ASTAR("`astar`"),
    AUTO("`auto`, nothing prepared"),
    KEPT("`auto`, kept maze"),
    HTTP_BY_ID("HTTP request by `mazeId`"),
    HTTP_INLINE("HTTP request, layout inline");

    final String label;

    Entrant(String label) {
        this.label = label;
    }

    boolean isOverHttp() {
        return this == HTTP_BY_ID || this == HTTP_INLINE;
    }

    Pathfinder on(Course course, Movement movement) {
        return switch (this) {
            case GDX -> new GdxAStar(course.text(), movement);
            case ASTAR -> inProcess(new PreparedMaze(course.maze()), movement, Algorithm.ASTAR);
            case AUTO -> inProcess(new PreparedMaze(course.maze()), movement, Algorithm.AUTO);
            case KEPT -> inProcess(PreparedMaze.forManySearches(course.maze()), movement, Algorithm.AUTO);
            case HTTP_BY_ID -> Server.shared().pathfinder(Server.shared().keep(course) + ",\"prepare\":true", movement);
            case HTTP_INLINE -> Server.shared().pathfinder(Server.layoutField(course), movement);
        };
    }

    static Pathfinder inProcess(PreparedMaze maze, Movement movement, Algorithm algorithm) {
        Solver solver = new Solver();
        return trip -> {
            Query query =
                    Query.between(trip.start(), trip.goal()).moving(movement).by(algorithm);
            Path route = solver.solve(maze, query, Budget.unlimited()).path();
            return route == null ? Double.POSITIVE_INFINITY : route.cost();
        };
    }
}
