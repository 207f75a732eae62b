package dev.mazeway.format.text;

import java.util.ArrayList;
import java.util.List;

/** A stretch of a text that begins and ends with a line that is not empty. Cutting lines off it copies nothing. */
record Lines(String text, int from, int to) {
    /** A sample needs no more of a line than this. */
    private static final int MAX_SAMPLED_LENGTH = 1 << 16;

    Lines {
        while (from < to && isBreak(text.charAt(from))) {
            from++;
        }
        while (from < to && isBreak(text.charAt(to - 1))) {
            to--;
        }
    }

    static Lines of(String text) {
        return new Lines(text, 0, text.length());
    }

    String content() {
        return text.substring(from, to);
    }

    Lines withoutFirst(int lines) {
        int at = from;
        for (int left = lines; left > 0 && at < to; left--) {
            at = nextLine(at);
        }
        return new Lines(text, at, to);
    }

    Lines withoutLast(int lines) {
        int at = to;
        for (int left = lines; left > 0 && at > from; left--) {
            at = endOfLineBefore(startOfLine(at));
        }
        return new Lines(text, from, at);
    }

    List<String> first(int lines) {
        List<String> sample = new ArrayList<>();
        for (int at = from; at < to && sample.size() < lines; at = nextLine(at)) {
            sample.add(sample(at, endOfLine(at)));
        }
        return sample;
    }

    /** The last line comes first. */
    List<String> last(int lines) {
        List<String> sample = new ArrayList<>();
        for (int at = to; at > from && sample.size() < lines; at = endOfLineBefore(startOfLine(at))) {
            sample.add(sample(startOfLine(at), at));
        }
        return sample;
    }

    int count() {
        return breaksBetween(from, to) + (from < to ? 1 : 0);
    }

    /** The lines of a longer stretch that lie above this one. */
    int linesAboveIn(Lines whole) {
        return whole.breaksBetween(whole.from, from);
    }

    int linesBelowIn(Lines whole) {
        return whole.breaksBetween(to, whole.to);
    }

    private int breaksBetween(int first, int end) {
        int breaks = 0;
        for (int at = first; endOfLine(at) < end; at = nextLine(at)) {
            breaks++;
        }
        return breaks;
    }

    private String sample(int start, int end) {
        return text.substring(start, Math.min(end, start + MAX_SAMPLED_LENGTH));
    }

    private int endOfLine(int inLine) {
        int at = inLine;
        while (at < to && !isBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private int startOfLine(int end) {
        int at = end;
        while (at > from && !isBreak(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private int nextLine(int inLine) {
        int end = endOfLine(inLine);
        return Math.min(to, end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    private int endOfLineBefore(int start) {
        return Math.max(from, start - (text.startsWith("\r\n", start - 2) ? 2 : 1));
    }

    private static boolean isBreak(char symbol) {
        return symbol == '\n' || symbol == '\r';
    }
}
