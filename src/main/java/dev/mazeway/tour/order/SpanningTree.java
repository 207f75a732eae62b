package dev.mazeway.tour.order;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A minimum spanning tree of a complete graph, by Prim's algorithm in quadratic time. */
public record SpanningTree(double weight, int[] degrees) {
    public interface Edges {
        double weight(int a, int b);
    }

    public static SpanningTree of(int nodes, Edges edges) {
        int[] degrees = new int[nodes];
        int[] outside = IntStream.range(0, nodes).toArray();
        int[] nearestInside = new int[nodes];
        double[] gap = new double[nodes];
        Arrays.fill(gap, Double.POSITIVE_INFINITY);
        double weight = 0;
        int newest = nodes - 1;
        for (int left = nodes - 1; left > 0; left--) {
            int nearest = 0;
            for (int i = 0; i < left; i++) {
                int node = outside[i];
                double edge = edges.weight(newest, node);
                if (edge < gap[node]) {
                    gap[node] = edge;
                    nearestInside[node] = newest;
                }
                nearest = gap[node] < gap[outside[nearest]] ? i : nearest;
            }
            newest = outside[nearest];
            outside[nearest] = outside[left - 1];
            weight += gap[newest];
            degrees[newest]++;
            degrees[nearestInside[newest]]++;
        }
        return new SpanningTree(weight, degrees);
    }
}
