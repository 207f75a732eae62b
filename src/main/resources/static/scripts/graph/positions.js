// The form's hidden fields hold where nodes were put: `positions` has a line “name x y” for each, and `view` the area that was in view.

/** @typedef {[number, number]} Spot */
/** @typedef {Map<string, Spot>} Positions */

/** The usual length of an edge, in the units of positions. */
export const EDGE_LENGTH = 120;

/** @param {string} text @returns {Positions} */
export function parsePositions(text) {
  return new Map(Array.from(text.matchAll(/^(.+) (-?\d{1,15}) (-?\d{1,15})$/gmu), ([, name, x, y]) => [name, [Number(x), Number(y)]]));
}

/** @param {string} text @returns {Spot[]} */
export function parseCorners(text) {
  return Array.from(text.matchAll(/(-?\d{1,15}) (-?\d{1,15})/gu), ([, x, y]) => [Number(x), Number(y)]);
}

/** @param {Positions} positions */
export function positionsText(positions) {
  return Array.from(positions, ([name, [x, y]]) => `${name} ${Math.round(x)} ${Math.round(y)}`).join('\n');
}

/** Of the edges whose ends are placed apart; 0 if there is none. @param {{from: string, to: string}[]} edges @param {Positions} positions */
export function medianLength(edges, positions) {
  const lengths = edges.map(({ from, to }) => {
    const [one, other] = [positions.get(from), positions.get(to)];
    return one && other ? Math.hypot(one[0] - other[0], one[1] - other[1]) : 0;
  });
  const sorted = lengths.filter(Boolean).sort((one, other) => one - other);
  return sorted[sorted.length >> 1] ?? 0;
}
