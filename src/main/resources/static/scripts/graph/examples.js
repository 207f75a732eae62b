/** @typedef {{title: string, values: Record<string, string>, positions: Record<string, [number, number]>}} Example */

/** @param {string} text */
const lines = (text) => text.trim().replace(/\n +/g, '\n');

/** The page opens on the first. @type {Example[]} */
export const EXAMPLES = [
  {
    // The distances are those of Russell and Norvig, “Artificial Intelligence: A Modern Approach”, chapter 3.
    title: 'Romania',
    values: {
      edges: lines(`
        Arad - Zerind 75
        Arad - Sibiu 140
        Arad - Timisoara 118
        Zerind - Oradea 71
        Oradea - Sibiu 151
        Timisoara - Lugoj 111
        Lugoj - Mehadia 70
        Mehadia - Drobeta 75
        Drobeta - Craiova 120
        Sibiu - Fagaras 99
        Sibiu - Rimnicu Vilcea 80
        Rimnicu Vilcea - Pitesti 97
        Rimnicu Vilcea - Craiova 146
        Craiova - Pitesti 138
        Fagaras - Bucharest 211
        Pitesti - Bucharest 101
        Bucharest - Giurgiu 90
        Bucharest - Urziceni 85
        Urziceni - Hirsova 98
        Hirsova - Eforie 86
        Urziceni - Vaslui 142
        Vaslui - Iasi 92
        Iasi - Neamt 87`),
      h: lines(`
        Arad 366
        Bucharest 0
        Craiova 160
        Drobeta 242
        Eforie 161
        Fagaras 176
        Giurgiu 77
        Hirsova 151
        Iasi 226
        Lugoj 244
        Mehadia 241
        Neamt 234
        Oradea 380
        Pitesti 100
        Rimnicu Vilcea 193
        Sibiu 253
        Timisoara 329
        Urziceni 80
        Vaslui 199
        Zerind 374`),
      start: 'Arad',
      goal: 'Bucharest',
    },
    positions: {
      Arad: [0, 140], Bucharest: [720, 350], Craiova: [400, 420], Drobeta: [210, 420], Eforie: [920, 420],
      Fagaras: [570, 130], Giurgiu: [570, 430], Hirsova: [1000, 290], Iasi: [850, 40], Lugoj: [190, 285],
      Mehadia: [20, 410], Neamt: [680, 20], Oradea: [330, 0], Pitesti: [560, 275], 'Rimnicu Vilcea': [370, 275],
      Sibiu: [270, 140], Timisoara: [0, 285], Urziceni: [850, 270], Vaslui: [960, 150], Zerind: [110, 10],
    },
  },
  {
    title: 'Inconsistent heuristic',
    values: {
      edges: lines(`
        S -> A 2
        S -> B 1
        A -> C 1
        B -> C 4
        C -> G 6`),
      h: lines(`
        S 3
        A 7
        B 2
        C 1`),
      start: 'S',
      goal: 'G',
    },
    positions: { S: [0, 100], A: [170, 0], B: [170, 200], C: [340, 100], G: [540, 100] },
  },
];
