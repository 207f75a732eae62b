// Generated from /v3/api-docs by: UPDATE=1 npx playwright test client-package

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description The tile under an added cost. */
        BaseTile: {
            /** @description The symbol of that tile. */
            symbol: string;
            /**
             * Format: double
             * @description The cost of that tile, or 0 for a wall.
             */
            cost: number;
            /**
             * Format: double
             * @description The cost on top, which counts whenever the tile is open.
             */
            addCost: number;
        };
        /** @description A rectangle of cells, which reaches toward greater x and y, and one of `symbol`, `cost` and `addCost`. */
        CellChange: {
            /**
             * Format: int32
             * @description The least x of the rectangle.
             */
            x: number;
            /**
             * Format: int32
             * @description The least y of the rectangle.
             */
            y: number;
            /**
             * Format: int32
             * @description The number of columns. Default: 1.
             */
            width?: number;
            /**
             * Format: int32
             * @description The number of rows. Default: 1.
             */
            height?: number;
            /** @description Turns the cells into this tile, with its mark. The maze must use the symbol, or its dialect or `changes.legend` must define it. */
            symbol?: string;
            /**
             * Format: double
             * @description Turns the cells into plain floor of this cost, or into wall at 0. Thin walls stay.
             */
            cost?: number;
            /**
             * Format: double
             * @description Adds this to the cost of each cell, whenever its tile is open.
             */
            addCost?: number;
        };
        /** @description A cell, counted from 0 at the top left, whatever `yAxis` and `offset` say. */
        CellPosition: {
            /**
             * Format: int32
             * @description The column of the cell.
             */
            column: number;
            /**
             * Format: int32
             * @description The row of the cell.
             */
            row: number;
        };
        /** @description A kind of tile. */
        LegendEntry: {
            /** @description One character of a `layout`, or a number of a `grid`. */
            symbol: string;
            /** @description If false, the tile is a wall. Default: true. */
            passable?: boolean;
            /**
             * Format: double
             * @description The cost of entering the tile, from 1e-12 to 1e12. Default: 1.
             */
            cost?: number;
            /**
             * @description Marks every such cell as a start or as a goal.
             * @enum {string}
             */
            role?: "start" | "goal";
            /** @description The only steps that leave the tile, as on a conveyor. A tile with one exit cannot be entered against it. Default: all. */
            exits?: ("North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest")[];
            /** @description The sides that have a thin wall, which no step crosses. */
            walls?: ("North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest")[];
            /** @description Makes a wall a shelf, which is reached from the cell next to it on each of these sides. A `goalRadius` extends those straight out. */
            faces?: ("North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest")[];
            /** @description The tile under an `addCost`. The server writes it, and you send it back unchanged. */
            base?: components["schemas"]["BaseTile"];
        };
        /** @description A teleporter, lift or stair, which is one step between two open cells. */
        LinkEntry: {
            /** @description The cell at one end. */
            from: components["schemas"]["CellPosition"];
            /** @description The cell at the other end. */
            to: components["schemas"]["CellPosition"];
            /**
             * Format: double
             * @description The whole cost of the step, from 1e-12 to 1e12. Default: 1.
             */
            cost?: number;
            /** @description If true, the link does not lead back. Default: false. */
            oneWay?: boolean;
            /** @description The name of the step. Links out of one cell need different names, none of them a direction or `Wait`. Default: `Link`. */
            action?: string;
        };
        /** @description A cell, given by x and y or by the name of a place. */
        Location: {
            /**
             * Format: int32
             * @description The column, from 0 at the left.
             */
            x?: number;
            /**
             * Format: int32
             * @description The row, from 0 at the top unless `yAxis` is `up`.
             */
            y?: number;
            /** @description A name from the maze's `places`, in place of x and y. */
            name?: string;
        };
        MazeChanges: {
            /** @description Tiles that replace those of the same symbol, as for a boat or a flyer. They are applied before `cells`. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description Rectangles of cells to alter, in this order. */
            cells?: components["schemas"]["CellChange"][];
        };
        /** @description A name for a cell, such as a shelf's. One cell may have several. */
        PlaceEntry: {
            /** @description The name, which is case-sensitive and has at most 100 characters. */
            name: string;
            /**
             * Format: int32
             * @description The cell's column, from 0 at the left.
             */
            column: number;
            /**
             * Format: int32
             * @description The cell's row, from 0 at the top, whatever `yAxis` says.
             */
            row: number;
        };
        Point: {
            /**
             * Format: int32
             * @description The column, from 0 at the left.
             */
            x: number;
            /**
             * Format: int32
             * @description The row, from 0 at the top unless `yAxis` is `up`.
             */
            y: number;
        };
        /** @description A maze and a question about it. Only the maze is required. */
        SearchRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description Where the path begins. Default: the starts that the maze marks. */
            start?: components["schemas"]["Location"];
            /** @description Where the path ends. Default: the goals that the maze marks. */
            goal?: components["schemas"]["Location"];
            /**
             * @description The search to run. Long names such as `breadth-first`, `Dijkstra` and `A*` work too. Default: `auto`, the fastest search that finds a least-cost path.
             * @enum {string}
             */
            algorithm?: "auto" | "bfs" | "dfs" | "dls" | "ids" | "ucs" | "greedy" | "astar" | "bidirectional" | "ida_star" | "rbfs" | "jps" | "closest_goal";
            /** @description Several starts, in place of `start`. The path begins at one of them. */
            starts?: components["schemas"]["Location"][];
            /** @description Several goals, in place of `goal`. A path ends at any one of them, and a tour visits them all. */
            goals?: components["schemas"]["Location"][];
            /**
             * Format: double
             * @description A weight w from 1 to 1000. `astar`, `ida_star` and `rbfs` rank nodes by g + w × h, which above 1 is quicker but may miss the least cost. Default: 1.
             */
            heuristicWeight?: number;
            /**
             * @description `berkeley` gives the paths and counts of the CS188 Pac-Man project, which always tests for the goal as a node leaves the frontier. Default: `textbook`.
             * @enum {string}
             */
            convention?: "textbook" | "berkeley";
            /**
             * @description `skip_reached` is graph search. `allow` is tree search, which adds every successor. `skip_ancestors` is tree search without the states on the current path. Default: `skip_reached`.
             * @enum {string}
             */
            repeatedStates?: "skip_reached" | "allow" | "skip_ancestors";
            /**
             * Format: int32
             * @description The most steps that a path may have. `dls` needs it, and `ids` accepts it.
             */
            depthLimit?: number;
            /**
             * @description Which of two nodes of equal priority leaves the frontier first. Default: `newest` for `dfs`, `dls` and `ids`, and `oldest` for most others.
             * @enum {string}
             */
            tieBreak?: "oldest" | "newest" | "name" | "lowest_h";
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this many expansions. Default: 100,000 for a tree search, and otherwise no limit.
             */
            maxExpansions?: number;
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this long. A server usually allows up to 60,000. Default: 10,000.
             */
            timeoutMillis?: number;
            /**
             * @description The estimate h for `greedy`, `astar`, `ida_star` and `rbfs`. Default: `manhattan` with four moves, `octile` with eight, `hex` on hexagons and `mst` on a tour.
             * @enum {string}
             */
            heuristic?: "manhattan" | "euclidean" | "octile" | "chebyshev" | "hex" | "zero" | "mst" | "farthest";
            /** @description All the directions, in the order in which successors are generated. Default: North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest. */
            successorOrder?: ("North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest")[];
            /**
             * Format: double
             * @description Multiplies the work that `auto` spends on improving a large tour, from 0 to 100. Default: 1.
             */
            effort?: number;
            /** @description With a `mazeId`, true waits for the tables that speed up `auto`, so that the reply is the same each time. Default: false. */
            prepare?: boolean;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description Whether y counts rows `down` from the top, or `up` from the bottom as Pac-Man and Unity do. North is always up the page. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /**
             * @description When a diagonal step is allowed, judged by the two cells beside it. Default: `never`, or `both_sides_open` on a Moving AI map.
             * @enum {string}
             */
            diagonal?: "never" | "both_sides_open" | "one_side_open" | "always";
            /**
             * Format: double
             * @description A diagonal step costs this times the cell that it enters, from 1 to 2. Default: √2.
             */
            diagonalCost?: number;
            /** @description Points that are walls for this request, such as other units and shut doors. Those under a start are ignored. */
            blocked?: components["schemas"]["Location"][];
            /**
             * Format: int32
             * @description The side of the square that the agent covers. Its position is the corner with the least x and y. Default: 1.
             */
            agentSize?: number;
            /** @description Points that may be entered but not left, such as zones of control and traps. One under a start is ignored. */
            noExit?: components["schemas"]["Location"][];
            /**
             * @description A `path` reaches any one goal, a `tour` visits every goal, and `corners` visits the four corners of the open area. Default: `tour` with `stages`, `end` or several Pac-Man dots, and otherwise `path`.
             * @enum {string}
             */
            problem?: "path" | "tour" | "corners";
            /** @description If true, a tour ends back at its start. Default: false. */
            returnToStart?: boolean;
            /** @description If true, a goal is also reached from any cell that could step onto it, as for an attack or a chest. The goal may then be a wall or `blocked`. Default: false. */
            beside?: boolean;
            /**
             * Format: int32
             * @description A goal is reached from this many steps away, counted through walls from the agent's nearest cell. The goal may then be a wall. Default: 0.
             */
            goalRadius?: number;
            /**
             * Format: double
             * @description The most that a path may cost. Without such a path the status is `cutoff`, and the search does not look beyond this cost. Default: no limit.
             */
            maxCost?: number;
            /** @description If true and no goal is reached, the reply has the path to the cell nearest a goal. A tour leaves out the goals that it cannot reach. Default: false. */
            partial?: boolean;
            /**
             * Format: double
             * @description The cost of turning by 90° between two steps. A turn of 45° costs half, and reversing costs double. Default: 0.
             */
            turnCost?: number;
            /**
             * @description The direction that the agent faces at the start. Without it, the first step is no turn.
             * @enum {string}
             */
            heading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
            /**
             * @description The direction that the agent must face at the end. The last turn is in `cost`, but not in `actions`.
             * @enum {string}
             */
            goalHeading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
            /** @description A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have been visited. */
            stages?: components["schemas"]["Stage"][];
            /** @description The cell or the shelf at which a tour ends, after its last goal. */
            end?: components["schemas"]["Location"];
            /**
             * @description Adds `waypoints` to the reply. `turns` keeps the ends and the turning points, and `smooth` also drops each turn that a clear straight line can replace.
             * @enum {string}
             */
            simplify?: "turns" | "smooth";
            /**
             * Format: double
             * @description Cuts `actions` and `path` to the longest beginning that costs no more than this, such as a unit's movement points.
             */
            firstCost?: number;
            /** @description Whether the reply has `path`. Default: true. */
            includePath?: boolean;
            /** @description Whether the reply has `actions`. Default: true. */
            includeActions?: boolean;
            /**
             * Format: int32
             * @description Cuts `actions` and `path` after this many steps. The rest of the reply still describes the whole path.
             */
            firstSteps?: number;
            /** @description If true, the reply has `trace`, the nodes in the order in which they were expanded. Default: false. */
            includeTrace?: boolean;
            /** @description If true, the reply has `steps`, with g, h, f and the frontier at each of the first 500 expansions. Default: false. */
            includeSteps?: boolean;
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        SentMaze: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description A stage of a tour. */
        Stage: {
            /** @description The goals of this stage, which are visited in any order. */
            goals?: components["schemas"]["Location"][];
        };
        /** @description A node in the frontier. */
        FrontierNodePoint: {
            /** @description The node. */
            node: components["schemas"]["Point"];
            /**
             * Format: double
             * @description The cost of the path to it.
             */
            g: number;
            /**
             * Format: double
             * @description The heuristic's estimate, if the algorithm uses one.
             */
            h?: number;
            /**
             * Format: int32
             * @description On a tour, the number of goals that are still to be visited.
             */
            goalsLeft?: number;
        };
        /** @description A goal of a tour. */
        Goal: {
            /**
             * Format: int32
             * @description The goal's column.
             */
            x: number;
            /**
             * Format: int32
             * @description The goal's row.
             */
            y: number;
            /** @description The place's name, if the goal was given by it. */
            name?: string;
        };
        /** @description What a search found, and the work that it took. Having no path is an answer too. */
        SearchReply: {
            /**
             * @description `cutoff` means that no goal lies within the limit, though one may lie beyond it. With `over_budget`, see `budget`.
             * @enum {string}
             */
            status: "found" | "unreachable" | "cutoff" | "over_budget" | "error";
            /** @description The id of the kept maze, if the request had one. */
            mazeId?: string;
            /**
             * @description What ran out. With `found`, the tour is the best so far.
             * @enum {string}
             */
            budget?: "expansions" | "time" | "memory";
            /**
             * @description The dialect in which the layout was read.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /**
             * @description The problem that was solved.
             * @enum {string}
             */
            problem?: "path" | "tour" | "corners";
            /** @description The algorithm that ran. For `auto`, it is the one that was chosen. */
            algorithm?: string;
            /** @description The heuristic that guided it, if any. */
            heuristic?: string;
            /** @description Whether a path was found and the algorithm guarantees that none costs less. */
            optimal?: boolean;
            /** @description True if the path only leads toward a goal, or if the tour leaves some goals out. */
            partial?: boolean;
            /**
             * Format: double
             * @description The cost of the path. A step costs what the cell that it enters costs.
             */
            cost?: number;
            /**
             * Format: double
             * @description With `firstSteps` or `firstCost`, the cost of the steps that the reply lists.
             */
            spent?: number;
            /**
             * Format: int32
             * @description If `goals` was given, the index of the first one that the path reaches.
             */
            goalIndex?: number;
            /** @description One action for each step, such as `North` or `SouthEast`. The list is empty without a path, or if the start is a goal. */
            actions?: string[];
            /** @description Every cell from the start to the end. The list is empty without a path. */
            path?: components["schemas"]["Point"][];
            /** @description With `simplify`, fewer cells that describe the path. */
            waypoints?: components["schemas"]["Point"][];
            /** @description The goals of a tour, in the order in which they are first reached. */
            visits?: components["schemas"]["Visit"][];
            /** @description The goals of a tour that cannot be reached from any start. */
            unreachableGoals?: components["schemas"]["Goal"][];
            /**
             * Format: double
             * @description For a tour by `auto`, a cost that no tour beats.
             */
            lowerBound?: number;
            /** @description The work done. */
            stats?: components["schemas"]["Stats"];
            /** @description With `includeTrace`, the nodes in the order in which they were expanded. The goal is not expanded, so it is not listed. */
            trace?: components["schemas"]["Point"][];
            /** @description Whether `trace` stops before the last expansion. */
            traceTruncated?: boolean;
            /** @description With `includeSteps`, the nodes in the order in which they left the frontier, with the goal last. There is a list for each round of `ids` or `ida_star`, and otherwise one. `rbfs` and `bidirectional` have none. */
            visited?: components["schemas"]["Point"][][];
            /** @description Whether `visited` was cut after 500 nodes. */
            visitedTruncated?: boolean;
            /** @description With `includeSteps`, the first 500 expansions in detail. */
            steps?: components["schemas"]["StepPoint"][];
            /** @description Whether there were more expansions than `steps` shows. */
            stepsTruncated?: boolean;
            /** @description Why a query of a batch was refused. Its status is then `error`. */
            error?: components["schemas"]["ProblemReply"];
        };
        /** @description The work that a search did. */
        Stats: {
            /**
             * Format: int64
             * @description The nodes whose successors were generated. For `ids` and `ida_star` it is the sum over all rounds.
             */
            expanded: number;
            /**
             * Format: int64
             * @description The nodes that were generated and kept, including the starts, the goal and those that replace a more expensive node.
             */
            generated: number;
            /**
             * Format: int32
             * @description The greatest size of the frontier.
             */
            maxFrontier: number;
            /**
             * Format: int32
             * @description The rounds of `ids` or `ida_star`.
             */
            iterations?: number;
            /**
             * Format: double
             * @description The time of the search alone, without reading, preparing or writing.
             */
            elapsedMicros: number;
        };
        /** @description One expansion of a search. */
        StepPoint: {
            /** @description The node that is expanded. */
            node: components["schemas"]["Point"];
            /** @description The node from which it was reached. A start has none. */
            parent?: components["schemas"]["Point"];
            /**
             * Format: double
             * @description The cost of the path to the node.
             */
            g: number;
            /**
             * Format: double
             * @description The heuristic's estimate, without any weight, if the algorithm uses one.
             */
            h?: number;
            /**
             * Format: double
             * @description The priority of the node, if the algorithm ranks nodes by g + h. For `rbfs` it is the backed-up value.
             */
            f?: number;
            /** @description The first 50 nodes of the frontier after the expansion, in the order in which they would leave. `bidirectional`, `ida_star` and `rbfs` give none. */
            frontier?: components["schemas"]["FrontierNodePoint"][];
            /**
             * Format: double
             * @description The limit on the depth for `ids`, or on f for `ida_star` and `rbfs`. It is absent if it is infinite.
             */
            limit?: number;
            /**
             * Format: int32
             * @description On a tour, the number of goals that are still to be visited.
             */
            goalsLeft?: number;
            /**
             * @description For `bidirectional`, the end from which this half of the search began.
             * @enum {string}
             */
            side?: "start" | "goal";
        };
        /** @description A goal of a tour, and when it is reached. */
        Visit: {
            /**
             * Format: int32
             * @description The goal's column.
             */
            x: number;
            /**
             * Format: int32
             * @description The goal's row.
             */
            y: number;
            /** @description The place's name, if the goal was given by it. */
            name?: string;
            /**
             * Format: int32
             * @description The index in `path` at which the goal is first reached.
             */
            step: number;
        };
        /** @description A search request whose fields all queries share, and the queries. */
        BatchRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description Where the path begins. Default: the starts that the maze marks. */
            start?: components["schemas"]["Location"];
            /** @description Where the path ends. Default: the goals that the maze marks. */
            goal?: components["schemas"]["Location"];
            /**
             * @description The search to run. Long names such as `breadth-first`, `Dijkstra` and `A*` work too. Default: `auto`, the fastest search that finds a least-cost path.
             * @enum {string}
             */
            algorithm?: "auto" | "bfs" | "dfs" | "dls" | "ids" | "ucs" | "greedy" | "astar" | "bidirectional" | "ida_star" | "rbfs" | "jps" | "closest_goal";
            /** @description Several starts, in place of `start`. The path begins at one of them. */
            starts?: components["schemas"]["Location"][];
            /** @description Several goals, in place of `goal`. A path ends at any one of them, and a tour visits them all. */
            goals?: components["schemas"]["Location"][];
            /** @description The searches to run. A query overrides any shared field except the maze and `timeoutMillis`, and its `blocked` and `changes` add to the shared lists. */
            queries: components["schemas"]["SearchRequest"][];
            /**
             * Format: double
             * @description A weight w from 1 to 1000. `astar`, `ida_star` and `rbfs` rank nodes by g + w × h, which above 1 is quicker but may miss the least cost. Default: 1.
             */
            heuristicWeight?: number;
            /**
             * @description `berkeley` gives the paths and counts of the CS188 Pac-Man project, which always tests for the goal as a node leaves the frontier. Default: `textbook`.
             * @enum {string}
             */
            convention?: "textbook" | "berkeley";
            /**
             * @description `skip_reached` is graph search. `allow` is tree search, which adds every successor. `skip_ancestors` is tree search without the states on the current path. Default: `skip_reached`.
             * @enum {string}
             */
            repeatedStates?: "skip_reached" | "allow" | "skip_ancestors";
            /**
             * Format: int32
             * @description The most steps that a path may have. `dls` needs it, and `ids` accepts it.
             */
            depthLimit?: number;
            /**
             * @description Which of two nodes of equal priority leaves the frontier first. Default: `newest` for `dfs`, `dls` and `ids`, and `oldest` for most others.
             * @enum {string}
             */
            tieBreak?: "oldest" | "newest" | "name" | "lowest_h";
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this many expansions. Default: 100,000 for a tree search, and otherwise no limit.
             */
            maxExpansions?: number;
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this long. A server usually allows up to 60,000. Default: 10,000.
             */
            timeoutMillis?: number;
            /**
             * @description The estimate h for `greedy`, `astar`, `ida_star` and `rbfs`. Default: `manhattan` with four moves, `octile` with eight, `hex` on hexagons and `mst` on a tour.
             * @enum {string}
             */
            heuristic?: "manhattan" | "euclidean" | "octile" | "chebyshev" | "hex" | "zero" | "mst" | "farthest";
            /** @description All the directions, in the order in which successors are generated. Default: North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest. */
            successorOrder?: ("North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest")[];
            /**
             * Format: double
             * @description Multiplies the work that `auto` spends on improving a large tour, from 0 to 100. Default: 1.
             */
            effort?: number;
            /** @description With a `mazeId`, true waits for the tables that speed up `auto`, so that the reply is the same each time. Default: false. */
            prepare?: boolean;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description Whether y counts rows `down` from the top, or `up` from the bottom as Pac-Man and Unity do. North is always up the page. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /**
             * @description When a diagonal step is allowed, judged by the two cells beside it. Default: `never`, or `both_sides_open` on a Moving AI map.
             * @enum {string}
             */
            diagonal?: "never" | "both_sides_open" | "one_side_open" | "always";
            /**
             * Format: double
             * @description A diagonal step costs this times the cell that it enters, from 1 to 2. Default: √2.
             */
            diagonalCost?: number;
            /** @description Points that are walls for this request, such as other units and shut doors. Those under a start are ignored. */
            blocked?: components["schemas"]["Location"][];
            /**
             * Format: int32
             * @description The side of the square that the agent covers. Its position is the corner with the least x and y. Default: 1.
             */
            agentSize?: number;
            /** @description Points that may be entered but not left, such as zones of control and traps. One under a start is ignored. */
            noExit?: components["schemas"]["Location"][];
            /**
             * @description A `path` reaches any one goal, a `tour` visits every goal, and `corners` visits the four corners of the open area. Default: `tour` with `stages`, `end` or several Pac-Man dots, and otherwise `path`.
             * @enum {string}
             */
            problem?: "path" | "tour" | "corners";
            /** @description If true, a tour ends back at its start. Default: false. */
            returnToStart?: boolean;
            /** @description If true, a goal is also reached from any cell that could step onto it, as for an attack or a chest. The goal may then be a wall or `blocked`. Default: false. */
            beside?: boolean;
            /**
             * Format: int32
             * @description A goal is reached from this many steps away, counted through walls from the agent's nearest cell. The goal may then be a wall. Default: 0.
             */
            goalRadius?: number;
            /**
             * Format: double
             * @description The most that a path may cost. Without such a path the status is `cutoff`, and the search does not look beyond this cost. Default: no limit.
             */
            maxCost?: number;
            /** @description If true and no goal is reached, the reply has the path to the cell nearest a goal. A tour leaves out the goals that it cannot reach. Default: false. */
            partial?: boolean;
            /**
             * Format: double
             * @description The cost of turning by 90° between two steps. A turn of 45° costs half, and reversing costs double. Default: 0.
             */
            turnCost?: number;
            /**
             * @description The direction that the agent faces at the start. Without it, the first step is no turn.
             * @enum {string}
             */
            heading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
            /**
             * @description The direction that the agent must face at the end. The last turn is in `cost`, but not in `actions`.
             * @enum {string}
             */
            goalHeading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
            /** @description A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have been visited. */
            stages?: components["schemas"]["Stage"][];
            /** @description The cell or the shelf at which a tour ends, after its last goal. */
            end?: components["schemas"]["Location"];
            /**
             * @description Adds `waypoints` to the reply. `turns` keeps the ends and the turning points, and `smooth` also drops each turn that a clear straight line can replace.
             * @enum {string}
             */
            simplify?: "turns" | "smooth";
            /**
             * Format: double
             * @description Cuts `actions` and `path` to the longest beginning that costs no more than this, such as a unit's movement points.
             */
            firstCost?: number;
            /** @description Whether the reply has `path`. Default: true. */
            includePath?: boolean;
            /** @description Whether the reply has `actions`. Default: true. */
            includeActions?: boolean;
            /**
             * Format: int32
             * @description Cuts `actions` and `path` after this many steps. The rest of the reply still describes the whole path.
             */
            firstSteps?: number;
            /** @description If true, the reply has `trace`, the nodes in the order in which they were expanded. Default: false. */
            includeTrace?: boolean;
            /** @description If true, the reply has `steps`, with g, h, f and the frontier at each of the first 500 expansions. Default: false. */
            includeSteps?: boolean;
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description One result for each query, in order. */
        BatchReply: {
            /** @description The id of the kept maze, if the request had one. */
            mazeId?: string;
            /** @description For each query, the reply of a search. A query that was refused has the status `error`. */
            results: components["schemas"]["SearchReply"][];
        };
        /** @description A maze to keep, or a kept maze with changes. */
        MazeRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /**
             * @description Whether y counts rows `down` or `up`, in `changes` and in the reply. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /** @description Whether the reply has `maze`. Default: true without `changes`, and false with them. */
            includeMaze?: boolean;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description A maze that the server keeps. Its points count y from the top, unless the request said otherwise. */
        KeptMazeReply: {
            /** @description The id to use in requests. It is a hash of the maze, and so the same on every server. */
            mazeId: string;
            /**
             * Format: int32
             * @description The number of columns.
             */
            width: number;
            /**
             * Format: int32
             * @description The number of rows.
             */
            height: number;
            /**
             * Format: int64
             * @description The number of cells that are not wall.
             */
            openCells: number;
            /** @description The starts that the maze marks. */
            starts: components["schemas"]["Point"][];
            /** @description The goals that the maze marks. */
            goals: components["schemas"]["Point"][];
            /** @description The request fields that send this maze again, after a `maze_not_found`. */
            maze?: components["schemas"]["SentMaze"];
        };
        /** @description A maze, and the points between which the least costs are wanted. */
        MatrixRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description The points that are both origins and targets, in place of `from` and `to`. */
            points?: components["schemas"]["Location"][];
            /** @description The origins. The matrix has a row for each, in this order. */
            from?: components["schemas"]["Location"][];
            /** @description The targets. The matrix has a column for each, in this order. */
            to?: components["schemas"]["Location"][];
            /** @description If true, a target is also reached from next to it. An origin that is a wall is left from next to it. Default: false. */
            beside?: boolean;
            /**
             * Format: int32
             * @description A target is reached from this many steps away. An origin that is a wall is left from as far. Default: 0.
             */
            goalRadius?: number;
            /** @description With a `mazeId`, true waits for the table that speeds up large matrices. Default: false. */
            prepare?: boolean;
            /**
             * Format: int64
             * @description The time limit, after which the request is refused as `too_large`. Default: the server's greatest, usually 60,000.
             */
            timeoutMillis?: number;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description Whether y counts rows `down` from the top, or `up` from the bottom as Pac-Man and Unity do. North is always up the page. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /**
             * @description When a diagonal step is allowed, judged by the two cells beside it. Default: `never`, or `both_sides_open` on a Moving AI map.
             * @enum {string}
             */
            diagonal?: "never" | "both_sides_open" | "one_side_open" | "always";
            /**
             * Format: double
             * @description A diagonal step costs this times the cell that it enters, from 1 to 2. Default: √2.
             */
            diagonalCost?: number;
            /** @description Points that are walls for this request, such as other units and shut doors. Those under a start are ignored. */
            blocked?: components["schemas"]["Location"][];
            /**
             * Format: int32
             * @description The side of the square that the agent covers. Its position is the corner with the least x and y. Default: 1.
             */
            agentSize?: number;
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description The least costs between points. */
        MatrixReply: {
            /** @description The id of the kept maze, if the request had one. */
            mazeId?: string;
            /** @description A row for each origin and a column for each target, in the order given. -1 means that there is no path. */
            costs: number[][];
            /** @description The work done. */
            stats: components["schemas"]["Stats"];
        };
        /** @description An edge of a graph. */
        GraphEdge: {
            /** @description The name of the node that the edge leaves. */
            from: string;
            /** @description The name of the node that the edge enters. */
            to: string;
            /**
             * Format: double
             * @description The cost of the edge, from 0 to 1e100. Default: 1.
             */
            cost?: number;
            /** @description What the step is called in the reply. Default: the name of the node entered. */
            action?: string;
        };
        /** @description A node of a graph. */
        GraphNode: {
            /** @description The name, which is case-sensitive and has at most 1,000 characters. A whole number is a name too. */
            name: string;
            /**
             * Format: double
             * @description The heuristic's estimate of the cost from this node to a goal. If any node has one, all but the goals need one.
             */
            h?: number;
            /**
             * Format: double
             * @description The horizontal position, which is only for drawing.
             */
            x?: number;
            /**
             * Format: double
             * @description The vertical position, which is only for drawing.
             */
            y?: number;
        };
        /** @description A graph to keep. */
        GraphRequest: {
            /** @description If true, each edge leads one way. If false, it leads both ways. It is required with `edges` or `nodes`, and with a file that does not say. */
            directed?: boolean;
            /** @description The edges. A node's successors are generated in this order. Loops and parallel edges are allowed. */
            edges?: components["schemas"]["GraphEdge"][];
            /** @description The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0. */
            nodes?: components["schemas"]["GraphNode"][];
            /** @description The id of a kept graph, in place of `directed`, `edges` and `nodes`. If you also send those, the server keeps that graph and returns the id to use next time. */
            graphId?: string;
            /** @description Whether the reply has `graph`. Default: true. */
            includeGraph?: boolean;
            /** @description The column of a graph file that holds the costs, by its name or by its number from 0. With `none`, every edge costs 1. With `coordinates`, an edge costs the straight line between its ends. */
            costColumn?: string;
            /**
             * Format: int32
             * @description The number of lines to drop above an edge list or a matrix. 0 says that the first row is an edge.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of an edge list or a matrix, such as an id. 0 says that every column is part of the graph. A number in `costColumn` counts the columns that are left.
             */
            skipColumns?: number;
            /**
             * Format: double
             * @description The number that stands for no edge in an adjacency matrix, beside 0. 0 says that there is no other.
             */
            noEdge?: number;
        };
        SentGraph: {
            /** @description If true, each edge leads one way. If false, it leads both ways. It is required with `edges` or `nodes`, and with a file that does not say. */
            directed?: boolean;
            /** @description The edges. A node's successors are generated in this order. Loops and parallel edges are allowed. */
            edges?: components["schemas"]["GraphEdge"][];
            /** @description The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0. */
            nodes?: components["schemas"]["GraphNode"][];
        };
        /** @description A graph that the server keeps. */
        KeptGraphReply: {
            /** @description The id to use in requests. It is a hash of the graph, and so the same on every server. */
            graphId: string;
            /** @description Whether each edge leads one way. */
            directed: boolean;
            /**
             * Format: int32
             * @description The number of nodes.
             */
            nodeCount: number;
            /**
             * Format: int32
             * @description The number of edges.
             */
            edgeCount: number;
            /** @description The request fields that send this graph again, after a `graph_not_found`. */
            graph?: components["schemas"]["SentGraph"];
        };
        /** @description A graph with named nodes, and a question about it. */
        GraphSearchRequest: {
            /** @description If true, each edge leads one way. If false, it leads both ways. It is required with `edges` or `nodes`, and with a file that does not say. */
            directed?: boolean;
            /** @description The edges. A node's successors are generated in this order. Loops and parallel edges are allowed. */
            edges?: components["schemas"]["GraphEdge"][];
            /** @description The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0. */
            nodes?: components["schemas"]["GraphNode"][];
            /** @description The name of the node at which the path begins. */
            start?: string;
            /** @description The name of the node at which the path ends. */
            goal?: string;
            /**
             * @description The search to run. Long names such as `breadth-first`, `Dijkstra` and `A*` work too. Default: `auto`, the fastest search that finds a least-cost path.
             * @enum {string}
             */
            algorithm?: "auto" | "bfs" | "dfs" | "dls" | "ids" | "ucs" | "greedy" | "astar" | "bidirectional" | "ida_star" | "rbfs" | "closest_goal";
            /** @description The id of a kept graph, in place of `directed`, `edges` and `nodes`. If you also send those, the server keeps that graph and returns the id to use next time. */
            graphId?: string;
            /** @description Several starts, in place of `start`. */
            starts?: string[];
            /** @description Several goals, in place of `goal`. A path ends at any one of them, and a tour visits them all. */
            goals?: string[];
            /** @description Nodes that cannot be entered in this request. A start is never blocked. */
            blocked?: string[];
            /**
             * @description A `path` reaches any one goal, and a `tour` visits every goal. Default: `tour` with `stages` or `end`, and otherwise `path`.
             * @enum {string}
             */
            problem?: "path" | "tour";
            /** @description If true, a tour ends back at its start. Default: false. */
            returnToStart?: boolean;
            /** @description The node at which a tour ends, after its last goal. */
            end?: string;
            /** @description A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have been visited. */
            stages?: components["schemas"]["GraphStage"][];
            /** @description If true, a tour leaves out the goals that it cannot reach. Default: false. */
            partial?: boolean;
            /**
             * Format: double
             * @description Multiplies the work that `auto` spends on improving a large tour, from 0 to 100. Default: 1.
             */
            effort?: number;
            /** @description With a `graphId`, true waits for the table that speeds up `auto` and matrices, so that the reply is the same each time. Default: false. */
            prepare?: boolean;
            /**
             * @description The order in which a node's successors are generated. `name` is alphabetical. When it is given, `tieBreak` is `oldest` by default, so the first successor is explored first. Default: as in `edges`.
             * @enum {string}
             */
            successorOrder?: "edges" | "name" | "reverse_name" | "lowest_h";
            /**
             * Format: double
             * @description A weight w from 1 to 1000. `astar`, `ida_star` and `rbfs` rank nodes by g + w × h, which above 1 is quicker but may miss the least cost. Default: 1.
             */
            heuristicWeight?: number;
            /**
             * @description `berkeley` gives the paths and counts of the CS188 Pac-Man project, which always tests for the goal as a node leaves the frontier. Default: `textbook`.
             * @enum {string}
             */
            convention?: "textbook" | "berkeley";
            /**
             * @description `skip_reached` is graph search. `allow` is tree search, which adds every successor. `skip_ancestors` is tree search without the states on the current path. Default: `skip_reached`.
             * @enum {string}
             */
            repeatedStates?: "skip_reached" | "allow" | "skip_ancestors";
            /**
             * Format: int32
             * @description The most steps that a path may have. `dls` needs it, and `ids` accepts it.
             */
            depthLimit?: number;
            /**
             * @description Which of two nodes of equal priority leaves the frontier first. Default: `newest` for `dfs`, `dls` and `ids`, and `oldest` for most others.
             * @enum {string}
             */
            tieBreak?: "oldest" | "newest" | "name" | "lowest_h";
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this many expansions. Default: 100,000 for a tree search, and otherwise no limit.
             */
            maxExpansions?: number;
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this long. A server usually allows up to 60,000. Default: 10,000.
             */
            timeoutMillis?: number;
            /** @description Whether the reply has `path`. Default: true. */
            includePath?: boolean;
            /** @description Whether the reply has `actions`. Default: true. */
            includeActions?: boolean;
            /**
             * Format: int32
             * @description Cuts `actions` and `path` after this many steps. The rest of the reply still describes the whole path.
             */
            firstSteps?: number;
            /** @description If true, the reply has `trace`, the nodes in the order in which they were expanded. Default: false. */
            includeTrace?: boolean;
            /** @description If true, the reply has `steps`, with g, h, f and the frontier at each of the first 500 expansions. Default: false. */
            includeSteps?: boolean;
            /** @description The column of a graph file that holds the costs, by its name or by its number from 0. With `none`, every edge costs 1. With `coordinates`, an edge costs the straight line between its ends. */
            costColumn?: string;
            /**
             * Format: int32
             * @description The number of lines to drop above an edge list or a matrix. 0 says that the first row is an edge.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of an edge list or a matrix, such as an id. 0 says that every column is part of the graph. A number in `costColumn` counts the columns that are left.
             */
            skipColumns?: number;
            /**
             * Format: double
             * @description The number that stands for no edge in an adjacency matrix, beside 0. 0 says that there is no other.
             */
            noEdge?: number;
        };
        /** @description A stage of a tour of a graph. */
        GraphStage: {
            /** @description The goals of this stage, which are visited in any order. */
            goals?: string[];
        };
        /** @description A node in the frontier. */
        FrontierNodeString: {
            /** @description The node. */
            node: string;
            /**
             * Format: double
             * @description The cost of the path to it.
             */
            g: number;
            /**
             * Format: double
             * @description The heuristic's estimate, if the algorithm uses one.
             */
            h?: number;
            /**
             * Format: int32
             * @description On a tour, the number of goals that are still to be visited.
             */
            goalsLeft?: number;
        };
        /** @description What a search of a graph found, and the work that it took. Having no path is an answer too. */
        GraphSearchReply: {
            /**
             * @description `cutoff` means that no goal lies within the limit, though one may lie beyond it. With `over_budget`, see `budget`.
             * @enum {string}
             */
            status: "found" | "unreachable" | "cutoff" | "over_budget";
            /** @description The id of the kept graph, if the request had one. */
            graphId?: string;
            /**
             * @description What ran out. With `found`, the tour is the best so far.
             * @enum {string}
             */
            budget?: "expansions" | "time" | "memory";
            /**
             * @description The problem that was solved.
             * @enum {string}
             */
            problem: "path" | "tour";
            /** @description The algorithm that ran. For `auto`, it is the one that was chosen. */
            algorithm: string;
            /** @description The heuristic that guided a tour, if any. */
            heuristic?: string;
            /** @description Whether a path was found and the algorithm guarantees, with these estimates, that none costs less. */
            optimal: boolean;
            /** @description True if the tour leaves some goals out. */
            partial?: boolean;
            /**
             * Format: double
             * @description The sum of the costs of the path's edges.
             */
            cost?: number;
            /** @description One action for each edge. The list is empty without a path, or if the start is a goal. */
            actions?: string[];
            /** @description Every node from the start to the end. The list is empty without a path. */
            path?: string[];
            /** @description The goals of a tour, in the order in which they are first reached. */
            visits?: components["schemas"]["GraphVisit"][];
            /** @description The goals of a tour that cannot be reached from any start. */
            unreachableGoals?: string[];
            /**
             * Format: double
             * @description For a tour by `auto`, a cost that no tour beats.
             */
            lowerBound?: number;
            /** @description If the nodes have estimates, whether those are admissible and consistent. */
            heuristicCheck?: components["schemas"]["HeuristicReport"];
            /** @description The work done. */
            stats: components["schemas"]["Stats"];
            /** @description With `includeTrace`, the nodes in the order in which they were expanded. The goal is not expanded, so it is not listed. */
            trace?: string[];
            /** @description Whether `trace` stops before the last expansion. */
            traceTruncated?: boolean;
            /** @description With `includeSteps`, the nodes in the order in which they left the frontier, with the goal last. There is a list for each round of `ids` or `ida_star`, and otherwise one. `rbfs` and `bidirectional` have none. */
            visited?: string[][];
            /** @description Whether `visited` was cut after 500 nodes. */
            visitedTruncated?: boolean;
            /** @description With `includeSteps`, the first 500 expansions in detail. */
            steps?: components["schemas"]["StepString"][];
            /** @description Whether there were more expansions than `steps` shows. */
            stepsTruncated?: boolean;
        };
        /** @description A goal of a tour of a graph, and when it is reached. */
        GraphVisit: {
            /** @description The name of the node. */
            name: string;
            /**
             * Format: int32
             * @description The index in `path` at which the goal is first reached.
             */
            step: number;
        };
        /** @description Whether the estimates are fit for A*, and where they are not. */
        HeuristicReport: {
            /** @description Whether no node's h exceeds its least cost to a goal. */
            admissible: boolean;
            /** @description Whether both lists are empty. */
            consistent: boolean;
            /** @description The nodes whose h exceeds their least cost to a goal. */
            overestimated: string[];
            /** @description The edges with h(from) > cost + h(to). */
            inconsistent: components["schemas"]["InconsistentEdge"][];
        };
        /** @description An edge along which h falls by more than the edge costs. */
        InconsistentEdge: {
            /** @description The node that it leaves. */
            from: string;
            /** @description The node that it enters. */
            to: string;
        };
        /** @description One expansion of a search. */
        StepString: {
            /** @description The node that is expanded. */
            node: string;
            /** @description The node from which it was reached. A start has none. */
            parent?: string;
            /**
             * Format: double
             * @description The cost of the path to the node.
             */
            g: number;
            /**
             * Format: double
             * @description The heuristic's estimate, without any weight, if the algorithm uses one.
             */
            h?: number;
            /**
             * Format: double
             * @description The priority of the node, if the algorithm ranks nodes by g + h. For `rbfs` it is the backed-up value.
             */
            f?: number;
            /** @description The first 50 nodes of the frontier after the expansion, in the order in which they would leave. `bidirectional`, `ida_star` and `rbfs` give none. */
            frontier?: components["schemas"]["FrontierNodeString"][];
            /**
             * Format: double
             * @description The limit on the depth for `ids`, or on f for `ida_star` and `rbfs`. It is absent if it is infinite.
             */
            limit?: number;
            /**
             * Format: int32
             * @description On a tour, the number of goals that are still to be visited.
             */
            goalsLeft?: number;
            /**
             * @description For `bidirectional`, the end from which this half of the search began.
             * @enum {string}
             */
            side?: "start" | "goal";
        };
        /** @description A graph, and the nodes between which the least costs are wanted. */
        GraphMatrixRequest: {
            /** @description If true, each edge leads one way. If false, it leads both ways. It is required with `edges` or `nodes`, and with a file that does not say. */
            directed?: boolean;
            /** @description The edges. A node's successors are generated in this order. Loops and parallel edges are allowed. */
            edges?: components["schemas"]["GraphEdge"][];
            /** @description The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0. */
            nodes?: components["schemas"]["GraphNode"][];
            /** @description The id of a kept graph, in place of `directed`, `edges` and `nodes`. If you also send those, the server keeps that graph and returns the id to use next time. */
            graphId?: string;
            /** @description The nodes that are both origins and targets, in place of `from` and `to`. */
            points?: string[];
            /** @description The origins. The matrix has a row for each, in this order. Default: every node. */
            from?: string[];
            /** @description The targets. The matrix has a column for each, in this order. Default: every node. */
            to?: string[];
            /** @description Nodes that cannot be entered in this request. Each is open in its own row. */
            blocked?: string[];
            /** @description With a `graphId`, true waits for the table that speeds up `auto` and matrices, so that the reply is the same each time. Default: false. */
            prepare?: boolean;
            /**
             * Format: int64
             * @description The time limit, after which the request is refused as `too_large`. Default: the server's greatest, usually 60,000.
             */
            timeoutMillis?: number;
            /** @description The column of a graph file that holds the costs, by its name or by its number from 0. With `none`, every edge costs 1. With `coordinates`, an edge costs the straight line between its ends. */
            costColumn?: string;
            /**
             * Format: int32
             * @description The number of lines to drop above an edge list or a matrix. 0 says that the first row is an edge.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of an edge list or a matrix, such as an id. 0 says that every column is part of the graph. A number in `costColumn` counts the columns that are left.
             */
            skipColumns?: number;
            /**
             * Format: double
             * @description The number that stands for no edge in an adjacency matrix, beside 0. 0 says that there is no other.
             */
            noEdge?: number;
        };
        /** @description The least costs between nodes. */
        GraphMatrixReply: {
            /** @description The id of the kept graph, if the request had one. */
            graphId?: string;
            /** @description The origin of each row. */
            from: string[];
            /** @description The target of each column. */
            to: string[];
            /** @description A row for each origin and a column for each target, in the order given. -1 means that there is no path. */
            costs: number[][];
            /** @description The work done. */
            stats: components["schemas"]["Stats"];
        };
        /** @description An agent of a fleet on a graph. */
        GraphAgent: {
            /** @description Any text, which the reply repeats. */
            name?: string;
            /** @description The node on which the agent stands at tick 0. No two agents may share a start. */
            start: string;
            /** @description Where the agent is to go. Leave it out if the fleet has `goals` or `gatherAt`. */
            goal?: string;
            /** @description The stops that the agent serves, in this order, before it goes to its goal. */
            stops?: components["schemas"]["GraphStop"][];
        };
        /** @description Some nodes that are closed for a while, even to an agent that starts or ends there. */
        GraphClosure: {
            /** @description The nodes. */
            at?: string[];
            /**
             * Format: int32
             * @description The first tick at which they are closed. Default: 0.
             */
            fromTick?: number;
            /**
             * Format: int32
             * @description The first tick at which they are open again, up to 100,000.
             */
            untilTick: number;
        };
        /** @description A graph, and agents that are to reach their goals without collisions. */
        GraphFleetRequest: {
            /** @description If true, each edge leads one way. If false, it leads both ways. It is required with `edges` or `nodes`, and with a file that does not say. */
            directed?: boolean;
            /** @description The edges. A node's successors are generated in this order. Loops and parallel edges are allowed. */
            edges?: components["schemas"]["GraphEdge"][];
            /** @description The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0. */
            nodes?: components["schemas"]["GraphNode"][];
            /** @description The id of a kept graph, in place of `directed`, `edges` and `nodes`. If you also send those, the server keeps that graph and returns the id to use next time. */
            graphId?: string;
            /** @description The agents, from 1 to 10,000. */
            agents: components["schemas"]["GraphAgent"][];
            /** @description Goals for a squad, whose agents have none of their own. The planner chooses one of these for each agent. */
            goals?: string[];
            /** @description A node around which a squad gathers. */
            gatherAt?: string;
            /** @description Nodes that no agent may enter. */
            blocked?: string[];
            /** @description Nodes that are closed for a while. */
            closures?: components["schemas"]["GraphClosure"][];
            /**
             * @description With `stay`, an agent remains on its goal, so goals must differ. With `leave`, it is gone after it arrives, so agents can share a station. Default: `stay`.
             * @enum {string}
             */
            atGoal?: "stay" | "leave";
            /** @description If false, an agent enters only a place that was empty in the tick before. A robot that is one tick late is then not hit. Default: true. */
            following?: boolean;
            /**
             * Format: double
             * @description The cost that an agent covers in one tick. A step takes its cost divided by this, rounded up, which may be at most 1,000 ticks. Default: the cost of the cheapest cell, or of the cheapest edge that is not free.
             */
            tickCost?: number;
            /** @description If true and there is no plan for all agents, the reply has one that brings as many as it can to their goals. Default: false. */
            partial?: boolean;
            /** @description If false, the reply has each agent's actions but not its path. Default: true. */
            includePath?: boolean;
            /**
             * Format: double
             * @description Multiplies the work of improving the plan, from 0 to 100. At 0 the reply is the first plan found. Default: 1.
             */
            effort?: number;
            /**
             * Format: int64
             * @description The time limit, after which the reply is the best plan so far. Default: 10,000.
             */
            timeoutMillis?: number;
            /** @description The column of a graph file that holds the costs, by its name or by its number from 0. With `none`, every edge costs 1. With `coordinates`, an edge costs the straight line between its ends. */
            costColumn?: string;
            /**
             * Format: int32
             * @description The number of lines to drop above an edge list or a matrix. 0 says that the first row is an edge.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of an edge list or a matrix, such as an id. 0 says that every column is part of the graph. A number in `costColumn` counts the columns that are left.
             */
            skipColumns?: number;
            /**
             * Format: double
             * @description The number that stands for no edge in an adjacency matrix, beside 0. 0 says that there is no other.
             */
            noEdge?: number;
        };
        /** @description A place at which an agent on a graph waits on its way, for example to be loaded. */
        GraphStop: {
            /** @description The node. */
            goal: string;
            /**
             * Format: int32
             * @description The ticks for which the agent waits there, from 0 to 10,000. Default: 0.
             */
            dwell?: number;
        };
        /** @description What one agent does on a graph. */
        GraphAgentPlan: {
            /** @description The name from the request. */
            name?: string;
            /** @description For a squad, the goal that this agent takes. */
            goal?: string;
            /** @description In a partial plan, whether the agent reaches its goal. If not, it stays where its path ends. */
            reached?: boolean;
            /**
             * Format: int32
             * @description The tick from which the agent stays on its goal, with every stop served.
             */
            cost?: number;
            /** @description One action for each tick up to then. It is the name of a step, `Wait`, or `Continue` for the later ticks of a slow step. */
            actions: string[];
            /** @description Where the agent is at each tick, from 0 up to then. During a slow step it is the place that the agent left. */
            path?: string[];
            /** @description The stops that the agent serves, if it has any. */
            visits?: components["schemas"]["GraphStopVisit"][];
        };
        /** @description A plan for a fleet on a graph. Having none is an answer too. */
        GraphFleetReply: {
            /**
             * @description `unsolvable` means that no plan exists. `over_budget` means that none was found, though one may exist.
             * @enum {string}
             */
            status: "found" | "unsolvable" | "over_budget";
            /**
             * @description What ran out. With `found`, the plan is the best so far. `expansions` is the planner's own limit of work.
             * @enum {string}
             */
            budget?: "expansions" | "time" | "memory";
            /** @description Whether `cost` equals `lowerBound`. */
            optimal: boolean;
            /** @description True if the plan brings only some agents to their goals. Only those count in `cost` and `makespan`. */
            partial?: boolean;
            /**
             * Format: int64
             * @description The sum of the agents' costs.
             */
            cost?: number;
            /**
             * Format: int64
             * @description A sum of costs that no plan beats.
             */
            lowerBound?: number;
            /**
             * Format: int32
             * @description The greatest of the agents' costs.
             */
            makespan?: number;
            /**
             * Format: double
             * @description The cost that an agent covers in one tick.
             */
            tickCost: number;
            /** @description With `unsolvable`, the indexes of the agents that have no plan even alone. */
            unreachableAgents?: number[];
            /** @description Without a plan for all, the indexes of the agents to look at. With `unsolvable`, they have no plan even if all others are gone. With `over_budget`, the search did not bring them to their goals. */
            stuckAgents?: number[];
            /** @description The work done. */
            stats: components["schemas"]["Stats"];
            /** @description The id of the kept graph, if the request had one. */
            graphId?: string;
            /** @description Each agent's plan, in the order of the request. The list is empty without a plan. */
            agents: components["schemas"]["GraphAgentPlan"][];
        };
        /** @description A stop on a graph, and when it is served. */
        GraphStopVisit: {
            /** @description The name of the node. */
            name: string;
            /**
             * Format: int32
             * @description The tick at which the dwell begins.
             */
            tick: number;
        };
        /** @description An agent of a fleet. */
        FleetAgent: {
            /** @description Any text, which the reply repeats. */
            name?: string;
            /** @description Where the agent stands at tick 0. No two agents may share a start. */
            start: components["schemas"]["Location"];
            /** @description Where the agent is to end, which may be a shelf. Leave it out if the fleet has `goals` or `gatherAt`. */
            goal?: components["schemas"]["Location"];
            /** @description The stops that the agent serves, in this order, before it goes to its goal. */
            stops?: components["schemas"]["FleetStop"][];
            /**
             * @description The way that the agent faces at tick 0: North, East, South or West. Default: none, so its first step needs no turn.
             * @enum {string}
             */
            heading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
        };
        /** @description Some points that are closed for a while, even to an agent that starts or ends there. */
        FleetClosure: {
            /** @description The points. */
            at?: components["schemas"]["Location"][];
            /**
             * Format: int32
             * @description The first tick at which they are closed. Default: 0.
             */
            fromTick?: number;
            /**
             * Format: int32
             * @description The first tick at which they are open again, up to 100,000.
             */
            untilTick: number;
        };
        /** @description A maze, and agents that are to reach their goals without collisions. */
        FleetRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description The agents, from 1 to 10,000. */
            agents: components["schemas"]["FleetAgent"][];
            /** @description Goals for a squad, whose agents have none of their own. The planner chooses one of these for each agent. */
            goals?: components["schemas"]["Location"][];
            /** @description A point around which a squad gathers. Its goals are the cells that are fewest steps from this point. */
            gatherAt?: components["schemas"]["Location"];
            /** @description Points that no agent may enter. An agent that starts on one may leave it. */
            blocked?: components["schemas"]["Location"][];
            /** @description Points that are closed for a while, such as an aisle in which people work. */
            closures?: components["schemas"]["FleetClosure"][];
            /**
             * Format: int32
             * @description The ticks that an agent needs to turn by 90°, from 0 to 100. Only squares support it. Default: 0.
             */
            turnTicks?: number;
            /**
             * @description Whether y counts rows `down` from the top or `up` from the bottom. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /**
             * @description With `stay`, an agent remains on its goal, so goals must differ. With `leave`, it is gone after it arrives, so agents can share a station. Default: `stay`.
             * @enum {string}
             */
            atGoal?: "stay" | "leave";
            /** @description If false, an agent enters only a place that was empty in the tick before. A robot that is one tick late is then not hit. Default: true. */
            following?: boolean;
            /**
             * Format: double
             * @description The cost that an agent covers in one tick. A step takes its cost divided by this, rounded up, which may be at most 1,000 ticks. Default: the cost of the cheapest cell, or of the cheapest edge that is not free.
             */
            tickCost?: number;
            /** @description If true and there is no plan for all agents, the reply has one that brings as many as it can to their goals. Default: false. */
            partial?: boolean;
            /** @description If false, the reply has each agent's actions but not its path. Default: true. */
            includePath?: boolean;
            /**
             * Format: double
             * @description Multiplies the work of improving the plan, from 0 to 100. At 0 the reply is the first plan found. Default: 1.
             */
            effort?: number;
            /**
             * Format: int64
             * @description The time limit, after which the reply is the best plan so far. Default: 10,000.
             */
            timeoutMillis?: number;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description A place at which an agent waits on its way, for example to be loaded. */
        FleetStop: {
            /** @description The cell, or a shelf, which is served from any of its faces. */
            goal: components["schemas"]["Location"];
            /**
             * Format: int32
             * @description The ticks for which the agent waits there, from 0 to 10,000. Default: 0.
             */
            dwell?: number;
        };
        /** @description What one agent does. */
        AgentPlan: {
            /** @description The name from the request. */
            name?: string;
            /** @description For a squad, the goal that this agent takes. */
            goal?: components["schemas"]["Point"];
            /** @description In a partial plan, whether the agent reaches its goal. If not, it stays where its path ends. */
            reached?: boolean;
            /**
             * Format: int32
             * @description The tick from which the agent stays on its goal, with every stop served.
             */
            cost?: number;
            /** @description One action for each tick up to then. It is the name of a step, `Wait`, `Turn`, or `Continue` for the later ticks of a slow step. */
            actions: string[];
            /** @description Where the agent is at each tick, from 0 up to then. During a slow step it is the place that the agent left. */
            path?: components["schemas"]["Point"][];
            /** @description The stops that the agent serves, if it has any. */
            visits?: components["schemas"]["StopVisit"][];
        };
        /** @description A plan for a fleet. Having none is an answer too. */
        FleetReply: {
            /**
             * @description `unsolvable` means that no plan exists. `over_budget` means that none was found, though one may exist.
             * @enum {string}
             */
            status: "found" | "unsolvable" | "over_budget";
            /**
             * @description What ran out. With `found`, the plan is the best so far. `expansions` is the planner's own limit of work.
             * @enum {string}
             */
            budget?: "expansions" | "time" | "memory";
            /** @description Whether `cost` equals `lowerBound`. */
            optimal: boolean;
            /** @description True if the plan brings only some agents to their goals. Only those count in `cost` and `makespan`. */
            partial?: boolean;
            /**
             * Format: int64
             * @description The sum of the agents' costs.
             */
            cost?: number;
            /**
             * Format: int64
             * @description A sum of costs that no plan beats.
             */
            lowerBound?: number;
            /**
             * Format: int32
             * @description The greatest of the agents' costs.
             */
            makespan?: number;
            /**
             * Format: double
             * @description The cost that an agent covers in one tick.
             */
            tickCost: number;
            /** @description With `unsolvable`, the indexes of the agents that have no plan even alone. */
            unreachableAgents?: number[];
            /** @description Without a plan for all, the indexes of the agents to look at. With `unsolvable`, they have no plan even if all others are gone. With `over_budget`, the search did not bring them to their goals. */
            stuckAgents?: number[];
            /** @description The work done. */
            stats: components["schemas"]["Stats"];
            /** @description The id of the kept maze, if the request had one. */
            mazeId?: string;
            /** @description Each agent's plan, in the order of the request. The list is empty without a plan. */
            agents: components["schemas"]["AgentPlan"][];
        };
        /** @description A stop, and when it is served. */
        StopVisit: {
            /**
             * Format: int32
             * @description The stop's column. For a shelf it is the shelf's own.
             */
            x: number;
            /**
             * Format: int32
             * @description The stop's row.
             */
            y: number;
            /** @description The place's name, if the stop was given by it. */
            name?: string;
            /**
             * Format: int32
             * @description The tick at which the dwell begins.
             */
            tick: number;
        };
        /** @description A maze with starts, for a movement range, or with goals, for a flow field. The maze's marks are not used. */
        DistancesRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description Where the unit stands, for a movement range. */
            start?: components["schemas"]["Location"];
            /** @description The goal of a flow field. */
            goal?: components["schemas"]["FieldGoal"];
            /** @description Several starts, in place of `start`. */
            starts?: components["schemas"]["Location"][];
            /** @description Several goals, in place of `goal`. Each cell leads to the one that is cheapest for it. */
            goals?: components["schemas"]["FieldGoal"][];
            /** @description The only points whose costs and actions are wanted. In a flow field, each is free for the unit on it, even if it is in `blocked` or `noExit`. */
            at?: components["schemas"]["Location"][];
            /** @description If true, a goal is also reached from any cell that could step onto it, as for an attack or a chest. The goal may then be a wall or `blocked`. Default: false. */
            beside?: boolean;
            /** @description Points that may be entered but not left, such as zones of control and traps. One under a start is ignored. */
            noExit?: components["schemas"]["Location"][];
            /**
             * Format: double
             * @description Cells that cost more than this count as out of reach. Default: no limit.
             */
            maxCost?: number;
            /**
             * Format: int64
             * @description The time limit, after which the request is refused as `too_large`. Default: the server's greatest, usually 60,000.
             */
            timeoutMillis?: number;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description Whether y counts rows `down` from the top, or `up` from the bottom as Pac-Man and Unity do. North is always up the page. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /**
             * @description When a diagonal step is allowed, judged by the two cells beside it. Default: `never`, or `both_sides_open` on a Moving AI map.
             * @enum {string}
             */
            diagonal?: "never" | "both_sides_open" | "one_side_open" | "always";
            /**
             * Format: double
             * @description A diagonal step costs this times the cell that it enters, from 1 to 2. Default: √2.
             */
            diagonalCost?: number;
            /** @description Points that are walls for this request, such as other units and shut doors. Those under a start are ignored. */
            blocked?: components["schemas"]["Location"][];
            /**
             * Format: int32
             * @description The side of the square that the agent covers. Its position is the corner with the least x and y. Default: 1.
             */
            agentSize?: number;
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description A goal of a flow field. */
        FieldGoal: {
            /**
             * Format: int32
             * @description The column, from 0 at the left.
             */
            x?: number;
            /**
             * Format: int32
             * @description The row, from 0 at the top unless `yAxis` is `up`.
             */
            y?: number;
            /** @description A name from the maze's `places`, in place of x and y. */
            name?: string;
            /**
             * Format: double
             * @description It is added to the cost of the way there, so a higher one makes the goal less attractive. It lies between 0 and 1e12. Default: 0.
             */
            cost?: number;
        };
        /** @description The smallest rectangle around the cells within reach. Cell (x + i, y + j) is entry j × width + i of both lists. With `at` there is no rectangle, and the lists have one entry for each of its points. */
        DistancesReply: {
            /** @description The id of the kept maze, if the request had one. */
            mazeId?: string;
            /**
             * Format: int32
             * @description The least x of the rectangle.
             */
            x?: number;
            /**
             * Format: int32
             * @description The least y of the rectangle.
             */
            y?: number;
            /**
             * Format: int32
             * @description The number of columns, which is 0 if every goal is blocked.
             */
            width?: number;
            /**
             * Format: int32
             * @description The number of rows.
             */
            height?: number;
            /** @description Each cell's least cost from a start or to a goal. It is -1 for a cell out of reach. */
            costs: number[];
            /** @description For a range, the step into each cell. For a flow field, the step out of it. It is "" where no step is needed or possible. */
            actions: string[];
            /** @description The work done. */
            stats: components["schemas"]["Stats"];
        };
        /** @description A search request with one start, and someone's answer to it. */
        CheckRequest: {
            /** @description The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a start and `G` is a goal. */
            layout?: string[];
            /** @description Where the path begins. Default: the starts that the maze marks. */
            start?: components["schemas"]["Location"];
            /** @description Where the path ends. Default: the goals that the maze marks. */
            goal?: components["schemas"]["Location"];
            /**
             * @description The search to run. Long names such as `breadth-first`, `Dijkstra` and `A*` work too. Default: `auto`, the fastest search that finds a least-cost path.
             * @enum {string}
             */
            algorithm?: "auto" | "bfs" | "dfs" | "dls" | "ids" | "ucs" | "greedy" | "astar" | "bidirectional" | "ida_star" | "rbfs" | "jps" | "closest_goal";
            /** @description Several starts, in place of `start`. The path begins at one of them. */
            starts?: components["schemas"]["Location"][];
            /** @description Several goals, in place of `goal`. A path ends at any one of them, and a tour visits them all. */
            goals?: components["schemas"]["Location"][];
            /** @description The steps to check, as directions or as the actions of links. Default: no steps. */
            actions?: string[];
            /**
             * Format: double
             * @description A weight w from 1 to 1000. `astar`, `ida_star` and `rbfs` rank nodes by g + w × h, which above 1 is quicker but may miss the least cost. Default: 1.
             */
            heuristicWeight?: number;
            /**
             * @description `berkeley` gives the paths and counts of the CS188 Pac-Man project, which always tests for the goal as a node leaves the frontier. Default: `textbook`.
             * @enum {string}
             */
            convention?: "textbook" | "berkeley";
            /**
             * @description `skip_reached` is graph search. `allow` is tree search, which adds every successor. `skip_ancestors` is tree search without the states on the current path. Default: `skip_reached`.
             * @enum {string}
             */
            repeatedStates?: "skip_reached" | "allow" | "skip_ancestors";
            /**
             * Format: int32
             * @description The most steps that a path may have. `dls` needs it, and `ids` accepts it.
             */
            depthLimit?: number;
            /**
             * @description Which of two nodes of equal priority leaves the frontier first. Default: `newest` for `dfs`, `dls` and `ids`, and `oldest` for most others.
             * @enum {string}
             */
            tieBreak?: "oldest" | "newest" | "name" | "lowest_h";
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this many expansions. Default: 100,000 for a tree search, and otherwise no limit.
             */
            maxExpansions?: number;
            /**
             * Format: int64
             * @description The search ends as `over_budget` after this long. A server usually allows up to 60,000. Default: 10,000.
             */
            timeoutMillis?: number;
            /**
             * @description The estimate h for `greedy`, `astar`, `ida_star` and `rbfs`. Default: `manhattan` with four moves, `octile` with eight, `hex` on hexagons and `mst` on a tour.
             * @enum {string}
             */
            heuristic?: "manhattan" | "euclidean" | "octile" | "chebyshev" | "hex" | "zero" | "mst" | "farthest";
            /** @description All the directions, in the order in which successors are generated. Default: North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest. */
            successorOrder?: ("North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest")[];
            /**
             * Format: double
             * @description Multiplies the work that `auto` spends on improving a large tour, from 0 to 100. Default: 1.
             */
            effort?: number;
            /** @description With a `mazeId`, true waits for the tables that speed up `auto`, so that the reply is the same each time. Default: false. */
            prepare?: boolean;
            /** @description The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other. */
            grid?: number[][];
            /** @description The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall. */
            costs?: number[][];
            /** @description The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0). */
            offset?: components["schemas"]["Point"];
            /** @description Teleporters, lifts and stairs, up to 60,000. */
            links?: components["schemas"]["LinkEntry"][];
            /**
             * @description The axis along which a step off one edge enters at the other.
             * @enum {string}
             */
            wrap?: "x" | "y" | "both";
            /**
             * @description Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down, counting from 0 at the top left.
             * @enum {string}
             */
            hex?: "odd_rows" | "even_rows" | "odd_columns" | "even_columns";
            /** @description Names for up to 200,000 cells. Any point of a request may then be such a name. */
            places?: components["schemas"]["PlaceEntry"][];
            /** @description Adds or redefines the tiles of a layout, a grid or a spreadsheet. */
            legend?: components["schemas"]["LegendEntry"][];
            /** @description The id of a kept maze, in place of `layout`, `grid` or `costs`. If you also send one of those, the server keeps that maze and returns the id to use next time. */
            mazeId?: string;
            /** @description Alters the maze for this request alone. Only `POST /api/mazes` keeps the result, under a new id. */
            changes?: components["schemas"]["MazeChanges"];
            /**
             * @description Whether y counts rows `down` from the top, or `up` from the bottom as Pac-Man and Unity do. North is always up the page. Default: `down`.
             * @enum {string}
             */
            yAxis?: "down" | "up";
            /**
             * @description When a diagonal step is allowed, judged by the two cells beside it. Default: `never`, or `both_sides_open` on a Moving AI map.
             * @enum {string}
             */
            diagonal?: "never" | "both_sides_open" | "one_side_open" | "always";
            /**
             * Format: double
             * @description A diagonal step costs this times the cell that it enters, from 1 to 2. Default: √2.
             */
            diagonalCost?: number;
            /** @description Points that are walls for this request, such as other units and shut doors. Those under a start are ignored. */
            blocked?: components["schemas"]["Location"][];
            /**
             * Format: int32
             * @description The side of the square that the agent covers. Its position is the corner with the least x and y. Default: 1.
             */
            agentSize?: number;
            /** @description Points that may be entered but not left, such as zones of control and traps. One under a start is ignored. */
            noExit?: components["schemas"]["Location"][];
            /**
             * @description A `path` reaches any one goal, a `tour` visits every goal, and `corners` visits the four corners of the open area. Default: `tour` with `stages`, `end` or several Pac-Man dots, and otherwise `path`.
             * @enum {string}
             */
            problem?: "path" | "tour" | "corners";
            /** @description If true, a tour ends back at its start. Default: false. */
            returnToStart?: boolean;
            /** @description If true, a goal is also reached from any cell that could step onto it, as for an attack or a chest. The goal may then be a wall or `blocked`. Default: false. */
            beside?: boolean;
            /**
             * Format: int32
             * @description A goal is reached from this many steps away, counted through walls from the agent's nearest cell. The goal may then be a wall. Default: 0.
             */
            goalRadius?: number;
            /**
             * Format: double
             * @description The most that a path may cost. Without such a path the status is `cutoff`, and the search does not look beyond this cost. Default: no limit.
             */
            maxCost?: number;
            /** @description If true and no goal is reached, the reply has the path to the cell nearest a goal. A tour leaves out the goals that it cannot reach. Default: false. */
            partial?: boolean;
            /**
             * Format: double
             * @description The cost of turning by 90° between two steps. A turn of 45° costs half, and reversing costs double. Default: 0.
             */
            turnCost?: number;
            /**
             * @description The direction that the agent faces at the start. Without it, the first step is no turn.
             * @enum {string}
             */
            heading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
            /**
             * @description The direction that the agent must face at the end. The last turn is in `cost`, but not in `actions`.
             * @enum {string}
             */
            goalHeading?: "North" | "South" | "East" | "West" | "NorthEast" | "NorthWest" | "SouthEast" | "SouthWest";
            /** @description A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have been visited. */
            stages?: components["schemas"]["Stage"][];
            /** @description The cell or the shelf at which a tour ends, after its last goal. */
            end?: components["schemas"]["Location"];
            /**
             * @description Adds `waypoints` to the reply. `turns` keeps the ends and the turning points, and `smooth` also drops each turn that a clear straight line can replace.
             * @enum {string}
             */
            simplify?: "turns" | "smooth";
            /**
             * Format: double
             * @description Cuts `actions` and `path` to the longest beginning that costs no more than this, such as a unit's movement points.
             */
            firstCost?: number;
            /** @description Whether the reply has `path`. Default: true. */
            includePath?: boolean;
            /** @description Whether the reply has `actions`. Default: true. */
            includeActions?: boolean;
            /**
             * Format: int32
             * @description Cuts `actions` and `path` after this many steps. The rest of the reply still describes the whole path.
             */
            firstSteps?: number;
            /** @description If true, the reply has `trace`, the nodes in the order in which they were expanded. Default: false. */
            includeTrace?: boolean;
            /** @description If true, the reply has `steps`, with g, h, f and the frontier at each of the first 500 expansions. Default: false. */
            includeSteps?: boolean;
            /**
             * @description The dialect of a layout. Default: the first that fits.
             * @enum {string}
             */
            format?: "movingai" | "pacman" | "plain" | "rooms";
            /** @description Whether a layout's blanks only separate its cells, as in `S . # .`. */
            spaced?: boolean;
            /**
             * Format: int32
             * @description The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a row.
             */
            skipRows?: number;
            /**
             * Format: int32
             * @description The number of lines to drop below a layout or a spreadsheet.
             */
            skipFooter?: number;
            /**
             * Format: int32
             * @description The number of columns to drop at the left of a spreadsheet, such as an index.
             */
            skipColumns?: number;
            /** @description If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor. */
            skipEmptyLines?: boolean;
            /**
             * @description Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
             * @enum {string}
             */
            cells?: "tiles" | "costs";
            /** @description The tiles of a spreadsheet or a Tiled map that are wall, separated by commas. */
            wallTiles?: string;
            /** @description The tiles of a spreadsheet that are floor, separated by commas. All others are wall. */
            floorTiles?: string;
            /**
             * Format: int32
             * @description The side of a cell in a picture, in pixels. Default: 1.
             */
            cellSize?: number;
            /**
             * Format: double
             * @description The brightness (luma) below which a pixel is wall. Default: 127.5.
             */
            threshold?: number;
            /** @description If true, the light pixels of a picture are the walls. */
            invert?: boolean;
            /**
             * @description Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
             * @enum {string}
             */
            margin?: "wall" | "floor";
            /** @description If true, each box between the grid lines of a picture is a cell. If false, each pixel is. */
            gridLines?: boolean;
            /** @description The layers of a Tiled map whose tiles are wall, separated by commas. */
            wallLayers?: string;
            /** @description Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there. */
            floorLayers?: string;
            /** @description Properties of a Tiled map, separated by commas. A tile is wall if one of them is true. */
            wallProperty?: string;
            /**
             * @description With `ignore`, every step on a Tiled map costs 1.
             * @enum {string}
             */
            tileCosts?: "read" | "ignore";
        };
        /** @description The verdict on someone's actions. */
        CheckReply: {
            /** @description The id of the kept maze, if the request had one. */
            mazeId?: string;
            /** @description Whether every step can be taken. */
            legal: boolean;
            /** @description Whether the actions are legal and solve the problem. A path must end on a goal. */
            reachesGoal: boolean;
            /**
             * Format: double
             * @description The cost of the actions, if they are legal.
             */
            cost?: number;
            /**
             * Format: int32
             * @description The index of the first step that cannot be taken, from 0.
             */
            firstIllegalStep?: number;
            /** @description Why that step cannot be taken. */
            reason?: string;
            /**
             * Format: double
             * @description The least cost of solving the problem, if that was proved within the budgets.
             */
            leastCost?: number;
            /** @description Whether the actions solve the problem at `leastCost`. */
            optimal: boolean;
        };
        /** @description A maze that is always there. */
        ListedMaze: {
            /** @description The id to use in requests. */
            mazeId: string;
            /**
             * Format: int32
             * @description The number of columns.
             */
            width: number;
            /**
             * Format: int32
             * @description The number of rows.
             */
            height: number;
        };
        /** @description The mazes that are always there. */
        MazeListReply: {
            /** @description The examples and the server's catalog, by name. */
            mazes: components["schemas"]["ListedMaze"][];
        };
        /** @description The graphs that are always there. */
        GraphListReply: {
            /** @description The examples and the server's catalog, by name. None has the field `graph`. */
            graphs: components["schemas"]["KeptGraphReply"][];
        };
        /** @description An algorithm. */
        AlgorithmEntry: {
            /** @description Its name in requests and replies. */
            name: string;
            /** @description Other names for it. Each may also end in "search". */
            aliases: string[];
            /** @description What it does and what it guarantees. */
            description: string;
            /** @description Whether it reads the field `heuristic`. */
            usesHeuristic: boolean;
            /** @description The values of `problem` that it solves. */
            problems: ("path" | "tour" | "corners")[];
            /** @description The fields that it supports, among those that some algorithms do not. `convention` stands for `berkeley`. */
            options: string[];
            /**
             * Format: int32
             * @description The most goals of a tour, if the algorithm has a limit of its own.
             */
            maxTourGoals?: number;
            /** @description Whether it needs plain squares of one cost, with `diagonal: both_sides_open` at √2. */
            needsUniformGrid: boolean;
        };
        /** @description The algorithms that a request can name. */
        AlgorithmsReply: {
            /** @description One entry for each. */
            algorithms: components["schemas"]["AlgorithmEntry"][];
        };
        /** @description A map, and its tilesets if they are files of their own. */
        Upload: {
            /** @description Each in a part named file. */
            file: string[];
        };
        /** @description What is wrong with one field. */
        FieldProblem: {
            /** @description Its path, such as legend[0].cost. */
            field: string;
            /** @description What it should be. */
            message: string;
        };
        /** @description An error, as RFC 9457 describes them. */
        ProblemReply: {
            /** @description The name of the HTTP status. */
            title: string;
            /**
             * Format: int32
             * @description The HTTP status.
             */
            status: number;
            /**
             * @description A stable name for the kind of error.
             * @enum {string}
             */
            code: "malformed_json" | "invalid_field" | "invalid_maze" | "invalid_graph" | "no_start" | "no_goal" | "out_of_bounds" | "start_blocked" | "goal_blocked" | "unsupported" | "walls_unknown" | "bad_request" | "unauthorized" | "forbidden_origin" | "maze_not_found" | "graph_not_found" | "not_found" | "method_not_allowed" | "not_acceptable" | "too_large" | "unsupported_media_type" | "internal_error" | "busy";
            /** @description What to change. */
            detail: string;
            /** @description The fields at fault. With walls_unknown or invalid_maze, the field file stands for a tileset that was not sent. */
            errors?: components["schemas"]["FieldProblem"][];
            /** @description The cause without advice on fields, to show to your own users. It is absent where the detail serves for that too. */
            summary?: string;
            /** @description For a maze or a graph file that could be read in several ways: the likely ones, best first. */
            readings?: components["schemas"]["Reading"][];
        };
        /** @description A way to read the maze or the graph. Repeating the request with its options gets one. */
        Reading: {
            /** @description What it takes the input to mean. */
            description: string;
            /** @description Request fields that replace any of the same name. Beside a file they are query parameters, with a legend as its JSON. */
            options: {
                [key: string]: unknown;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
