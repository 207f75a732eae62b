package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.FileForm;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Files of other programs as the body. In the image, these also show that zstd and PNG have what they need. */
@Contract
class MapFileContractTest {
    private static final String MAZES = "/api/mazes";
    private static final String BYTES = "application/octet-stream";
    private static final List<String> DETOUR = List.of(".#.", "...");
    private static final String MAP = """
            <map width="3" height="1"><tileset firstgid="1" source="../art/land.tsx"/>
            <layer name="Ground"><data encoding="csv">1,2,1</data></layer></map>""";
    private static final String TILESET = """
            <tileset><tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>""";

    @ParameterizedTest
    @CsvSource({
        "CSV, text/csv",
        "CSV_OF_COSTS, application/vnd.ms-excel",
        "TSV, text/tab-separated-values",
        "PNG, image/png",
        "JPEG, image/jpeg",
        "GIF, image/gif",
        "BMP, image/bmp",
        "PGM, image/x-portable-graymap",
        "PNG_WITH_PALETTE, text/plain",
        "TMX_ZSTD, application/xml",
        "TMX_CSV, text/xml",
        "JSON_ZSTD, application/json"
    })
    void aFileIsSearchedUnderItsOwnType(FileForm form, String type, Api api) {
        api.post(Api.SEARCH + "?start=0,0&goal=2,0&" + form.query(), type, form.write(DETOUR))
                .has("actions: ['South', 'East', 'East', 'North']");
    }

    @Test
    void distancesTakeAFile(Api api) {
        Reply fromLayout = api.distances("layout: ['.#.', '...'], goal: {x: 2, y: 0}");
        Reply fromPicture = api.post("/api/distances?goal=2,0", BYTES, FileForm.PNG.write(DETOUR));
        assertThat(fromPicture.ok().json().required("costs"))
                .isEqualTo(fromLayout.ok().json().required("costs"));
    }

    @Test
    void pointsOfAnInfiniteMapAreTiledsOwn(Api api) {
        api.post(Api.SEARCH + "?start=-16,32&goal=-14,32", BYTES, FileForm.TMX_INFINITE.write(DETOUR))
                .has("cost: 4");
    }

    @ParameterizedTest
    @EnumSource
    void theFieldsOfTheReplyGiveTheSameMazeAgain(FileForm form, Api api) {
        Random random = new Random(form.ordinal());
        for (int side = 1; side < 10; side += 4) {
            List<String> rows = form.draw(random, side, 1 + random.nextInt(side));
            long open =
                    String.join("", rows).chars().filter(cell -> cell != '#').count();
            assertResent(
                    api,
                    api.post(MAZES + "?" + form.query(), BYTES, form.write(rows))
                            .has("openCells: " + open));
        }
    }

    @Test
    void wordsAndEmptyCellsAreSentAgainToo(Api api) {
        assertResent(
                api,
                api.post(MAZES + "?wallTiles=rack", "text/csv", "rack,way,\n,way,12\n#,.,S")
                        .has("openCells: 8"));
    }

    @Test
    void aMapIsUploadedWithItsTileset(Api api) {
        upload(api, part("land.tsx", TILESET), part("level.tmx", MAP)).has("maze: {layout: ['.#.']}");
        upload(api, part("level.tmx", MAP)).refused(400, "walls_unknown").saying("land.tsx", "Ground");
    }

    @Test
    void aFileThatAFormLeftUnchosenIsPassedOver(Api api) {
        String placeholder = "Content-Disposition: form-data; name=\"file\"\r\n\r\nstring";
        upload(api, part("plan.csv", "0,1"), part("", ""), placeholder).has("maze: {grid: [[0, 1]]}");
    }

    @Test
    void aWrongUploadIsExplained(Api api) {
        upload(api, part("a.csv", "0,1"), part("b.csv", "1,0")).blaming("file");
        upload(api, part("a.csv", "0,1").replace("\"file\"", "\"map\"")).blaming("map");
        api.post(MAZES, "multipart/form-data", "0,1").refused(400, "bad_request");
    }

    @Test
    void aWrongOptionIsBlamed(Api api) {
        api.post(MAZES + "?cellSize=0", BYTES, FileForm.PNG.write(DETOUR)).blaming("cellSize");
        api.post(MAZES + "?wallLayers=Rocks", BYTES, MAP).blaming("wallLayers");
    }

    private static void assertResent(Api api, Reply kept) {
        JsonNode first = kept.json();
        assertThat(api.post(MAZES, Api.JSON, first.required("maze").toString())
                        .ok()
                        .json())
                .isEqualTo(first);
    }

    private static String part(String name, String content) {
        return "Content-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"\r\n\r\n" + content;
    }

    private static Reply upload(Api api, String... parts) {
        return api.post(
                MAZES,
                "multipart/form-data; boundary=cut",
                "--cut\r\n" + String.join("\r\n--cut\r\n", parts) + "\r\n--cut--\r\n");
    }

    @Test
    void aStartOnADarkPixelIsOfferedTheInversePicture(Api api) {
        byte[] inverse = FileForm.PGM.write(List.of("#.#", "###"));
        assertThat(api.post(Api.SEARCH + "?start=0,0&goal=2,0", BYTES, inverse)
                        .refused(400, "start_blocked")
                        .saying("dark")
                        .json()
                        .requiredAt("/readings/0/options"))
                .isEqualTo(Api.json("{invert: true}"));
        api.post(Api.SEARCH + "?start=0,0&goal=2,0&invert=true", BYTES, inverse).has("cost: 4");
    }

    @Test
    void onlyReadingsThatSuitTheRequestAreOffered(Api api) {
        JsonNode readings = api.post(Api.SEARCH + "?start=0,0", "text/plain", "0 1 0\n0 0 9")
                .refused(400, "invalid_maze")
                .json()
                .required("readings");
        assertThat(readings.findValuesAsString("description")).containsExactly("'9' is a goal.");
    }

    @Test
    void aMazeWhoseFirstRowLooksLikeASizeIsSentAgainWhole(Api api) {
        JsonNode kept = api.post("/api/mazes?skipRows=0", "text/plain", "0   \n#  #\n#SG#")
                .ok()
                .json();
        JsonNode again = api.post(
                        "/api/mazes", "application/json", kept.required("maze").toString())
                .ok()
                .json();
        assertThat(again.required("mazeId")).isEqualTo(kept.required("mazeId"));
    }
}
