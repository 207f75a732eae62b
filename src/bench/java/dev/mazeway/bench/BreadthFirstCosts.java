package dev.mazeway.bench;

import com.carrotsearch.hppc.IntArrayDeque;
import dev.mazeway.maze.Point;
import java.util.List;

/** The least costs with four moves, which scenario files do not list. It shares no code with the product. */
final class BreadthFirstCosts implements Pathfinder {
    private final String cells;
    private final int stride;

    BreadthFirstCosts(String map) {
        List<String> rows = map.lines().skip(4).toList();
        stride = rows.get(0).length() + 1;
        cells = String.join("@", rows);
    }

    @Override
    public double cost(Course.Trip trip) {
        int[] visitedAt = new int[cells.length()];
        IntArrayDeque queue = IntArrayDeque.from(index(trip.start()));
        visitedAt[index(trip.start())] = 1;
        while (!queue.isEmpty()) {
            int cell = queue.removeFirst();
            if (cell == index(trip.goal())) {
                return visitedAt[cell] - 1;
            }
            for (int next : new int[] {cell - stride, cell + stride, cell - 1, cell + 1}) {
                if (next >= 0
                        && next < visitedAt.length
                        && visitedAt[next] == 0
                        && ".GS".indexOf(cells.charAt(next)) >= 0) {
                    visitedAt[next] = visitedAt[cell] + 1;
                    queue.addLast(next);
                }
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private int index(Point point) {
        return point.y() * stride + point.x();
    }
}
