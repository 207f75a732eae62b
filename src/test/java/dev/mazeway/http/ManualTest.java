package dev.mazeway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.expression.spel.standard.SpelExpressionParser;
import tools.jackson.databind.JsonNode;

/**
 * Runs the manual's examples as a reader would, in a shell, and checks its generated tables and its links. With {@code
 * -Dupdate} it writes the tables and the pictures anew.
 *
 * <p>An example is a block of shell. What follows it is the exact text or JSON that it prints, some
 * fields of that JSON under the comment "Abridged", or the pictures that it saves.
 */
class ManualTest {
    private static final Pattern EXAMPLE = Pattern.compile(
            "```sh\\n([^`]*)```\\n\\n(?:```(json|text|jsonc\\n// Abridged)\\n([^`]*)```|(!\\[.*\\.svg\\)))");

    private static final Pattern GENERATED =
            Pattern.compile("(?s)(?<=<!-- generated: ([^>]{1,40}) -->\\n).*?(?=<!-- end -->)");
    private static final Pattern PICTURE = Pattern.compile("\\(images/([\\w-]+\\.svg)\\)");
    private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]*))?\\)");
    private static final boolean UPDATE = System.getProperty("update") != null;

    private static final Pattern CALL = Pattern.compile("```sh\\n[^`]*curl[^`]*localhost:8080[^`]*```");

    private static Service service;

    @BeforeAll
    static void start() {
        boolean hasTools = Stream.of("bash", "curl", "jq").allMatch(ManualTest::isOnPath);
        assumeTrue(hasTools || "true".equals(System.getenv("CI")), "The manual's examples need bash, curl and jq");
        service = Service.InProcess.start(List.of());
    }

    @AfterAll
    static void stop() throws Exception {
        if (service != null) {
            service.close();
        }
    }

    @TestFactory
    List<DynamicTest> everyExampleGivesWhatItShows(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            assertThat(EXAMPLE.matcher(text).replaceAll(""))
                    .as("calls that show no reply")
                    .doesNotContainPattern(CALL);
            EXAMPLE.matcher(text)
                    .results()
                    .forEach(example -> tests.add(DynamicTest.dynamicTest(
                            page + ": " + example.group(1).lines().findFirst().orElseThrow(),
                            () -> check(example, scratch))));
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void theReferenceSaysWhatTheServiceDoes() throws IOException {
        Reference reference = new Reference(new Api(service.address()));
        for (Path page : pages()) {
            assertHolds(
                    page,
                    GENERATED
                            .matcher(Files.readString(page))
                            .replaceAll(marker -> Matcher.quoteReplacement(reference.section(marker.group(1)))));
        }
        assertThat(reference.endpointsLeft()).as("endpoints without a section").isEmpty();
        assertThat(Files.readString(Path.of("docs", "errors.md"))).contains(reference.errorCodes());
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchorsOf(target).contains(link.group(2)))) {
                    broken.add(page + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> Reference.anchor(line.replaceFirst("#+ ", "")))
                .toList();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
                            docs.filter(Files::isRegularFile).sorted())
                    .toList();
        }
    }

    private static void assertHolds(Path file, String generated) throws IOException {
        if (UPDATE) {
            Files.writeString(file, generated);
        }
        assertThat(file).as("Run ./mvnw test -Dtest=ManualTest -Dupdate").hasContent(generated);
    }

    private static String run(String commands, Path directory) throws IOException {
        Path script = Files.writeString(
                directory.resolve("example.sh"),
                commands.replace("localhost:8080", service.address().getAuthority()));
        Process shell = new ProcessBuilder("bash", script.toString())
                .directory(directory.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new String(shell.getInputStream().readAllBytes(), UTF_8);
    }

    private static void check(MatchResult example, Path scratch) throws IOException {
        String printed = run(example.group(1), scratch);
        String shown = example.group(3);
        if (shown == null) {
            for (MatchResult picture :
                    PICTURE.matcher(example.group(4)).results().toList()) {
                assertHolds(
                        Path.of("docs", "images", picture.group(1)),
                        Files.readString(scratch.resolve(picture.group(1))));
            }
        } else if (example.group(2).equals("text")) {
            assertThat(printed).isEqualToNormalizingNewlines(shown);
        } else {
            boolean isAbridged = example.group(2).startsWith("jsonc");
            assertThat(holds(Api.json(printed), Api.json(shown))
                            && (isAbridged || holds(Api.json(shown), Api.json(printed))))
                    .as("%s should be shown as %s", printed, shown)
                    .isTrue();
        }
    }

    private static boolean holds(JsonNode actual, JsonNode shown) {
        if (shown.isObject()) {
            return shown.propertyNames().stream()
                    .allMatch(name -> name.equals("elapsedMicros") || holds(actual.path(name), shown.get(name)));
        }
        if (shown.isArray()) {
            return actual.isArray()
                    && actual.size() == shown.size()
                    && IntStream.range(0, shown.size()).allMatch(i -> holds(actual.get(i), shown.get(i)));
        }
        return actual.equals(shown);
    }

    private static boolean isOnPath(String command) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(directory -> new File(directory, command).canExecute());
    }

    /** In Unity, odd rows lie half a cell to the right, and rows count from the bottom. */
    @Test
    void theUnityRecipeSendsHexagonsRightlyAtAnyHeight() throws IOException {
        Matcher recipe = Pattern.compile("hex = (top .*),").matcher(Files.readString(Path.of("docs", "clients.md")));
        assertThat(recipe.find()).isTrue();
        for (int bottom = -3; bottom <= 2; bottom++) {
            for (int height = 2; height <= 5; height++) {
                // This line of C# is also an expression in Spring's language.
                Object hex = new SpelExpressionParser()
                        .parseExpression(recipe.group(1).replace("top", "(" + (bottom + height - 1) + ")"))
                        .getValue();
                new Api(service.address())
                        .search(
                                "layout: %s, hex: '%s', yAxis: 'up', offset: {x: 0, y: %d}, start: {x: 1, y: %3$d}, goal: {x: 1, y: %d}"
                                        .formatted(Collections.nCopies(height, "'...'"), hex, bottom, bottom + 1))
                        .has("actions: ['%s']".formatted(bottom % 2 == 0 ? "NorthEast" : "NorthWest"));
            }
        }
    }
}
