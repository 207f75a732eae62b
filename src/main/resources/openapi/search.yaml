examples:
  pacman:
    summary: A Pac-Man maze
    description: "% is wall, P is Pac-Man and the dot is his goal. Try dfs, ucs or astar, and watch stats.expanded."
    value:
      layout:
        - "%%%%%%%%%%%"
        - "%P  %     %"
        - "% % % %%% %"
        - "% %     % %"
        - "% %%%%% % %"
        - "%       %.%"
        - "%%%%%%%%%%%"
      algorithm: bfs
  warehouse:
    summary: A warehouse with tile categories
    description: Racks are solid and the packing zone is slow, so the cheapest way is not the shortest.
    value:
      layout:
        - "..........."
        - ".RRRR.RRRR."
        - "...ppppp..."
        - ".RRRR.RRRR."
        - "..........."
      legend:
        - {symbol: R, passable: false}
        - {symbol: p, cost: 4}
      start: {x: 0, y: 2}
      goal: {x: 10, y: 2}
      algorithm: astar
  grid:
    summary: A number grid, with diagonals
    description: 0 is floor and 1 is wall. Diagonal steps may not cut corners.
    value:
      grid:
        - [0, 0, 0, 1, 0]
        - [0, 0, 0, 1, 0]
        - [0, 1, 0, 0, 0]
        - [0, 0, 0, 0, 0]
      start: {x: 0, y: 0}
      goal: {x: 4, y: 0}
      diagonal: both_sides_open
  costs:
    summary: A cost for every cell, with a trace
    description: Each number is the cost of entering its cell, and 0 is wall. The trace lists the cells expanded.
    value:
      costs:
        - [1, 9, 1]
        - [1, 0, 1]
        - [1, 0.5, 1]
      start: {x: 0, y: 0}
      goal: {x: 2, y: 0}
      algorithm: ucs
      includeTrace: true
  food:
    summary: Eat all the dots, counted as the Berkeley course counts
    description: Several dots make a tour. Leave algorithm and convention out for the fastest answer.
    value:
      layout:
        - "%%%%%%%%%"
        - "%.  %  .%"
        - "% % % % %"
        - "%. P   .%"
        - "%%%%%%%%%"
      algorithm: astar
      convention: berkeley
      yAxis: up
  unit:
    summary: A large unit among others, with smooth waypoints
    description: The unit covers 2×2 cells, another stands at (3, 0), and the goal is a wall, so it goes as near as it can.
    value:
      layout:
        - "........#"
        - "........#"
        - "........#"
        - "........#"
      start: {x: 0, y: 0}
      goal: {x: 8, y: 0}
      agentSize: 2
      blocked: [{x: 3, y: 0}]
      diagonal: both_sides_open
      partial: true
      simplify: smooth
  forklift:
    summary: A forklift that is slow to turn
    description: Each quarter turn costs 3, and it starts facing east.
    value:
      layout:
        - "S....."
        - ".##.#."
        - "...#.."
        - "##...G"
      turnCost: 3
      heading: East
  pickList:
    summary: A pick list, with one-way aisles
    description: The goals are solid racks, reached from beside them. The tour ends back at the start.
    value:
      layout:
        - "S>>>>>."
        - ".RRRRR."
        - ".RRRRR."
        - ".<<<<<."
      legend:
        - {symbol: R, passable: false}
        - {symbol: ">", exits: [East]}
        - {symbol: "<", exits: [West]}
      problem: tour
      goals: [{x: 2, y: 2}, {x: 4, y: 1}]
      beside: true
      returnToStart: true
  prepared:
    summary: A kept maze, with its tables
    description: prepare waits for the tables that speed up auto, so the reply is the same each time.
    value:
      mazeId: rooms
      prepare: true
  effort:
    summary: A long tour, with more effort
    description: Local search orders the dots. The least cost lies between lowerBound and cost.
    value:
      mazeId: dots
      effort: 5
  titled:
    summary: A spaced layout under a title
    description: Leave out skipRows and the legend to see the refusal, which offers them among its readings.
    value:
      layout:
        - Level 4
        - S X G
        - o o o
      skipRows: 1
      legend:
        - {symbol: X, passable: false}
        - {symbol: o}
  changes:
    summary: A hole in a wall and a danger zone, for this request alone
    value:
      layout: ["S.#.G", "..#..", "....."]
      changes:
        cells:
          - {x: 2, y: 1, symbol: "."}
          - {x: 0, y: 2, width: 5, addCost: 3}
      firstSteps: 3
  teleporter:
    summary: A teleporter, in a world that wraps round
    value:
      layout: [".S#..", "..#.#", "###G#"]
      wrap: x
      links: [{from: {column: 0, row: 1}, to: {column: 3, row: 1}, cost: 2, action: Teleport}]
  hexagons:
    summary: Hexagons
    value:
      layout: ["S.#.", "..#.", "...G"]
      hex: odd_rows
  rooms:
    summary: A drawing of thin walls
    value:
      layout: ["+--+--+--+", "|S       |", "+--+--+  +", "|G       |", "+--+--+--+"]
      format: rooms
  stages:
    summary: Named shelves on two floors, the heavy goods first
    description: The tour ends at the packing station, facing south.
    value:
      mazeId: warehouse
      start: {name: Dock}
      stages:
        - goals: [{name: K-05}, {name: F-02}]
        - goals: [{name: B-06}]
      end: {name: Packing}
      turnCost: 0.5
      goalHeading: South
  attack:
    summary: A unit's turn, with movement points and a zone of control
    description: The unit heads for a cell next to the enemy, which is blocked. It can spend 3 points, and cannot pass through (2, 0).
    value:
      layout: ["S....", ".....", "....."]
      goals: [{x: 4, y: 0}]
      blocked: [{x: 4, y: 0}]
      noExit: [{x: 2, y: 0}]
      beside: true
      firstCost: 3
      maxCost: 20
