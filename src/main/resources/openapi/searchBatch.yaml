examples:
  chasers:
    summary: Three chasers after one player
    description: The goal is shared. The last chaser must avoid a cell that another stands on.
    value:
      layout:
        - "......."
        - ".##.##."
        - "......."
      goal: {x: 6, y: 2}
      includePath: false
      queries:
        - {start: {x: 0, y: 0}}
        - {start: {x: 3, y: 0}}
        - {start: {x: 0, y: 2}, blocked: [{x: 4, y: 2}]}
  compare:
    summary: Compare algorithms on a bundled maze
    value:
      mazeId: winding
      includePath: false
      queries: [{algorithm: bfs}, {algorithm: dfs}, {algorithm: greedy}, {algorithm: astar}]
