examples:
  level:
    summary: A game level with a swamp
    description: Put the reply's mazeId into a search in place of the layout.
    value:
      layout:
        - "S..~~.."
        - ".#.~~#."
        - ".#....G"
      legend: [{symbol: "~", cost: 5}]
