package dev.mazeway.api.json;

import dev.mazeway.maze.Location;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.Algorithm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A boolean, a text or a choice among names. */
final class ScalarReader<T> extends ValueReader<T> {
    /** True and false, and nothing that merely suggests them. */
    static final ValueReader<Boolean> BOOLEAN = new ScalarReader<>(
            "true or false",
            JsonToken::isBoolean,
            text -> Map.of("true", true, "false", false).get(Names.fold(text)));

    /** A whole number stands for its digits, since the symbols of a grid are numbers. */
    static final ValueReader<String> TEXT = new ValueReader<>("a string") {
        @Override
        String read(JsonParser json, Source source) {
            if (json.hasToken(JsonToken.VALUE_STRING)) {
                return json.getString();
            }
            return json.currentToken().isNumeric()
                    ? NumberReader.LONG.read(json, source).toString()
                    : super.read(json, source);
        }
    };

    /** The name of a graph's node. */
    static final ValueReader<Location.Named> NAME = new ValueReader<>("the name of a node") {
        @Override
        Location.Named read(JsonParser json, Source source) {
            return new Location.Named(TEXT.read(json, source));
        }
    };

    private final Predicate<JsonToken> fits;
    private final Function<String, @Nullable T> valueOf;

    private ScalarReader(String expected, Predicate<JsonToken> fits, Function<String, @Nullable T> valueOf) {
        super(expected);
        this.fits = fits;
        this.valueOf = valueOf;
    }

    /** A constant of an enum, by its name or an alias, however it is capitalised or spaced. */
    static ValueReader<Enum<?>> choice(List<Enum<?>> choices) {
        Map<String, Enum<?>> byName = new HashMap<>();
        for (Enum<?> choice : choices) {
            List<String> aliases = choice instanceof Names.Aliased aliased ? aliased.aliases() : List.of();
            Stream.concat(Stream.of(choice.name()), aliases.stream())
                    .map(Names::fold)
                    .forEach(name -> {
                        byName.put(name, choice);
                        byName.put(choice instanceof Algorithm ? name + "search" : name, choice);
                    });
        }
        return new ScalarReader<>(
                "one of " + Names.list(choices), JsonToken.VALUE_STRING::equals, text -> byName.get(Names.fold(text)));
    }

    @Override
    T read(JsonParser json, Source source) {
        return fits.test(json.currentToken()) ? parse(json, source) : super.read(json, source);
    }

    @Override
    T parse(JsonParser json, Source source) {
        return parse(json.getString());
    }

    T parse(String text) {
        T value = valueOf.apply(text);
        if (value == null) {
            throw new BadValue(mismatch().getMessage() + ", not " + Refusal.quote(text));
        }
        return value;
    }
}
