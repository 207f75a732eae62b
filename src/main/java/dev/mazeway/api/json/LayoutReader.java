package dev.mazeway.api.json;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.format.text.TextSource;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a layout in any of its three forms, and refuses it as soon as it passes a limit. */
final class LayoutReader extends ValueReader<LayoutText> {
    private final SizeLimits limits;

    LayoutReader(SizeLimits limits) {
        super("a list of rows, each a string or a list of symbols, or one string with line breaks");
        this.limits = limits;
    }

    @Override
    LayoutText read(JsonParser json, Source source) {
        if (!json.hasToken(JsonToken.VALUE_STRING)) {
            throw mismatch();
        }
        return new LayoutText(List.of(json.getString()), TextSource.STRING, false);
    }

    @Override
    LayoutText readList(JsonParser json, Source source) {
        boolean listsSymbols = json.isExpectedStartArrayToken();
        List<String> rows = new ArrayList<>();
        long length = 0;
        do {
            String row = switch (json.currentToken()) {
                case VALUE_STRING -> json.getString();
                case START_ARRAY -> readSymbols(json);
                default -> throw mismatch();
            };
            // Rows read from a file often keep their line break.
            rows.add(row.endsWith("\n") ? row.substring(0, row.length() - 1) : row);
            length += row.length();
            if (length > limits.maxLayoutLength()) {
                throw limits.layoutTooLong();
            }
            Layouts.checkLineCount(rows.size(), limits);
        } while (json.nextToken() != JsonToken.END_ARRAY);

        // Clients that are generated from the OpenAPI document can send one string only as a list of one.
        boolean isOneString = rows.size() == 1 && rows.get(0).contains("\n");
        return new LayoutText(
                rows,
                isOneString ? TextSource.STRING : TextSource.LIST,
                listsSymbols && rows.stream().anyMatch(row -> row.contains(" ")));
    }

    private static String readSymbols(JsonParser json) {
        StringBuilder row = new StringBuilder();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            boolean isText = json.hasToken(JsonToken.VALUE_STRING) || json.hasToken(JsonToken.VALUE_NUMBER_INT);
            String symbol = isText ? json.getString() : "";
            if (symbol.codePointCount(0, symbol.length()) != 1 || "\r\n".contains(symbol)) {
                throw new BadValue(
                        "each symbol of a row must be one character, unlike " + Refusal.quote(json.getString()));
            }
            row.append(symbol);
        }
        return row.toString();
    }
}
