examples:
  range:
    summary: Where a unit can move with 3 points
    description: Forest costs 2, and an enemy blocks (2, 1).
    value:
      layout:
        - "..T.."
        - "....."
        - ".T#.."
      legend: [{symbol: T, cost: 2}]
      start: {x: 1, y: 1}
      blocked: [{x: 2, y: 1}]
      maxCost: 3
  flowField:
    summary: A flow field for tower defence
    description: Every cell gets the best step toward the base.
    value:
      layout:
        - "..#.."
        - "..#.."
        - "....."
      goal: {x: 4, y: 0}
