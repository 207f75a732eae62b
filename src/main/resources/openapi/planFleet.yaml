examples:
  passing:
    summary: Two robots pass each other at a bay
    value:
      layout: ["#.#", "..."]
      agents:
        - {name: r1, start: {x: 0, y: 1}, goal: {x: 2, y: 1}}
        - {name: r2, start: {x: 2, y: 1}, goal: {x: 0, y: 1}}
  station:
    summary: Three robots bring goods to one station, keeping their distance
    value:
      mazeId: warehouse
      atGoal: leave
      following: false
      includePath: false
      agents:
        - {start: {x: 1, y: 3}, goal: {name: Packing}}
        - {start: {x: 19, y: 3}, goal: {name: Packing}}
        - {start: {x: 25, y: 5}, goal: {name: Packing}}
  squad:
    summary: A squad gathers around a point
    value:
      layout: ["....#...", "........", "....#..."]
      agents: [{start: {x: 0, y: 0}}, {start: {x: 0, y: 1}}, {start: {x: 0, y: 2}}]
      gatherAt: {x: 6, y: 1}
  shift:
    summary: A robot turns, is loaded, and waits for a closed cell
    value:
      layout: ["....", ".##.", "...."]
      turnTicks: 1
      closures: [{at: [{x: 3, y: 0}], untilTick: 8}]
      agents:
        - {start: {x: 0, y: 0}, heading: South, stops: [{goal: {x: 2, y: 0}, dwell: 2}], goal: {x: 3, y: 1}}
  stuck:
    summary: Two robots block each other, and a third still gets its plan
    value:
      layout: ["...#.."]
      partial: true
      agents:
        - {start: {x: 0, y: 0}, goal: {x: 2, y: 0}}
        - {start: {x: 4, y: 0}, goal: {x: 5, y: 0}}
        - {start: {x: 5, y: 0}, goal: {x: 4, y: 0}}
