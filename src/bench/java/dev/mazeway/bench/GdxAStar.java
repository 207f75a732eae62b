package dev.mazeway.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Point;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The peer: gdx-ai's indexed A*, on a graph that is built beforehand, with the tightest heuristic. */
final class GdxAStar implements Pathfinder, IndexedGraph<GdxAStar.Node> {
    private static final float SQRT_2 = (float) Math.sqrt(2);

    static final class Node {
        final int x;
        final int y;
        final Array<Connection<Node>> edges = new Array<>(8);
        final int cost;
        boolean isOpen = true;

        Node(int x, int y, int cost) {
            this.x = x;
            this.y = y;
            this.cost = cost;
        }
    }

    private record Edge(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private final int width;
    private final int height;
    private final Node[] nodes;
    private final float diagonalSaving;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();

    GdxAStar(String map, Movement movement) {
        List<String> rows = map.lines().skip(4).filter(row -> !row.isEmpty()).toList();
        width = rows.get(0).length();
        height = rows.size();
        nodes = new Node[width * height];
        for (int index = 0; index < nodes.length; index++) {
            int cost = Course.costOf(rows.get(index / width).charAt(index % width));
            if (cost > 0) {
                nodes[index] = new Node(index % width, index / width, cost);
            }
        }
        Arrays.stream(nodes).filter(Objects::nonNull).forEach(node -> connect(node, movement));
        diagonalSaving = movement.hasDiagonals() ? 2 - SQRT_2 : 0;
        finder = new IndexedAStarPathFinder<>(this);
    }

    /** Opens or closes cells in place, and connects the nodes around them anew. It needs a map that began all open. */
    void patch(Map<Point, Boolean> cells, Movement movement) {
        Set<Node> affected = new HashSet<>();
        cells.forEach((point, isOpen) -> {
            node(point).isOpen = isOpen;
            for (int y = Math.max(0, point.y() - 1); y <= Math.min(height - 1, point.y() + 1); y++) {
                for (int x = Math.max(0, point.x() - 1); x <= Math.min(width - 1, point.x() + 1); x++) {
                    affected.add(nodes[y * width + x]);
                }
            }
        });
        affected.forEach(node -> {
            node.edges.clear();
            connect(node, movement);
        });
    }

    private void connect(Node from, Movement movement) {
        for (Direction step : Direction.values()) {
            int x = from.x + step.dx();
            int y = from.y + step.dy();
            if (isOpen(x, y)
                    && isOpen(x, from.y)
                    && isOpen(from.x, y)
                    && (movement.hasDiagonals() || !step.isDiagonal())) {
                Node to = nodes[y * width + x];
                from.edges.add(new Edge(from, to, to.cost * (step.isDiagonal() ? SQRT_2 : 1)));
            }
        }
    }

    private boolean isOpen(int x, int y) {
        return x >= 0
                && x < width
                && y >= 0
                && y < height
                && nodes[y * width + x] != null
                && nodes[y * width + x].isOpen;
    }

    @Override
    public double cost(Course.Trip trip) {
        path.clear();
        if (!finder.searchConnectionPath(node(trip.start()), node(trip.goal()), this::estimate, path)) {
            return Double.POSITIVE_INFINITY;
        }
        double cost = 0;
        for (int i = 0; i < path.getCount(); i++) {
            cost += path.get(i).getCost();
        }
        return cost;
    }

    private float estimate(Node from, Node to) {
        int columns = Math.abs(from.x - to.x);
        int rows = Math.abs(from.y - to.y);
        return columns + rows - diagonalSaving * Math.min(columns, rows);
    }

    private Node node(Point point) {
        return nodes[point.y() * width + point.x()];
    }

    @Override
    public int getIndex(Node node) {
        return node.y * width + node.x;
    }

    @Override
    public int getNodeCount() {
        return nodes.length;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node from) {
        return from.edges;
    }
}
