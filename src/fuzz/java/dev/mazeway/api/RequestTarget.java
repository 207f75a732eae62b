package dev.mazeway.api;

import dev.mazeway.api.json.Binder;
import dev.mazeway.api.request.BatchRequest;
import dev.mazeway.api.request.DistancesRequest;
import dev.mazeway.api.request.MazeRequest;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.springframework.beans.BeanUtils;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** Any JSON body gives a request and its maze, or a refusal. */
public final class RequestTarget {
    private static final List<Class<? extends MazeRequest>> TYPES =
            List.of(SearchRequest.class, DistancesRequest.class, BatchRequest.class);
    private static final Limits LIMITS = new org.springframework.boot.context.properties.bind.Binder(
                    new MapConfigurationPropertySource(Map.of(
                            "limits.cells", 256, "limits.side", 32, "limits.points", 8, "limits.batch-queries", 4)))
            .bindOrCreate("limits", Limits.class);
    private static final Binder BINDER =
            BeanUtils.instantiateClass(BeanUtils.getResolvableConstructor(Binder.class), LIMITS);
    private static final Validator VALIDATOR =
            Validation.buildDefaultValidatorFactory().getValidator();

    private RequestTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        for (Class<? extends MazeRequest> type : TYPES) {
            try {
                MazeRequest request = BINDER.fromJson(new ByteArrayInputStream(input), type);
                if (VALIDATOR.validate(request).isEmpty()) {
                    request.takeMaze(LIMITS.size());
                }
            } catch (Refusal expected) {
                // The one way in which a request may fail.
            }
        }
    }
}
