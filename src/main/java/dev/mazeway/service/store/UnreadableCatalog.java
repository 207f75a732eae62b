package dev.mazeway.service.store;

import java.nio.file.Path;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Stops the start, since a maze that is silently missing would surface only as some caller's 404. */
final class UnreadableCatalog extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnreadableCatalog(Path file, String cause) {
        super("The catalog's " + file + " cannot be read. " + cause);
    }

    /** Prints the message in place of a stack trace. It is registered in spring.factories. */
    static final class Analyzer extends AbstractFailureAnalyzer<UnreadableCatalog> {
        @Override
        protected FailureAnalysis analyze(Throwable root, UnreadableCatalog cause) {
            return new FailureAnalysis(
                    cause.getMessage(),
                    "Mend it, or move it out of mazeway.catalog. A graph belongs in the subdirectory graphs.",
                    cause);
        }
    }
}
