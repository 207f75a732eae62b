package dev.mazeway.api.request;

import static org.springframework.util.ReflectionUtils.invokeMethod;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;

/** Fills in the fields that a query of a batch leaves out. It works on any record, so a new field needs no code here. */
record SharedFields(SearchRequest query) {
    private record Shape(RecordComponent[] fields, Constructor<?> constructor) {}

    private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

    Object fillIn(Object own, Object shared) {
        Shape shape = SHAPES.computeIfAbsent(
                own.getClass(),
                type -> new Shape(type.getRecordComponents(), BeanUtils.getResolvableConstructor(type)));
        @Nullable Object[] values = new Object[shape.fields().length];
        for (int i = 0; i < values.length; i++) {
            Method field = shape.fields()[i].getAccessor();
            values[i] = choose(field, invokeMethod(field, own), invokeMethod(field, shared));
        }
        return BeanUtils.instantiateClass(shape.constructor(), values);
    }

    private @Nullable Object choose(Method field, @Nullable Object own, @Nullable Object shared) {
        boolean isOverridden = switch (field.getName()) {
            case "maze" -> true;
            case "start", "starts" -> query.ends().hasStarts();
            case "goal", "goals", "stages" ->
                query.ends().hasGoals() || query.objective().stages() != null;
            default -> false;
        };
        if (isOverridden || own == null || shared == null) {
            return isOverridden || own != null ? own : shared;
        }
        if (field.getName().equals("blocked")) {
            return joined((List<?>) shared, (List<?>) own);
        }
        return field.getDeclaringClass() == SearchRequest.class ? fillIn(own, shared) : own;
    }

    /** It is a view, since copying a long shared list for each query would take time that no budget counts. */
    private static List<Object> joined(List<?> first, List<?> second) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return index < first.size() ? first.get(index) : second.get(index - first.size());
            }

            @Override
            public int size() {
                return first.size() + second.size();
            }
        };
    }
}
