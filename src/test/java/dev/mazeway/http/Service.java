package dev.mazeway.http;

import dev.mazeway.MazewayApplication;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.ImageFromDockerfile;

/** A running Mazeway, on a free port. */
sealed interface Service extends AutoCloseable {
    URI address();

    record InProcess(ConfigurableApplicationContext application) implements Service {
        static InProcess start(List<String> settings) {
            String[] arguments = Stream.concat(Stream.of("--server.port=0"), settings.stream())
                    .toArray(String[]::new);
            return new InProcess(SpringApplication.run(MazewayApplication.class, arguments));
        }

        @Override
        public URI address() {
            return URI.create("http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port"));
        }

        @Override
        public void close() {
            application.close();
        }
    }

    record InImage(GenericContainer<?> container) implements Service {
        private static final int PORT = 8080;

        // Built once, and kept so that the next build finds its layers.
        private static final ImageFromDockerfile IMAGE = new ImageFromDockerfile("localhost/mazeway-test", false)
                .withDockerfile(Path.of("Dockerfile").toAbsolutePath());

        static InImage start(List<String> settings) {
            GenericContainer<?> container = new GenericContainer<>(IMAGE)
                    .withExposedPorts(PORT)
                    .withCommand(settings.toArray(String[]::new))
                    .waitingFor(Wait.forHealthcheck().withStartupTimeout(Duration.ofMinutes(2)));
            container.start();
            return new InImage(container);
        }

        @Override
        public URI address() {
            return URI.create("http://" + container.getHost() + ":" + container.getMappedPort(PORT));
        }

        @Override
        public void close() {
            container.stop();
        }
    }
}
