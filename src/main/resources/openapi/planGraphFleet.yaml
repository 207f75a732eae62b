examples:
  junction:
    summary: Two robots pass each other at a junction
    value:
      directed: false
      edges: [{from: West, to: Junction}, {from: Junction, to: East}, {from: Junction, to: Bay}]
      agents: [{start: West, goal: East}, {start: East, goal: West}]
  lorries:
    summary: Two lorries cover 50 km in a tick, and one is loaded on its way
    value:
      graphId: romania
      tickCost: 50
      agents:
        - {start: Arad, stops: [{goal: Sibiu, dwell: 2}], goal: Bucharest}
        - {start: Bucharest, goal: Arad}
