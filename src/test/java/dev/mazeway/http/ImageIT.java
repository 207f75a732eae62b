package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

@Contract
class ImageIT {
    @Test
    void doesNotRunAsRoot(Service.InImage service) throws Exception {
        String owner = service.container()
                .execInContainer("stat", "-c", "%u", "/proc/1")
                .getStdout();
        assertThat(Integer.parseInt(owner.strip())).isPositive();
    }

    @Test
    void holdsNoBuildTools(Service.InImage service) throws Exception {
        String found = service.container()
                .execInContainer("bash", "-c", "type -P java javac mvn")
                .getStdout();
        assertThat(found.lines()).singleElement().asString().endsWith("/java");
    }
}
