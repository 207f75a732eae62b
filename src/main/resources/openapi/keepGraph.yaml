examples:
  triangle:
    summary: Three towns
    description: Put the reply's graphId into a request in place of the graph.
    value:
      directed: false
      edges: [{from: A, to: B, cost: 4}, {from: B, to: C, cost: 3}, {from: A, to: C, cost: 9}]
