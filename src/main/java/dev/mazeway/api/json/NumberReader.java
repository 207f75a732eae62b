package dev.mazeway.api.json;

import java.math.BigDecimal;
import java.util.function.Function;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Finite numbers. A whole number may be written 3 or 3.0, but 3.7 is never cut short. */
final class NumberReader<T> extends ValueReader<T> {
    static final NumberReader<Integer> INT =
            new NumberReader<>("a whole number of at most 2147483647", BigDecimal::intValueExact);
    static final NumberReader<Long> LONG =
            new NumberReader<>("a whole number of at most 18 digits", BigDecimal::longValueExact);
    static final NumberReader<Double> DOUBLE = new NumberReader<>("a finite number", NumberReader::finite);

    static final ValueReader<SentNumber> SENT = new ValueReader<>("a finite number") {
        @Override
        SentNumber read(JsonParser json, Source source) {
            return new SentNumber(DOUBLE.read(json, source));
        }

        @Override
        SentNumber ifNull() {
            return new SentNumber(null);
        }
    };

    private final Function<BigDecimal, T> exactly;

    private NumberReader(String expected, Function<BigDecimal, T> exactly) {
        super(expected);
        this.exactly = exactly;
    }

    @Override
    T read(JsonParser json, Source source) {
        if (json.hasToken(JsonToken.VALUE_STRING)) {
            throw new BadValue(mismatch().getMessage() + ", not text in quotes");
        }
        if (!json.currentToken().isNumeric()) {
            throw mismatch();
        }
        return parse(json.getString());
    }

    @Override
    T parse(JsonParser json, Source source) {
        return parse(json.getString());
    }

    T parse(String text) {
        try {
            return exactly.apply(new BigDecimal(text.strip()));
        } catch (ArithmeticException | NumberFormatException wrong) {
            throw mismatch();
        }
    }

    private static Double finite(BigDecimal number) {
        double value = number.doubleValue();
        if (Double.isInfinite(value)) {
            throw new ArithmeticException();
        }
        return value;
    }
}
