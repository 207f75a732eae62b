examples:
  shelves:
    summary: Between a dock and two shelves, by name
    description: Choose the reply's media type text/csv for a spreadsheet.
    value:
      layout: ["......", ".NNNN.", "......"]
      legend: [{symbol: "N", passable: false, faces: [North]}]
      places: [{name: Dock, column: 0, row: 2}, {name: A-1, column: 1, row: 1}, {name: A-4, column: 4, row: 1}]
      points: [{name: Dock}, {name: A-1}, {name: A-4}]
  rectangle:
    summary: From one point to two others
    value:
      layout: ["..#.", "...."]
      from: [{x: 0, "y": 0}]
      to: [{x: 1, "y": 1}, {x: 3, "y": 0}]
  prepared:
    summary: On a kept maze, with its tables
    description: On a maze of over 10,000 cells, prepare waits for the hierarchy that speeds up a large matrix.
    value:
      mazeId: rooms
      points: [{x: 1, "y": 1}, {x: 3, "y": 1}, {x: 2, "y": 2}]
      prepare: true
