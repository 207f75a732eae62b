package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.List;

/** The square that an agent covers. It reaches right, and up the page or down it. */
public record Body(int size, boolean yIsUp) {
    List<Cell> cellsAt(Cell position) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                cells.add(new Cell(position.x() + i, position.y() + (yIsUp ? -j : j)));
            }
        }
        return cells;
    }
}
