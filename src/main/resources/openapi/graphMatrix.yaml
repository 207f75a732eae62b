examples:
  romania:
    summary: Between four cities of Romania
    description: Leave out points to get the costs between all nodes.
    value:
      graphId: romania
      points: [Arad, Bucharest, Craiova, Iasi]
