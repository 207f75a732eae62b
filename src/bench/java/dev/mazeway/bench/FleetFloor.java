package dev.mazeway.bench;

import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.search.StepConsumer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Moving AI map as a graph with four moves.
 *
 * @param oneWayAisles whether aisles that are one cell wide and run along a row go east and west by turns
 */
record FleetFloor(List<String> rows, boolean oneWayAisles) implements Graph {
    private static final int HEADER_LINES = 4;
    private static final int[] DX = {0, 0, 1, -1};
    private static final int[] DY = {-1, 1, 0, 0};

    int node(int x, int y) {
        return y * width() + x;
    }

    static FleetFloor read(java.nio.file.Path map) throws IOException {
        List<String> lines = Files.readAllLines(map);
        return new FleetFloor(lines.subList(HEADER_LINES, lines.size()), false);
    }

    TickGraph ticks() {
        return new TickGraph(this, 1, new NodeSet(), true);
    }

    Fleet fleet(int[] starts, int[] goals, Rules rules) {
        return new Fleet(
                ticks(),
                IntStream.range(0, starts.length)
                        .mapToObj(agent -> Agent.between(starts[agent], goals[agent]))
                        .toList(),
                false,
                rules);
    }

    Fleet squad(int[] starts, int[] goals) {
        NodeSet shared = new NodeSet(goals);
        List<Agent> agents = Arrays.stream(starts)
                .mapToObj(start -> new Agent(start, Headings.NONE, List.of(), shared))
                .toList();
        return new Fleet(ticks(), agents, true, new Rules(AtGoal.STAY, true));
    }

    int[] openNodes() {
        return IntStream.range(0, nodeCount())
                .filter(node -> isOpen(node % width(), node / width()))
                .toArray();
    }

    private int width() {
        return rows.get(0).length();
    }

    private boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < rows.size() && rows.get(y).charAt(x) == '.';
    }

    private boolean hasEdge(int x, int y, int move) {
        int toX = x + DX[move];
        boolean wrongWay = oneWayAisles && DX[move] == (y % 2 == 0 ? 1 : -1) && (isAisle(x, y) || isAisle(toX, y));
        return isOpen(x, y) && isOpen(toX, y + DY[move]) && !wrongWay;
    }

    private boolean isAisle(int x, int y) {
        return !isOpen(x, y - 1) && !isOpen(x, y + 1);
    }

    @Override
    public int nodeCount() {
        return width() * rows.size();
    }

    @Override
    public void outgoing(int node, StepConsumer out) {
        for (int move = 0; move < DX.length; move++) {
            if (hasEdge(node % width(), node / width(), move)) {
                out.add(node + node(DX[move], DY[move]), move, 1);
            }
        }
    }

    @Override
    public void incoming(int node, StepConsumer out) {
        for (int move = 0; move < DX.length; move++) {
            if (hasEdge(node % width() - DX[move], node / width() - DY[move], move)) {
                out.add(node - node(DX[move], DY[move]), move, 1);
            }
        }
    }

    @Override
    public double minEdgeCost() {
        return 1;
    }

    @Override
    public double maxEdgeCost() {
        return 1;
    }

    @Override
    public Path path(int[] nodes, int[] actions) {
        throw new UnsupportedOperationException("A fleet's plan has only nodes");
    }
}
