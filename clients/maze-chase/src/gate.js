// When a garden's gate opens and shuts.

import { distance } from './cells.js';
import { cellsOf } from './levels.js';

/**
 * @import {Point} from './cells.js'
 * @import {Level} from './levels.js'
 * @import {Changes} from '../../javascript/mazeway.js'
 * @import {Mover} from './rules.js'
 * @typedef {'open' | 'about to shut' | 'shut'} GateState
 * @typedef {{cell: Point, state: GateState, was: GateState, ticksLeft: number}} Gate `was` is its state a tick ago
 */

/** @type {Record<GateState, {ticks: number, next: GateState}>} */
const CYCLE = {
  open: { ticks: 16, next: 'about to shut' },
  'about to shut': { ticks: 8, next: 'shut' },
  shut: { ticks: 16, next: 'open' },
};

/** @type {(level: Level) => Gate} */
export const newGate = (level) => ({
  cell: cellsOf(level, '=')[0],
  state: 'open',
  was: 'open',
  ticksLeft: CYCLE.open.ticks,
});

/**
 * The gate waits for anyone in it or next to it, so it never shuts on a step that has begun.
 * @type {(gate: Gate, movers: Mover[]) => void}
 */
export function advanceGate(gate, movers) {
  const { next } = CYCLE[gate.state];
  const inUse = movers.some(({ was, at }) => [was, at].some((place) => distance(place, gate.cell) <= 1));
  gate.was = gate.state;
  gate.ticksLeft = Math.max(gate.ticksLeft - 1, 0);
  if (gate.ticksLeft === 0 && !(next === 'shut' && inUse)) {
    gate.state = next;
    gate.ticksLeft = CYCLE[next].ticks;
  }
}

/** @type {(gate: Gate) => boolean} */
export const isShut = (gate) => gate.state === 'shut';

/** @type {(gate: Gate) => Changes} */
export const changesOf = (gate) => ({ cells: [{ ...gate.cell, cost: isShut(gate) ? 0 : 1 }] });
