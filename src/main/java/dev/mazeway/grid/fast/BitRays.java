package dev.mazeway.grid.fast;

import dev.mazeway.grid.Grid;
import org.jspecify.annotations.Nullable;

/** Rays read from wall bits. They can also stop at cells that matter to one request only. */
record BitRays(Grid grid, WallBits walls, @Nullable ExtraStops extra) implements Rays {
    @Override
    public int scan(int cell, int column, int row, int direction) {
        int ray = walls.scan(column, row, direction);
        if (extra == null) {
            return ray;
        }
        return (grid.moves(cell) & (1 << direction)) == 0 ? 0 : extra.shorten(ray, column, row, direction);
    }

    @Override
    public int primary(int cell, int column, int row, int direction) {
        if (extra != null) {
            return (grid.moves(cell) >> direction) & 1;
        }
        int dx = StepUnits.DX[direction];
        int dy = StepUnits.DY[direction];
        int stride = grid.offset(direction);
        int steps = 0;
        while (((grid.moves(cell + steps * stride) >> direction) & 1) != 0) {
            steps++;
            if (walls.scanFindsJumpPoint(column + steps * dx, row + steps * dy, dx, dy)) {
                return steps;
            }
        }
        return -steps;
    }
}
