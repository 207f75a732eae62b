package dev.mazeway.format;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Reads a maze or a graph, or refuses it with readings that are known to work. Each candidate is tried. One that only leads to another
 * ambiguity is combined with the candidates for that, so the caller never meets a second refusal.
 */
public final class Readings<T> {
    /** A maze in the form in which it was sent. It may throw an {@link Ambiguity}. */
    public interface Source {
        Maze read(ReadOptions options);
    }

    private static final int MAX_READINGS = 10;

    /** The cells that all trials together may read, and the bounds on their number. */
    private static final long CELLS_TRIED = 32_000_000;

    private static final int MIN_TRIALS = 8;
    private static final int MAX_TRIALS = 40;

    /** A candidate may combine several. Its rank is the sum of their positions in their lists, and the lowest is tried first. */
    private record Trial(Candidate candidate, int rank, int depth, int number) {}

    private final Function<ReadOptions, T> source;
    private final ReadOptions own;
    private final Predicate<T> isWanted;
    private final ToLongFunction<T> cellsRead;
    private final PriorityQueue<Trial> trials = new PriorityQueue<>(Comparator.comparingInt(Trial::rank)
            .thenComparingInt(trial -> -trial.depth())
            .thenComparingInt(Trial::number));
    private final Set<ReadOptions> seen = new HashSet<>();
    private final List<Refusal.Reading> unwanted = new ArrayList<>();

    /** What else is unclear under the likeliest candidates. */
    private final List<Refusal> furtherDoubts = new ArrayList<>();

    private Readings(
            Function<ReadOptions, T> source, ReadOptions own, Predicate<T> isWanted, ToLongFunction<T> cellsRead) {
        this.source = source;
        this.own = own;
        this.isWanted = isWanted;
        this.cellsRead = cellsRead;
    }

    public static Maze read(Source source, ReadOptions options) {
        return read(source, options, maze -> true);
    }

    /** Offers the readings that suit the rest of the request or, if none does, all of them. */
    public static Maze read(Source source, ReadOptions options, Predicate<Maze> suits) {
        return new Readings<>(source::read, options, suits, Maze::cellCount).readOrRefuse();
    }

    /** Reads something other than a maze. Each trial counts as reading so many cells. */
    public static <T> T read(Function<ReadOptions, T> source, ReadOptions options, long cells) {
        return new Readings<>(source, options, read -> true, read -> cells).readOrRefuse();
    }

    private T readOrRefuse() {
        try {
            return source.apply(own);
        } catch (Ambiguity unclear) {
            List<Refusal.Reading> suited = tryOut(unclear.candidates());
            Refusal refusal = unclear.refusal()
                    .offering(
                            suited.isEmpty()
                                    ? unwanted.stream().limit(MAX_READINGS).toList()
                                    : suited);
            for (Refusal doubt : furtherDoubts) {
                // A doubt that is named already comes again with other places, once some lines are skipped.
                if (!refusal.detail().contains(doubt.detail().split("[:.] ", 2)[0])) {
                    refusal = refusal.adding(doubt);
                }
            }
            throw refusal;
        }
    }

    /** The readings that follow from a candidate and give a maze that is wanted. */
    public static List<Refusal.Reading> find(
            Source source, ReadOptions options, Candidate candidate, Predicate<Maze> isWanted) {
        return new Readings<>(source::read, options, isWanted, Maze::cellCount).tryOut(List.of(candidate));
    }

    private List<Refusal.Reading> tryOut(List<Candidate> candidates) {
        List<Refusal.Reading> readings = new ArrayList<>();
        enqueue(candidates, 0, 0);
        long allowed = MAX_TRIALS;
        for (int tried = 0; tried < allowed && !trials.isEmpty() && readings.size() < MAX_READINGS; tried++) {
            Trial trial = trials.remove();
            Candidate candidate = trial.candidate();
            try {
                T read = source.apply(own.with(candidate.options()));
                allowed = Math.min(allowed, Math.max(MIN_TRIALS, CELLS_TRIED / cellsRead.applyAsLong(read)));
                (isWanted.test(read) ? readings : unwanted)
                        .add(new Refusal.Reading(
                                candidate.description(), candidate.options().byName()));
            } catch (Ambiguity unclear) {
                if (!candidate.isUnlikely()) {
                    noteDoubt(trial, unclear.refusal());
                    enqueue(
                            unclear.candidates().stream().map(candidate::and).toList(),
                            trial.rank(),
                            trial.depth() + 1);
                }
            } catch (Refusal refusal) {
                if (refusal.code() == Refusal.Code.BUSY) {
                    throw refusal;
                }
                noteDoubt(trial, refusal);
            }
        }
        return readings;
    }

    private void noteDoubt(Trial trial, Refusal refusal) {
        if (trial.rank() == 0 && !trial.candidate().isUnlikely() && refusal.code() != Refusal.Code.INVALID_FIELD) {
            furtherDoubts.add(refusal);
        }
    }

    private void enqueue(List<Candidate> candidates, int rank, int depth) {
        for (int place = 0; place < candidates.size(); place++) {
            if (seen.add(candidates.get(place).options())) {
                trials.add(new Trial(candidates.get(place), rank + place, depth, seen.size()));
            }
        }
    }
}
