// Reads edges and heuristic values as people type them. A line that is in doubt is refused. Files are read by the service.

/** @typedef {{from: string, to: string, cost: number}} Edge */
/** @typedef {Edge & {isDirected: boolean}} TypedEdge */

const NUMBER = String.raw`-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const LAST_NUMBER = new RegExp(String.raw`^(.*?[^\s,;:=])([\s,;:=]+)\(?(${NUMBER})\)?$`, 'iu');
const QUOTED = /"(?:[^"]|"")+"/gu;
/** Words that may be joined by hyphens, or have a number at the end, but not both, as “S-A 2” has; or anything in quotes. */
const NAME = /^(?:"[^"]+"|(?!.*-.* \d+$)(?:[\p{L}_][\p{L}\p{M}\d_'’.]*[- ])*[\p{L}\d_][\p{L}\p{M}\d_'’.]*)$/u;
/** A node without edges needs quotes, so that an edge that lacks its blank is not taken for one. */
const LONE_NODE = /^"[^"]+"$/u;
const [TWO_WAY, FORWARD, BACKWARD] = [/<-+>|↔/u, /-+>|→/u, /<-+|←/u];
/** The first of these that a line has stands between its names. */
const SEPARATORS = [TWO_WAY, FORWARD, BACKWARD, /[\t,;]/u, /\s[-–—]+\s/u, /\s+/u, /[-–—]+/u];

/** @param {string} text @param {boolean} isDirected for lines without an arrow @returns {TypedEdge[]} */
export function parseEdges(text, isDirected) {
  const lines = linesOf(text, 'the edges').filter(({ line }) => !LONE_NODE.test(line));
  const edges = lines.map(({ line, nameOf, refuse }) => {
    const edge = edgeOf(withDecimalPoint(line, refuse), isDirected);
    if (!edge) return refuse('is not two names and a cost. Write it like “S - A 2.5”, and put a name with punctuation in double quotes');
    return (edge.cost ?? 0) < 0 ? refuse('has a cost below 0') : { ...edge, from: nameOf(edge.from), to: nameOf(edge.to) };
  });
  const costless = edges.findIndex(({ cost }) => cost === undefined);
  if (costless >= 0 && edges.some(({ cost }) => cost !== undefined)) lines[costless].refuse('has no cost, though other lines have one');
  return edges.map((edge) => ({ ...edge, cost: edge.cost ?? 1 }));
}

/** The nodes that have a line of their own. @param {string} text */
export function parseLoneNodes(text) {
  return linesOf(text, 'the edges').flatMap(({ line, nameOf }) => (LONE_NODE.test(line) ? nameOf(line) : []));
}

/** @param {string} line @param {boolean} isDirected */
function edgeOf(line, isDirected) {
  const [, names = '', gap = '', cost] = line.match(LAST_NUMBER) ?? [];
  const costed = endsOf(names, isDirected);
  // In “Room 1 - Room 2” the last number belongs to a name.
  const isNameNumbered = /^ +$/u.test(gap) && / \d+$/u.test(costed?.from ?? '') && !/\d$/u.test(costed?.to ?? '');
  if (costed && !isNameNumbered) return { ...costed, cost: Number(cost) };
  const plain = endsOf(line, isDirected);
  return plain && { ...plain, cost: undefined };
}

/** @param {string} text @param {boolean} isDirected */
function endsOf(text, isDirected) {
  const separator = SEPARATORS.find((each) => each.test(text));
  const parts = separator ? text.split(separator).map((part) => part.trim()) : [];
  if (parts.length !== 2 || !parts.every((part) => NAME.test(part))) return undefined;
  const [from, to] = separator === BACKWARD ? parts.reverse() : parts;
  return { from, to, isDirected: separator === FORWARD || separator === BACKWARD || (isDirected && separator !== TWO_WAY) };
}

/** Several may share a line, as in “h(A) = 5, h(B) = 3” or “A=5 B=3”. @param {string} text @returns {Map<string, number>} */
export function parseEstimates(text) {
  const estimates = new Map();
  for (const [index, { line, nameOf, refuse }] of linesOf(text, 'the heuristic values').entries()) {
    // No file holds these values, so they may be pasted with the titles of their two columns.
    if (index === 0 && /^\D+[\s,;]\D+$/u.test(line)) continue;
    for (const entry of line.split(/(?<=[\s,;:=]\d[\d.]*)\s*[,;]\s*(?=[^\d\s]|\d+\s*[:=])|(?<=[:=]\s*\d[\d.]*)\s+/u)) {
      const [, label = '', , h] = withDecimalPoint(entry, refuse).match(LAST_NUMBER) ?? [];
      const name = label.replace(/^h\((.*)\)$|\s+[-–]$/iu, '$1').trim();
      if (!NAME.test(name) || Number(h) < 0) refuse('is not a name and a number of 0 or more. Write it like “A 3”');
      if (estimates.has(nameOf(name))) refuse(`gives “${nameOf(name)}” a second value`);
      estimates.set(nameOf(name), Number(h));
    }
  }
  return estimates;
}

/** Names between commas. @param {string} text */
export function parseNames(text) {
  return Array.from(text.normalize().matchAll(/"(?:[^"]|"")+"|[^,\s][^,]*/gu), ([name]) => unquoted(name.trim()));
}

/** Unless commas separate its fields, the one in a line's last number is a decimal comma. @param {string} line @param {(fault: string) => never} refuse */
function withDecimalPoint(line, refuse) {
  const [, before, fraction] = line.match(/^([^,]*[\s;:=]\d+),(\d+)$/u) ?? [];
  if (fraction?.length === 3) refuse('has a comma that may mark thousands or decimals. Leave it out, or write a point');
  return before ? `${before}.${fraction}` : line;
}

/** @param {string} name */
function unquoted(name) {
  return name.replace(/^"(.*)"$/u, (_, inner) => inner.replaceAll('""', '"'));
}

/** Without empty lines, comments and brackets around a line. @param {string} text @param {string} what */
function linesOf(text, what) {
  const lines = text.normalize().split('\n').map((typed, index) => {
    // Each name in quotes is replaced by its number, so that its punctuation is not taken for a separator or a comment.
    /** @type {string[]} */
    const quoted = [];
    const masked = typed.replace(QUOTED, (name) => `"${quoted.push(name) - 1}"`);
    return {
      line: masked.replace(/(?:^|\s)#.*/u, '').trim().replace(/[,;]+$/u, '').replace(/^\(([^()]*)\)$/u, '$1'),
      /** @param {string} name as it stands in the line */
      nameOf: (name) => (name.startsWith('"') ? unquoted(quoted[Number(name.slice(1, -1))]) : name),
      /** @param {string} fault @returns {never} */
      refuse(fault) {
        throw new Error(`Line ${index + 1} of ${what}, “${typed.trim()}”, ${fault}.`);
      },
    };
  });
  return lines.filter(({ line }) => line);
}
