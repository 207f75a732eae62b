package dev.mazeway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.solve.Solver;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\\n([^`]*)```[^`]*(?:`[^`]+`[^`]*)*?```text\\n([^`]*)```");

    @Test
    void theExampleRunsWithTheCoreAndOneDependencyAlone(@TempDir Path directory) throws Exception {
        Matcher example = EXAMPLE.matcher(Files.readString(Path.of("docs/library.md")));
        assertThat(example.find()).isTrue();
        Path source = Files.writeString(directory.resolve("Example.java"), example.group(1));
        String classPath = location(Solver.class) + File.pathSeparator + location(IntArrayList.class);
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath,
                        source.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .isEqualToNormalizingNewlines(example.group(2));
    }

    private static Path location(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
