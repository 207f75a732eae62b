package dev.mazeway.format.graph;

import static dev.mazeway.format.graph.GraphForm.NODES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Reads;
import dev.mazeway.format.graph.GraphForm.Arc;
import dev.mazeway.maze.Refusal;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GraphFilePropertiesTest {
    @Property(tries = 800)
    void aGraphIsReadAsItWasWritten(@ForAll Random random, @ForAll GraphForm form) {
        List<Arc> arcs = draw(random);
        assertThat(GraphReads.read(form.write(arcs), "directed=true"))
                .isEqualTo(GraphForm.join(arcs, "%d>%d:%s ").strip());
    }

    @Property(tries = 3000)
    void aDamagedFileGivesAGraphOrReadingsThatWork(@ForAll Random random, @ForAll GraphForm form) {
        byte[] file = form.write(draw(random)).getBytes(UTF_8);
        String symbols = "\n\n,; \t\"#-09a<";
        random.ints(3, 0, file.length)
                .forEach(at -> file[at] = (byte) symbols.charAt(random.nextInt(symbols.length())));
        try {
            assertThat(GraphReads.read(file, ReadOptions.NONE).nodeCount()).isPositive();
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(Refusal.Code.INVALID_GRAPH);
            assertThat(refusal.readings())
                    .allMatch(reading -> GraphReads.read(file, Reads.options(reading.options()))
                                    .nodeCount()
                            > 0);
        }
    }

    /** At least three arcs, in the order of a matrix. */
    private static List<Arc> draw(Random random) {
        return random.ints(0, NODES * NODES)
                .distinct()
                .limit(3 + random.nextInt(30))
                .sorted()
                .mapToObj(cell -> new Arc(cell / NODES, cell % NODES, random.nextInt(500) + 0.25))
                .toList();
    }
}
