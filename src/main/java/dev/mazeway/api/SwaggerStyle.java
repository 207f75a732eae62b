package dev.mazeway.api;

import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives Swagger UI a style sheet of our own, for which springdoc has no setting. */
@Configuration
class SwaggerStyle implements WebMvcConfigurer {
    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/swagger-ui/index.css").setViewName("forward:/css/swagger.css");
    }
}
