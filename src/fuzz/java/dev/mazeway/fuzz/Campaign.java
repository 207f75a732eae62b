package dev.mazeway.fuzz;

import dev.mazeway.format.FileForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs Jazzer on each kind of input in turn. Its corpus and its findings stay in a folder of the kind's name. */
public final class Campaign {
    /**
     * A kind of input.
     *
     * @param forms finds the names of the {@link FileForm}s that seed it
     * @param argument an endpoint's path, or the sets of options with which each file is read, between blanks
     * @param seeds show what the forms do not
     */
    private record Kind(String name, Class<?> target, String forms, String argument, List<String> seeds) {}

    private static final String TILED_QUERIES = " wallLayers=Ground&wallTiles=2&floorLayers=Ground";
    private static final String PICTURE_QUERIES = " cellSize=3 invert=true&margin=wall gridLines=true";

    private static final List<Kind> READERS = List.of(
            new Kind(
                    "layouts",
                    FileTarget.class,
                    "LAYOUT",
                    " spaced=true skipRows=1 legend=X|o",
                    List.of(
                            "%%%%\n%P.%\n%%%%",
                            "type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n",
                            " +-+-+\n |S G|\n +-+-+",
                            "S . █\n. # G",
                            "```\nLevel 4\n2 3\nSXo\n┌oG\nby Kim\n```")),
            new Kind(
                    "lists",
                    FileTarget.class,
                    "LIST|NUMPY",
                    " cells=costs",
                    List.of(
                            "a = np.array([[0., 1.], # c\n [1, 0]], dtype=int)",
                            "[\"S\\u2588\", '.G']",
                            "2 7 1\n1 inf 3\n")),
            new Kind(
                    "spreadsheets",
                    FileTarget.class,
                    "^[CT]SV",
                    " cells=costs wallTiles=17 floorTiles=aisle",
                    List.of(",0,1,2\n0,1,1,1\n1,1,1,1\n", "aisle;rack\nrack;1,250\n;\n")),
            new Kind("tmx", FileTarget.class, "TMX", TILED_QUERIES, List.of("""
                    <!DOCTYPE map SYSTEM "map.dtd"><map width="1" height="1"><!-- a --><tileset firstgid="9" source="a.tsx"/>
                    <tileset firstgid="1"><tile id="0"><objectgroup><object/></objectgroup></tile></tileset>
                    <group name="Walls"><layer name="a&amp;&#65;"><data encoding="csv"><![CDATA[1]]></data></layer></group>
                    <objectgroup><object gid="1" type="door"/></objectgroup></map>""")),
            new Kind("tiled-json", FileTarget.class, "JSON", TILED_QUERIES, List.of("""
                    {"width":1,"height":1,"layers":[{"type":"group","layers":[{"type":"tilelayer","data":[1]}]},
                    {"type":"objectgroup","objects":[{"gid":1}]}],"tilesets":[{"firstgid":1,
                    "tileproperties":{"0":{"solid":"true"}},"tiles":{"1":{"objectgroup":{"objects":[{}]}}}}]}""")),
            new Kind("png", FileTarget.class, "PNG", PICTURE_QUERIES, List.of()),
            new Kind(
                    "pictures",
                    FileTarget.class,
                    "GIF|BMP|JPEG|PGM",
                    PICTURE_QUERIES,
                    List.of("P2 3 1 9\n9 0 5\n", "P1\n2 2\n0 1 1 0\n")),
            new Kind(
                    "graph-tables",
                    GraphFileTarget.class,
                    "^$",
                    " directed=true&costColumn=2 skipRows=1 noEdge=-1",
                    List.of(
                            "Roads\nfrom,to,one_way,km,line\n\"A\",B,yes,2.5,7\nB,C,no,1,7\n",
                            "# u v w\n3 2\n1 2 1,5\n2 3 4\nEND OF INPUT",
                            ";A;B\nA;0;9999\nB;inf;\n",
                            "0 1 0 0\n0 0 -1 0\n0 0 0 1\n1 0 0 0\n",
                            "c roads\np sp 2 1\na 1 2 3\n")),
            new Kind(
                    "graph-documents",
                    GraphFileTarget.class,
                    "^$",
                    " directed=false&costColumn=coordinates",
                    List.of("""
                    <graphml><key id="w" for="edge" attr.name="weight"><default>1</default></key><graph edgedefault="directed">
                    <node id="A"><data key="coords">1,2</data></node><node id="B"><data key="x">1</data><data key="y">1</data></node>
                    <edge source="A" target="B" directed="false"><data key="w">2</data></edge></graph></graphml>""", """
                    {"features":[{"properties":{"id":1},"geometry":{"coordinates":[0,1]}},{"properties":{"startid":1,"endid":1}}]}""")));

    /** Jazzer lengthens its inputs only slowly, so the first must have room for several edits. */
    private static final String CHOICES = "0123456789".repeat(6);

    private static final List<Kind> ENDPOINTS = Stream.of(
                    "search",
                    "search/batch",
                    "check",
                    "distances",
                    "matrix",
                    "fleet",
                    "mazes",
                    "graphs",
                    "graphs/search",
                    "graphs/matrix",
                    "graphs/fleet")
            .map(path -> new Kind("api/" + path, EndpointTarget.class, "^$", "/api/" + path, List.of(CHOICES)))
            .toList();

    private Campaign() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Pattern only = Pattern.compile(System.getProperty("only", ""));
        for (Kind kind : Stream.concat(READERS.stream(), ENDPOINTS.stream()).toList()) {
            if (only.matcher(kind.name()).find()) {
                Path folder = Path.of(System.getProperty("work"), kind.name().replace('/', '-'));
                seed(kind, Files.createDirectories(folder.resolve("corpus")));
                System.out.println("Fuzzing " + kind.name());
                if (jazzer(kind).directory(folder.toFile()).inheritIO().start().waitFor() != 0) {
                    throw new IllegalStateException("Jazzer failed; any input that it found is in " + folder);
                }
            }
        }
    }

    private static void seed(Kind kind, Path corpus) throws IOException {
        for (FileForm form : FileForm.values()) {
            if (Pattern.compile(kind.forms()).matcher(form.name()).find()) {
                Files.write(corpus.resolve(form.name()), form.write(form.draw(new Random(1), 4, 3)));
            }
        }
        for (int index = 0; index < kind.seeds().size(); index++) {
            Files.writeString(corpus.resolve("seed-" + index), kind.seeds().get(index));
        }
    }

    private static ProcessBuilder jazzer(Kind kind) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-Dargument=" + kind.argument(),
                "-classpath",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + kind.target().getName(),
                "--instrumentation_includes=dev.mazeway.**:org.apache.commons.csv.**:com.sun.imageio.plugins.**:com.twelvemonkeys.**",
                "--custom_hook_includes=dev.mazeway.**",
                "-max_total_time=" + Integer.getInteger("seconds"),
                "-max_len=2048",
                "-timeout=20",
                "corpus");
    }
}
