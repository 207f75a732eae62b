examples:
  steps:
    summary: A* on a small graph, step by step
    description: Choose the reply's media type text/plain to see the steps as a table.
    value:
      directed: false
      edges:
        - {from: S, to: A, cost: 2}
        - {from: S, to: B, cost: 5}
        - {from: A, to: B, cost: 2}
        - {from: A, to: G, cost: 9}
        - {from: B, to: G, cost: 3}
      nodes: [{name: S, h: 6}, {name: A, h: 4}, {name: B, h: 3}]
      start: S
      goal: G
      algorithm: astar
      includeSteps: true
  inconsistent:
    summary: A heuristic that is admissible but not consistent
    description: A* expands C twice and finds the cost 9. With the convention berkeley it does not, and finds 11.
    value:
      directed: true
      edges:
        - {from: S, to: A, cost: 2}
        - {from: S, to: B, cost: 1}
        - {from: A, to: C, cost: 1}
        - {from: B, to: C, cost: 4}
        - {from: C, to: G, cost: 6}
      nodes: [{name: S, h: 3}, {name: A, h: 7}, {name: B, h: 2}, {name: C, h: 1}]
      start: S
      goal: G
      algorithm: astar
      includeTrace: true
  exam:
    summary: Depth-first search in alphabetical order, as exams ask for it
    value:
      directed: false
      edges: [{from: S, to: D}, {from: S, to: B}, {from: B, to: C}, {from: B, to: A}, {from: C, to: G}, {from: D, to: G}]
      start: S
      goal: G
      algorithm: dfs
      convention: berkeley
      tieBreak: name
      includeTrace: true
  tour:
    summary: A round trip through Romania, with Sibiu closed
    value:
      graphId: romania
      problem: tour
      start: Arad
      goals: [Bucharest, Craiova, Oradea]
      returnToStart: true
      blocked: [Sibiu]
