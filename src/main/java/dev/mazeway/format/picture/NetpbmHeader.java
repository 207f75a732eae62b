package dev.mazeway.format.picture;

import dev.mazeway.format.MapFile;
import dev.mazeway.maze.Refusal;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The header of a PGM, PBM or PPM file.
 *
 * @param size the text of the header up to the greatest sample, without comments
 * @param maxval the sample that stands for white; absent in a PBM, which has bits
 * @param length the bytes before the first sample
 */
record NetpbmHeader(String size, OptionalInt maxval, int length) {
    private static final String COMMENT = "#[^\\r\\n]*+";
    private static final String NUMBER = "(?:\\s|" + COMMENT + ")++0*+(\\d{1,9}+)";
    private static final String END = "(?:" + COMMENT + ")?+\\s";
    private static final Pattern OF_BITS = Pattern.compile("(P[14])" + NUMBER.repeat(2) + END);
    private static final Pattern OF_SAMPLES = Pattern.compile("(P[2356])" + NUMBER.repeat(3) + END);

    /** Room for comments of any length that a person or a program writes. */
    private static final int MAX_BYTES = 1 << 20;

    private static final int MAX_BYTE = 0xFF;
    private static final int MAX_SHORT = 0xFFFF;

    NetpbmHeader {
        if (maxval.orElse(1) < 1 || maxval.orElse(1) > MAX_SHORT) {
            throw Refusal.invalidMaze("The PGM is damaged: its maxval must be from 1 to " + MAX_SHORT + ".");
        }
    }

    static Optional<NetpbmHeader> of(MapFile file) {
        String head = file.firstBytes(MAX_BYTES);
        return Stream.of(OF_BITS.matcher(head), OF_SAMPLES.matcher(head))
                .filter(Matcher::lookingAt)
                .findFirst()
                .map(found -> new NetpbmHeader(
                        String.join(" ", found.group(1), found.group(2), found.group(3)),
                        found.groupCount() == 3
                                ? OptionalInt.empty()
                                : OptionalInt.of(Integer.parseInt(found.group(4))),
                        found.end()));
    }

    /** The file with the greatest maxval that its samples can hold. The decoder scales any other wrongly, so {@link Pixels} does that. */
    InputStream unscaled(MapFile file) {
        String header =
                size + (maxval.isEmpty() ? "" : " " + (maxval.getAsInt() <= MAX_BYTE ? MAX_BYTE : MAX_SHORT)) + "\n";
        return new SequenceInputStream(
                new ByteArrayInputStream(header.getBytes(StandardCharsets.US_ASCII)),
                new ByteArrayInputStream(file.content(), length, file.content().length - length));
    }
}
