package dev.mazeway.api.web;

import static org.springframework.http.MediaType.TEXT_PLAIN;

import dev.mazeway.api.json.RequestBinder;
import dev.mazeway.api.reply.GraphMatrixReply;
import dev.mazeway.api.reply.GraphSearchReply;
import dev.mazeway.api.reply.MatrixReply;
import dev.mazeway.api.reply.SearchReply;
import dev.mazeway.render.GraphText;
import dev.mazeway.render.MatrixCsv;
import dev.mazeway.render.SvgDrawing;
import dev.mazeway.render.TextDrawing;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.Admission;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

@Configuration(proxyBeanMethods = false)
class WebConfig implements WebMvcConfigurer {
    static final MediaType SVG = MediaType.valueOf("image/svg+xml");

    static final MediaType CSV = MediaType.valueOf("text/csv");

    private final Admission admission;
    private final Bodies bodies;
    private final HttpServletRequest http;
    private final Limits limits;
    private final ObjectProvider<RequestMappingHandlerMapping> mappings;

    /** @param http Spring's proxy for the request of the current thread */
    WebConfig(
            Admission admission,
            Bodies bodies,
            HttpServletRequest http,
            Limits limits,
            @Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> mappings) {
        this.mappings = mappings;
        this.admission = admission;
        this.bodies = bodies;
        this.http = http;
        this.limits = limits;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new AdmissionInterceptor(admission, bodies)).addPathPatterns("/api/**");
    }

    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer configurer) {
        configurer.strategies(List.of(new JsonFirstNegotiation()));
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters
                .addCustomConverter(new RequestConverter(
                        http, bodies, new RequestBinder(limits, SingletonSupplier.of(this::requestsByPath))))
                .addCustomConverter(new ReplyConverter.Json(http, limits))
                .addCustomConverter(drawing(
                        SearchReply.class,
                        TEXT_PLAIN,
                        (reply, out) -> TextDrawing.write(Objects.requireNonNull(reply.drawable()), out)))
                .addCustomConverter(drawing(
                        SearchReply.class,
                        SVG,
                        (reply, out) -> SvgDrawing.write(Objects.requireNonNull(reply.drawable()), out)))
                .addCustomConverter(drawing(
                        GraphSearchReply.class,
                        TEXT_PLAIN,
                        (reply, out) -> GraphText.write(reply.solution(), reply.graph()::name, out)))
                .addCustomConverter(
                        drawing(GraphMatrixReply.class, CSV, (reply, out) -> MatrixCsv.write(reply.matrix(), out)))
                .addCustomConverter(
                        drawing(MatrixReply.class, CSV, (reply, out) -> MatrixCsv.write(reply.matrix(), out)));
    }

    private Map<String, Class<?>> requestsByPath() {
        Map<String, Class<?>> requests = new HashMap<>();
        mappings.getObject()
                .getHandlerMethods()
                .forEach((mapping, handler) -> Arrays.stream(handler.getMethodParameters())
                        .filter(parameter -> parameter.hasParameterAnnotation(RequestBody.class))
                        .forEach(body -> mapping.getPatternValues()
                                .forEach(path -> requests.put(path, body.getParameterType()))));
        return requests;
    }

    private <T> DrawingConverter<T> drawing(Class<T> reply, MediaType type, DrawingConverter.Drawing<T> drawing) {
        return new DrawingConverter<>(reply, type, drawing, http, limits);
    }

    /** The playground is one page, which goes by its address. Swagger UI gets a page of our own, for which springdoc has no setting. */
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/graph.html").setViewName("forward:/index.html");
        registry.addViewController("/swagger-ui/index.html").setViewName("forward:/swagger/index.html");
    }
}
