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
  units:
    summary: The next step of two units, toward the better of two goals
    description: One list serves as blocked and as at. The goal at (0, 0) is less attractive by 4.
    value:
      layout: [".....", ".....", "....."]
      goals: [{x: 0, y: 0, cost: 4}, {x: 4, y: 2}]
      blocked: [{x: 1, y: 0}, {x: 2, y: 1}]
      at: [{x: 1, y: 0}, {x: 2, y: 1}]
