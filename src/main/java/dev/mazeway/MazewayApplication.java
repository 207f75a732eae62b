package dev.mazeway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

/** Starts the service. */
@SpringBootApplication
@ConfigurationPropertiesScan
public class MazewayApplication {
    public static void main(String[] args) {
        SpringApplication.run(MazewayApplication.class, args);
    }
}
