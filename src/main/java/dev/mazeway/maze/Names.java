package dev.mazeway.maze;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The names by which callers know the constants of an enum. */
public final class Names {
    private Names() {}

    /** {@code both_sides_open} for {@code BOTH_SIDES_OPEN}; a direction is known by its action, {@code NorthEast}. */
    public static String of(Enum<?> constant) {
        return constant instanceof Direction
                ? constant.toString()
                : constant.name().toLowerCase(Locale.ROOT);
    }

    public static String list(Collection<? extends Enum<?>> constants) {
        return constants.stream().map(Names::of).collect(Collectors.joining(", "));
    }

    /** The form in which names are compared: without case, blanks, dashes or underscores. */
    public static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        for (int at = 0; at < name.length(); at++) {
            char letter = name.charAt(at);
            if (letter != '_' && letter != '-' && !Character.isWhitespace(letter)) {
                folded.append(letter);
            }
        }
        return folded.toString().toLowerCase(Locale.ROOT);
    }

    /** A constant that also answers to other names. */
    public interface Aliased {
        List<String> aliases();
    }
}
