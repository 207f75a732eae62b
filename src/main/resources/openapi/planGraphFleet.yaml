examples:
  junction:
    summary: Two robots pass each other at a junction
    value:
      directed: false
      edges: [{from: West, to: Junction}, {from: Junction, to: East}, {from: Junction, to: Bay}]
      agents: [{start: West, goal: East}, {start: East, goal: West}]
