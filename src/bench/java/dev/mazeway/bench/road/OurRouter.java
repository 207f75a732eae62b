package dev.mazeway.bench.road;

import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.Parts;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import dev.mazeway.solve.matrix.Matrix;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.method.SearchJob;
import dev.mazeway.solve.table.RecentTables;
import dev.mazeway.solve.table.TablePolicy;
import dev.mazeway.solve.world.GraphWorld;
import dev.mazeway.solve.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Asks as the service does, by names, and with the graph prepared. */
final class OurRouter implements Router {
    private final Solver solver = new Solver();
    private final World.Factory world;
    private final List<Location.Named> names;

    OurRouter(Roads roads) {
        NamedGraph graph = roads.toGraph();
        world = GraphWorld.kept(graph, new RecentTables(1L << 30), TablePolicy.PREPARE);
        names = IntStream.range(0, roads.nodeCount())
                .mapToObj(node -> new Location.Named(graph.name(node)))
                .toList();
        route(0, 1);
    }

    @Override
    public double route(int from, int to) {
        Query query = Query.of(Problem.PATH, List.of(names.get(from)), List.of(names.get(to)));
        Solution solution = solver.run(new SearchJob(world, query), Budget.unlimited());
        return solution.path() == null ? -1 : solution.path().cost();
    }

    @Override
    public double[] matrix(int[] from, int[] to) {
        Query.Locations locations = new Query.Locations(named(from), named(to), List.of(), YAxis.DOWN);
        Parts<Matrix> parts =
                solver.run(new MatrixJob(world, locations, Query.Agent.PLAIN, Reach.EXACT), Budget.unlimited());
        Matrix matrix = parts.result(List.of(solver.run(parts, Budget.unlimited())));
        return Arrays.stream(matrix.costs()).flatMapToDouble(Arrays::stream).toArray();
    }

    private List<Location.Named> named(int[] nodes) {
        return Arrays.stream(nodes).mapToObj(names::get).toList();
    }
}
