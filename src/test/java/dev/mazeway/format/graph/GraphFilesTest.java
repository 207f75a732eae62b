package dev.mazeway.format.graph;

import static dev.mazeway.format.graph.GraphReads.offered;
import static dev.mazeway.format.graph.GraphReads.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.Reads;
import dev.mazeway.maze.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphFilesTest {
    private static final String PLACED = """
            <graphml><key id='p' for='node' attr.name='coords'/><graph edgedefault='undirected'>
            <node id='A'><data key='p'>0,0</data></node><node id='B'><data key='p'>3,4</data></node>
            <edge source='A' target='B'/></graph></graphml>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A,B,3~B,A,3                                          |                | A>B:3 B>A:3
            from,to,type~A,B,Directed~B,C,Undirected             |                | A>B:1 B>C:1 C>B:1
            u,v,one_way~A,B,no~B,C,                              | directed=false | A-B:1 B-C:1
            start_time,end_time,to_stop,from_stop~am,pm,B,A      | directed=true  | A>B:1
            ,p,q,weight~0,A,B,2~1,B,C,3                          | directed=true  | A>B:2 B>C:3
            `#,from,to~1,A,B~2,B,C`                              | directed=true  | A>B:1 B>C:1
            "New York" Boston 2~Boston Albany 3~END OF INPUT     | directed=true  | New York>Boston:2 Boston>Albany:3
            A B 2,5~B C 1,5                                      | directed=true  | A>B:2.5 B>C:1.5
            sep=;~A,a;B;2                                        | directed=true  | A,a>B:2
            a b 1~c p 2                                          | directed=true  | a>b:1 c>p:2
            1 2 3~2 3 1~3 1 2~4 1 9~4 2 2                        | directed=true  | 1>2:3 2>3:1 3>1:2 4>1:9 4>2:2
            0 1 2~1 2 1~2 3 3~3 0 1                              | directed=true  | 0>1:2 1>2:1 2>3:3 3>0:1
            1 2~2 3~3 1                                          | directed=true  | 1>2:1 2>3:1 3>1:1
            u,v,cost,time~1,2,3,4~2,3,4,5~3,4,5,6~4,5,6,7        | directed=true&costColumn=time | 1>2:4 2>3:5 3>4:6 4>5:7
            1,2,5,~2,3,5,~3,4,5,~4,1,5,                          | directed=true  | 1>2:5 2>3:5 3>4:5 4>1:5
            A B~A 0 2~B inf 0                                    |                | A>B:2
            4~0 2 0 0~0 0 0 0~0 0 0 0~0 0 7 0                    |                | 0>1:2 3>2:7
            "","V1","V2"~"1","A","B"~"2","B","C"                 | directed=true  | A>B:1 B>C:1
            "","V1","V2","V3"~"1",0,1,0~"2",0,0,2~"3",3,0,0      |                | 1>2:1 2>3:2 3>1:3
            "V1" "V2"~"A" 0 1~"B" 2 0                            |                | A>B:1 B>A:2
            ,A,B~0,0,1~1,2,0                                     |                | A>B:1 B>A:2
            0 1 2 3~1 0 0 0~2 0 0 0~3 0 0 0                      |                | 0>1:1 0>2:2 0>3:3 1>0:1 2>0:2 3>0:3
            Road,Town A,Town B,km~M1,X,Y,4~M2,Y,Z,2              | directed=true  | X>Y:4 Y>Z:2
            from,to~Ann,1~Bob,1                                  | directed=true  | Ann>1:1 Bob>1:1
            source,target,weight~1,2.0,4~2,3.0,2                 | directed=true  | 1>2:4 2>3:2
            1.0,2.0,4.5~2.0,3.0,1.0                              | directed=true  | 1>2:4.5 2>3:1
            A,Cafe\u0301~Café,B                                  | directed=true&skipRows=0 | A>Café:1 Café>B:1
            1.0,1.1~1.1,2.0                                      | directed=true  | 1.0>1.1:1 1.1>2.0:1
            from,to,cost~A,#1,4~#1,B,2~# old, slow~A,B,9         | directed=true  | A>#1:4 #1>B:2 A>B:9
            from,to,colour~A,B,#f00~#B,C,#f00                    | directed=true  | A>B:1
            a 1 2 5                                              | directed=false | 1-2:5
            """)
    void aFileThatLeavesNoDoubtIsRead(String file, String query, String graph) {
        assertThat(read(file, query)).isEqualTo(graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A,B,3~B,A,4                         |               | A-B:3 B-A:4 / A>B:3 B>A:4
            from,to,line~A,B,7                  | directed=true | A>B:7 / A>B:1
            from,to,line,time~A,B,7,2           | directed=true | A>B:2 / A>B:7 / A>B:1
            Roads~~A,B,2~B,C,3                  | directed=true | A>B:2 B>C:3
            Roads,,~to,from,cost~A,B,2          | directed=true | B>A:2
            Parent,Child~A,B                    | directed=true | A>B:1 / Parent>Child:1 A>B:1
            u,v~v,w                             | directed=true | v>w:1 / u>v:1 v>w:1
            3 2~1 2~1 3                         | directed=true | 1>2:1 1>3:1 / 3>2:1 1>2:1 1>3:1
            id,a,b,weight~1,X,Y,4~2,Y,Z,2       | directed=true | X>Y:4 Y>Z:2
            Nr;Von;Nach;km~1;X;Y;4~2;X;Z;2      | directed=true | X>Y:4 X>Z:2
            Flight,Departure,Arrival,Duration~LH1,X,Y,4~BA2,Y,X,2 | directed=true | X>Y:4 Y>X:2 / LH1>X:4 BA2>Y:2
            "to" "from" "weight"~"1" "A" "B" 4  | directed=true | B>A:4 / A>B:4
            ,0,1,2~0,A,B,4~1,B,C,2              | directed=true | A>B:4 B>C:2 / A>B:1 B>C:1
            0,1,2~A,B,4~B,C,2                   | directed=true | A>B:4 B>C:2 / 0>1:2 A>B:4 B>C:2
            ,A,B~A,0,9999~B,2,0                 |               | B>A:2 / A>B:9999 B>A:2
            ,A,B~A,0,-1~B,2,0                   |               | B>A:2
            """)
    void aDoubtIsAskedAbout(String file, String query, String graphs) {
        assertThat(offered(file, query)).containsExactly(graphs.split(" / "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 1 2.5~1 0 2 1.5~2 1 2 3~3 2 3 1 | 0>1:2.5 0>2:1.5 1>2:3 2>3:1
            ,0,1,2~0,0,1,4~1,1,2,3~2,0,2,9      | 0>1:4 1>2:3 0>2:9
            0,0,1~1,0,2~2,1,2~3,2,3             | 0>1:1 0>2:1 1>2:1 2>3:1
            id,a,b,weight~1,1,2,4~2,2,3,5       | 1>2:4 2>3:5
            """)
    void numberedRowsOfNumbersAreFirstOfferedAsEdges(String file, String graph) {
        assertThat(offered(file, "directed=true")).hasSizeGreaterThan(1).startsWith(graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A,B,{'weight': 4}~B,C,{'weight': 2} | Python dictionaries
            A-B 4~B-C 2                         | Write an edge as A,B,4
            A->B 4                              | Write an edge as A,B,4
            Arad,366~Sibiu,253                  | a name beside a number
            1,Arad~2,Sibiu                      | a name beside a number
            1,2~2.0,3                           | also has '2.0'
            A,#1,4~#2,A,3                       | Line 2 may be a comment or an edge
            [[0, 1], [1, 0]]                    | as CSV
            ~~A,B~~B,"C                         | Line 5 has a quote
            `# roads~A,B,1~~B,C,-2`             | Line 4 has the negative cost
            A,B,12 km~B,C,3 km                  | '12 km'
            from,to,cost~A,B,1~B,C,             | Line 3 needs a cost
            A;B;1.250~B;C;3                     | thousands
            A B 1~B C 1~New York C 2            | Line 3 has 4 fields
            ,A,B,C~A,0,1,?~B,1,0,1~C,1,1,0      | Line 2 has '?'
            from,to,cost~A,B,~B,C,              | is empty
            ,1,2,3~7,0,1,1~8,1,0,1~9,1,1,0      | lacks the name
            ,A,B~A,0,2~B,1,0~C,0,4              | not square
            A -> B~B -> C                       | '->'
            u,v,oneway~A,B,-1                   | for a direction
            A,"B                                | quote
            0 1 0~1 0 1~0 1 0                   | needs labels
            // by hand~digraph { a -> b }       | DOT
            graph [ node [ id 1 ] ]             | GML
            <?xml version='1.0'?><gexf>         | GEXF
            {"nodes": [], "links": []}          | node-link
            S..#~.#.G                           | maze
            <osm/>                              | not GraphML
            <graphml><graph/><graph/></graphml> | second graph
            <graphml><graph><locator/>          | locator
            <!DOCTYPE g [<!ENTITY e SYSTEM 'e.txt'>]><graphml>&e;</graphml> | DTD
            p edge 2 1~e 1 2                    | no DIMACS arc
            ``                                  | no edges
            """)
    void aFaultIsNamed(String file, String cause) {
        Reads.assertRefused(() -> read(file, "directed=true"), Refusal.Code.INVALID_GRAPH, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A,B,1                | costColumn=time | costColumn
            A,B,1                | noEdge=9        | noEdge
            a 1 2 3              | skipRows=1      | skipRows
            u,v,directed~A,B,yes | directed=false  | contradicts
            """)
    void anOptionThatDoesNotFitIsRefused(String file, String query, String cause) {
        Reads.assertRefused(() -> read(file, query), Refusal.Code.INVALID_FIELD, cause);
    }

    @Test
    void coordinatesMayBeTheCosts() {
        assertThat(offered(PLACED, "")).containsExactly("A-B:5", "A-B:1");
    }

    @Test
    void keysOfOneNameAreOneColumnWithTheirDefault() {
        assertThat(read("""
                <graphml><key id='i' for='edge' attr.name='weight'><default>4</default></key><key id='d' for='edge' attr.name='weight'/>
                <graph edgedefault='directed'><edge source='A' target='B'><data key='d'>1.5</data></edge>
                <edge source='B' target='C' directed='false'/></graph></graphml>""", "")).isEqualTo("A>B:1.5 B>C:4 C>B:4");
    }

    @Test
    void anArcOfARouteGraphIsAsLongAsTheLineBetweenItsPoints() {
        String file = """
                {"features": [{"properties": {"id": 9, "startid": 1, "endid": 2}, "geometry": {"coordinates": [[0, 0], [9, 9]]}},
                {"geometry": {"coordinates": [0, 0]}, "properties": {"id": 1, "metadata": {"id": 5}}},
                {"properties": {"id": 2}, "geometry": {"coordinates": [3, 4, 1]}}]}""";
        assertThat(read(file, "")).isEqualTo("1>2:5");
        Reads.assertRefused(
                () -> read(file.replace("\"endid\": 2", "\"endid\": 3"), ""),
                Refusal.Code.INVALID_GRAPH,
                "coordinates");
    }

    @Test
    void theLimitCountsBothArcsOfAnEdgeAmongOneWayEdges() {
        String file = "u,v,directed~A,B,yes~" + "B,C,no~".repeat(GraphReads.SMALL.edges() / 2);
        Reads.assertRefused(() -> read(file, ""), Refusal.Code.TOO_LARGE, "mazeway.limits.edges");
        Reads.assertRefused(
                () -> read("A,B~".repeat(GraphReads.SMALL.edges() + 1), ""), Refusal.Code.TOO_LARGE, "edges");
    }
}
