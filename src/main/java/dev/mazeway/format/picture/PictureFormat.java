package dev.mazeway.format.picture;

import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import dev.mazeway.format.MapFile;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;

/** The kinds of picture that are read, by the bytes with which their files begin. */
enum PictureFormat {
    PNG("\\x89PNG"),
    JPEG("\\xFF\\xD8\\xFF"),
    GIF("GIF8[79]a"),
    BMP("BM.{4}\\x00{4}"),
    /** With its relatives PBM and PPM. A layout could begin with P1 too, but not with a whole header. */
    PGM("P[1-6][\\s#]");

    private static final int HEAD_BYTES = 1024;

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern beginning;

    PictureFormat(String beginning) {
        this.beginning = Pattern.compile(beginning, Pattern.DOTALL);
    }

    static Optional<PictureFormat> of(MapFile file) {
        String head = file.firstBytes(HEAD_BYTES);
        boolean isLayout = head.matches("P1[01\\r\\n]*+");
        return Arrays.stream(values())
                .filter(format -> !isLayout && format.beginning.matcher(head).lookingAt())
                .filter(format -> format != PGM || NetpbmHeader.of(file).isPresent())
                .findFirst();
    }

    /** ImageIO does not find a plug-in inside a Spring Boot jar, so that one is named. */
    ImageReader newReader() {
        return this == PGM
                ? new PNMImageReaderSpi().createReaderInstance(null)
                : ImageIO.getImageReadersByFormatName(name()).next();
    }
}
