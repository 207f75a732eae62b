package dev.mazeway.api.request;

import dev.mazeway.api.json.Attempt;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

@Schema(description = "A search request whose fields all queries share, and the queries.")
public class BatchRequest extends SearchRequest {
    private static final List<Field> QUESTION_FIELDS = Stream.of(MovementRequest.class, SearchRequest.class)
            .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
            .filter(field -> Modifier.isPublic(field.getModifiers()))
            .toList();

    static {
        QUESTION_FIELDS.forEach(ReflectionUtils::makeAccessible);
    }

    @Schema(description = """
                    Each overrides any of the shared fields, except those of the maze and timeoutMillis, which covers \
                    the whole batch. start and starts count as one field, as do goal and goals; blocked adds to the shared list.""", requiredMode = Schema.RequiredMode.REQUIRED)
    public @Nullable List<Attempt<SearchRequest>> queries;

    public List<Attempt<SearchRequest>> queries() {
        if (queries == null) {
            throw Refusal.invalidField("queries", "give a list of one query or more, such as [{}]");
        }
        return queries;
    }

    /** Completes a query with the shared fields that it does not override. */
    public SearchRequest fillIn(SearchRequest query) {
        if (query.givesMazeFields() || query.mazeId != null || query.timeoutMillis != null) {
            throw Refusal.invalidField(
                    "queries", "the maze and timeoutMillis belong to the whole batch; give them beside queries");
        }
        SearchRequest whole = new SearchRequest();
        for (Field field : QUESTION_FIELDS) {
            Object own = ReflectionUtils.getField(field, query);
            ReflectionUtils.setField(field, whole, own != null ? own : ReflectionUtils.getField(field, this));
        }
        if (query.start != null || query.starts != null) {
            whole.start = query.start;
            whole.starts = query.starts;
        }
        if (query.goal != null || query.goals != null) {
            whole.goal = query.goal;
            whole.goals = query.goals;
        }
        if (query.blocked != null && blocked != null) {
            whole.blocked = joined(blocked, query.blocked);
        }
        return whole;
    }

    /** A view, since a copy of a long shared list for each query would be made before any clock is read. */
    private static List<Point> joined(List<Point> first, List<Point> second) {
        return new AbstractList<>() {
            @Override
            public Point get(int index) {
                return index < first.size() ? first.get(index) : second.get(index - first.size());
            }

            @Override
            public int size() {
                return first.size() + second.size();
            }
        };
    }
}
