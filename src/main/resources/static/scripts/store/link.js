// The page's address holds the settings, and a small maze as deflated JSON. Both follow the #, so no server sees them.

/** @import { FleetFields, MazeFields, Point } from '../api/types.js' */
/** @typedef {MazeFields & FleetFields & {starts: Point[], goals: Point[]}} MarkedFields */

/** Chat and mail programs cut longer links. The limit also bounds what a link can unpack to. */
export const MAX_LINK_LENGTH = 4000;

/**
 * @param {MarkedFields} fields @param {URLSearchParams} settings
 * @returns {Promise<URL | null>} null if the maze is too large
 */
export async function linkTo(fields, settings) {
  const deflated = new Blob([JSON.stringify(fields)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (Math.ceil((bytes.length * 4) / 3) > MAX_LINK_LENGTH) return null;
  const packed = btoa(String.fromCharCode(...bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`#${new URLSearchParams([...settings, ['maze', packed]])}`, location.href);
}

/** In a message, the punctuation of the sentence often sticks to the end of a link. @param {string} hash */
export function valuesIn(hash) {
  return new URLSearchParams(hash.slice(1).replace(/(?:[.,;:!?)\]'"]|%22|%3E)+$/u, ''));
}

/** The page's own form of a link to a maze or a graph, if a text holds one. @param {string} text */
export function linkIn(text) {
  const [, hash] = text.match(/https?:\/\/[^\s#]+(#[^\s<>]+)/u) ?? [];
  const values = valuesIn(hash ?? '');
  return values.has('maze') ? `./${hash}` : values.has('edges') ? `graph.html${hash}` : undefined;
}

/** @param {string} hash @returns {Promise<{fields: MarkedFields, settings: URLSearchParams}>} */
export async function readLink(hash) {
  const settings = valuesIn(hash);
  const packed = (settings.get('maze') ?? '').slice(0, MAX_LINK_LENGTH);
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const fields = await new Response(inflated).json();
    return { fields: { ...fields, starts: wholePoints(fields.starts), goals: wholePoints(fields.goals) }, settings };
  } catch {
    throw new Error('The maze in this link cannot be read. The link may have been cut short.');
  }
}

/** @param {Point[]} points */
function wholePoints(points) {
  return points.filter(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
}
