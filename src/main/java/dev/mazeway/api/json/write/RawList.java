package dev.mazeway.api.json.write;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes a long list of simple values from tables of ready bytes, eight at a time. The generator cannot copy bytes, so it writes only the
 * separator before the list, and the bytes go straight to its stream.
 */
final class RawList {
    private static final int BUFFER = 1024;

    /** Longer than a point with two numbers of eleven characters, and the unused bytes of its last word. */
    private static final int MAX_ELEMENT_LENGTH = 48;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** A word holds up to seven bytes of text, and their number in its top byte. */
    private static final int WORD_LENGTH = Long.BYTES - 1;

    private static final long X = word("{\"x\":");
    private static final long Y = word(",\"y\":");
    private static final long[] NUMBERS = IntStream.range(0, 2048)
            .mapToLong(number -> word(Integer.toString(number)))
            .toArray();

    /** A JSON value of up to fourteen ASCII characters. */
    record Ready(long first, long second) {
        static Ready of(String json) {
            int split = Math.min(json.length(), WORD_LENGTH);
            return new Ready(word(json.substring(0, split)), word(json.substring(split)));
        }
    }

    private final JsonGenerator json;
    private final byte[] text;
    private int length;
    private byte separator = '[';

    RawList(JsonGenerator json, int count) {
        this.json = json;
        this.text = new byte[(int) Math.min(BUFFER, (count + 1L) * MAX_ELEMENT_LENGTH)];
        beginValue(json);
    }

    /** Writes one value that is JSON already. */
    static void writeValue(byte[] value, JsonGenerator json) {
        beginValue(json);
        write(value, value.length, json);
    }

    void add(Ready value) {
        length = put(value.second(), put(value.first(), beginElement()));
    }

    /** For a value of any length. */
    void addAny(byte[] value) {
        write(text, beginElement(), json);
        write(value, value.length, json);
        length = 0;
    }

    void addPoint(int x, int y) {
        int end = putNumber(y, put(Y, putNumber(x, put(X, beginElement()))));
        text[end] = '}';
        length = end + 1;
    }

    void end() {
        if (separator == '[') {
            text[length++] = '[';
        }
        text[length++] = ']';
        write(text, length, json);
    }

    /** Returns where the element goes. */
    private int beginElement() {
        if (length + MAX_ELEMENT_LENGTH > text.length) {
            write(text, length, json);
            length = 0;
        }
        text[length] = separator;
        separator = ',';
        return length + 1;
    }

    private int putNumber(int number, int at) {
        return number >= 0 && number < NUMBERS.length
                ? put(NUMBERS[number], at)
                : NumberOutput.outputInt(number, text, at);
    }

    /** Returns where the word's text ends. What it wrote beyond that is overwritten later, or never sent. */
    private int put(long word, int at) {
        WORDS.set(text, at, word);
        return at + (int) (word >>> (Byte.SIZE * WORD_LENGTH));
    }

    private static long word(String ascii) {
        byte[] bytes = Arrays.copyOf(ascii.getBytes(StandardCharsets.US_ASCII), Long.BYTES);
        bytes[WORD_LENGTH] = (byte) ascii.length();
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong();
    }

    private static void beginValue(JsonGenerator json) {
        json.writeRawValue("");
        json.flush();
    }

    private static void write(byte[] bytes, int length, JsonGenerator json) {
        try {
            ((OutputStream) json.streamWriteOutputTarget()).write(bytes, 0, length);
        } catch (IOException broken) {
            throw JacksonIOException.construct(broken);
        }
    }
}
