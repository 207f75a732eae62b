package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shelves to be picked from beside them, in a warehouse whose aisles are mostly one-way. All steps cost 1. */
public record PickList(Quest quest) {
    private record State(Cell cell, long picked) {}

    /** Two blocks of racks that are one or two cells deep, with cross aisles above, between and below. */
    public static PickList random(long seed, int fewestShelves, int mostShelves) {
        Random random = new Random(seed);
        int shelves = random.nextInt(fewestShelves, mostShelves + 1);
        String rack = "#".repeat(1 + random.nextInt(2));
        boolean alternates = random.nextInt(3) > 0;
        String aisles = IntStream.range(0, random.nextInt(4, 8))
                .mapToObj(aisle -> "^v"
                        .substring(alternates ? aisle % 2 : random.nextInt(2))
                        .substring(0, 1))
                .collect(Collectors.joining(rack));
        int length = random.nextInt(3, 12) + shelves / 6;
        List<String> rows = new ArrayList<>(Collections.nCopies(2 * length + 3, aisles));
        IntStream.of(0, length + 1, 2 * length + 2).forEach(y -> rows.set(y, ".".repeat(aisles.length())));
        World world = World.of(rows.toArray(String[]::new)).withExits(RandomQuests.EXITS);
        List<Cell> racks = new ArrayList<>(
                world.cells().stream().filter(cell -> !world.isOpen(cell)).toList());
        Collections.shuffle(racks, random);
        Puzzle puzzle = new Puzzle(world, List.of(new Cell(0, rows.size() - 1)), racks.subList(0, shelves));
        return new PickList(Quest.of(puzzle, random.nextBoolean() ? Quest.Kind.OPEN_TOUR : Quest.Kind.CLOSED_TOUR, 1));
    }

    /** By breadth-first search over the cell and the shelves picked, which one-way aisles keep to few combinations. */
    public OptionalInt fewestSteps() {
        Map<Cell, Long> picksAt = new HashMap<>();
        Map<Cell, List<Cell>> neighbours = new HashMap<>();
        for (Cell cell : quest.world().openCells()) {
            picksAt.put(
                    cell,
                    IntStream.range(0, quest.goals().size())
                            .filter(shelf -> quest.reaches(cell, quest.goals().get(shelf)))
                            .mapToLong(shelf -> 1L << shelf)
                            .sum());
            neighbours.put(
                    cell, quest.world().moves(cell).stream().map(cell::after).toList());
        }
        Cell start = quest.starts().get(0);
        long all = (1L << quest.goals().size()) - 1;
        List<State> layer = List.of(new State(start, picksAt.get(start)));
        Set<State> seen = new HashSet<>(layer);
        for (int steps = 0; !layer.isEmpty(); steps++) {
            List<State> next = new ArrayList<>();
            for (State state : layer) {
                if (state.picked == all && (quest.kind() == Quest.Kind.OPEN_TOUR || state.cell.equals(start))) {
                    return OptionalInt.of(steps);
                }
                neighbours.get(state.cell).stream()
                        .map(cell -> new State(cell, state.picked | picksAt.get(cell)))
                        .filter(seen::add)
                        .forEach(next::add);
            }
            layer = next;
        }
        return OptionalInt.empty();
    }
}
