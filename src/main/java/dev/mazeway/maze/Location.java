package dev.mazeway.maze;

/** Where a caller means: a point, or the name of a maze's place or a graph's node. */
public sealed interface Location permits Point, Location.Named {

    record Named(String name) implements Location {
        @Override
        public String toString() {
            return Refusal.quote(name);
        }
    }
}
