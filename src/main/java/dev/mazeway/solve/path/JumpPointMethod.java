package dev.mazeway.solve.path;

import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.Method;
import dev.mazeway.solve.method.ResolvedQuery;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Jump point search, for a caller who names it. */
public record JumpPointMethod() implements Method {
    static final Set<Feature> FEATURES = EnumSet.of(Feature.SEVERAL_STARTS, Feature.MANY_GOALS);

    @Override
    public Set<Feature> features() {
        return FEATURES;
    }

    @Override
    public Optional<String> whyNot(ResolvedQuery query) {
        return Method.super.whyNot(query).or(() -> query.world().fastSearches().whyNoJumpPoints(true));
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        return FastPaths.running(query.world()
                .fastSearches()
                .jumpPoints(query.starts(), query.targets(), true)
                .orElseThrow());
    }
}
