package dev.mazeway.api.reply;

import dev.mazeway.maze.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** The forms of a reply, in the order that wins when {@code Accept} ranks them alike. */
public enum ReplyForm {
    JSON("application/json"),
    TEXT("text/plain;charset=UTF-8"),
    SVG("image/svg+xml;charset=UTF-8");

    private final String contentType;

    ReplyForm(String contentType) {
        this.contentType = contentType;
    }

    /** The form among those offered that the caller ranks highest. */
    public static ReplyForm choose(HttpServletRequest http, ReplyForm... offered) {
        String accept = String.join(",", Collections.list(http.getHeaders(HttpHeaders.ACCEPT)));
        if (accept.isBlank() || accept.equals(MediaType.ALL_VALUE)) {
            return JSON;
        }
        List<MediaType> ranges = ranges(accept);
        return Arrays.stream(offered)
                .filter(form -> form.quality(ranges) > 0)
                .reduce((best, next) -> next.quality(ranges) > best.quality(ranges) ? next : best)
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NOT_ACCEPTABLE,
                        "Leave Accept out, or let it allow one of: "
                                + Arrays.stream(offered)
                                        .map(ReplyForm::mediaType)
                                        .collect(Collectors.joining(", "))
                                + "."));
    }

    private static List<MediaType> ranges(String accept) {
        try {
            return MediaType.parseMediaTypes(accept);
        } catch (InvalidMediaTypeException malformed) {
            return List.of();
        }
    }

    /** The quality of the most specific range that includes this form (RFC 9110, 12.5.1). */
    private double quality(List<MediaType> ranges) {
        MediaType own = MediaType.parseMediaType(contentType);
        return ranges.stream()
                .filter(range -> range.includes(own))
                .min(Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype))
                .map(MediaType::getQualityValue)
                .orElse(0.0);
    }

    public String contentType() {
        return contentType;
    }

    public String mediaType() {
        return contentType.split(";", -1)[0];
    }
}
