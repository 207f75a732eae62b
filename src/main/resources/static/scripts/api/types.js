// The parts of the HTTP API that the playground uses.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{mazeId: string, width: number, height: number}} ListedMaze */
/** @typedef {{description: string, options: Record<string, unknown>}} Reading */
/** @typedef {{code: string, detail: string, summary?: string, errors?: {field: string, message: string}[], readings?: Reading[]}} Problem */
/** @typedef {{name: string, problems: string[], options: string[], maxTourGoals?: number, needsUniformGrid: boolean}} Capabilities */
/** @typedef {{symbol: string, passable?: boolean, cost?: number, exits?: string[], walls?: string[], faces?: string[]}} LegendEntry */
/** @typedef {{column: number, row: number}} Position */

/**
 * @typedef {object} MazeFields
 * @property {string[]} [layout]
 * @property {number[][]} [grid]
 * @property {number[][]} [costs]
 * @property {LegendEntry[]} [legend]
 * @property {'plain' | 'pacman' | 'movingai'} [format]
 * @property {Point} [offset]
 * @property {string} [hex]
 * @property {string} [wrap]
 * @property {{from: Position, to: Position, cost?: number, oneWay?: boolean, action?: string}[]} [links]
 * @property {(Position & {name: string})[]} [places]
 */

/**
 * What only the page stores with a maze. The robots are in the order of the starts.
 * @typedef {object} FleetFields
 * @property {{heading?: string, stops?: {goal: Point, dwell: number}[]}[]} [robots]
 * @property {{at: Point[], fromTick: number, untilTick: number}[]} [closures]
 */

/** @typedef {{width: number, height: number, starts: Point[], goals: Point[], maze: MazeFields} & FleetFields} KeptMaze */

/**
 * @typedef {object} GraphFields
 * @property {boolean} directed
 * @property {{from: string, to: string, cost?: number}[]} [edges]
 * @property {{name: string, h?: number, x?: number, y?: number}[]} [nodes]
 */

/** @typedef {{nodeCount: number, edgeCount: number, graph: GraphFields}} KeptGraph */

/**
 * One expansion.
 * @template Node
 * @typedef {object} Step
 * @property {Node} node
 * @property {Node} [parent]
 * @property {number} g
 * @property {number} [h]
 * @property {number} [f]
 * @property {number} [limit]
 * @property {number} [goalsLeft]
 * @property {string} [side]
 * @property {{node: Node, g: number, h?: number, goalsLeft?: number}[]} [frontier]
 */

/**
 * A search reply, or a batch's entry for a query that failed.
 * @typedef {object} Reply
 * @property {'found' | 'unreachable' | 'cutoff' | 'over_budget' | 'error'} status
 * @property {string} [algorithm]
 * @property {string} [problem]
 * @property {string} [budget]
 * @property {boolean} [optimal]
 * @property {boolean} [partial]
 * @property {number} [cost]
 * @property {number} [lowerBound]
 * @property {string[]} [actions]
 * @property {Point[]} [path]
 * @property {Point[]} [waypoints]
 * @property {(Point & {step: number})[]} [visits]
 * @property {Point[]} [unreachableGoals]
 * @property {Point[]} [trace]
 * @property {boolean} [traceTruncated]
 * @property {Step<Point>[]} [steps]
 * @property {boolean} [stepsTruncated]
 * @property {Point[][]} [visited]
 * @property {boolean} [visitedTruncated]
 * @property {{expanded: number, maxFrontier: number, elapsedMicros: number}} [stats]
 * @property {Problem} [error]
 */

/**
 * A reply whose long lists of points have become cell numbers.
 * @typedef {{reply: Reply} & Record<'trace' | 'path' | 'waypoints' | 'visited' | 'unreachable', Int32Array>} Run
 */

export {};
