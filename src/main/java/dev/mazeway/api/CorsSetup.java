package dev.mazeway.api;

import dev.mazeway.maze.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/** Lets local pages call, and those of {@code mazeway.cors.origins}. It is a filter, so that errors carry its headers. */
@Configuration(proxyBeanMethods = false)
class CorsSetup {
    static final int ORDER = Ordered.HIGHEST_PRECEDENCE + 10;
    private static final List<String> LOCAL_ORIGINS =
            List.of("http://localhost:[*]", "https://localhost:[*]", "http://127.0.0.1:[*]", "https://127.0.0.1:[*]");

    @ConfigurationProperties("mazeway.cors")
    record Settings(@DefaultValue List<String> origins) {}

    @Bean
    FilterRegistrationBean<CorsFilter> corsFilter(Settings settings, ErrorHandler errors) {
        CorsConfiguration rules = new CorsConfiguration();
        LOCAL_ORIGINS.forEach(rules::addAllowedOriginPattern);
        settings.origins().forEach(rules::addAllowedOriginPattern);
        rules.addAllowedMethod(CorsConfiguration.ALL);
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.addExposedHeader(HttpHeaders.RETRY_AFTER);
        rules.setMaxAge(Duration.ofHours(1));
        CorsFilter filter = new CorsFilter(request -> rules);
        filter.setCorsProcessor(new DefaultCorsProcessor() {
            @Override
            protected void rejectRequest(ServerHttpResponse response) throws IOException {
                Refusal refusal = new Refusal(
                        Refusal.Code.FORBIDDEN_ORIGIN,
                        "Pages from this origin may not call. Add it to mazeway.cors.origins.");
                errors.send(refusal, ((ServletServerHttpResponse) response).getServletResponse());
            }
        });
        FilterRegistrationBean<CorsFilter> registration = new FilterRegistrationBean<>(filter);
        registration.setOrder(ORDER);
        return registration;
    }
}
