package dev.mazeway.api.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.ServletWebRequest;

/** Under /api, prefers JSON unless Accept gives another type a higher quality. Spring would prefer the more specific, or the first. */
final class JsonFirstNegotiation extends HeaderContentNegotiationStrategy {
    private static final List<MediaType> TYPES =
            List.of(MediaType.APPLICATION_JSON, MediaType.TEXT_PLAIN, WebConfig.SVG, WebConfig.CSV);
    private static final Comparator<MediaType> SPECIFIC_FIRST =
            Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype);

    @Override
    public List<MediaType> resolveMediaTypes(NativeWebRequest request) throws HttpMediaTypeNotAcceptableException {
        List<MediaType> ranges = super.resolveMediaTypes(request);
        if (!((ServletWebRequest) request).getRequest().getServletPath().startsWith("/api/")) {
            return ranges;
        }
        List<MediaType> accepted = new ArrayList<>(TYPES);
        accepted.removeIf(type -> quality(type, ranges) == 0);
        accepted.sort(Comparator.comparingDouble(type -> -quality(type, ranges)));
        return accepted;
    }

    /** The quality of the most specific range that includes the type (RFC 9110, 12.5.1). */
    private static double quality(MediaType type, List<MediaType> ranges) {
        MediaType best = null;
        for (MediaType range : ranges) {
            if (range.includes(type) && (best == null || SPECIFIC_FIRST.compare(range, best) < 0)) {
                best = range;
            }
        }
        return best == null ? 0 : best.getQualityValue();
    }
}
