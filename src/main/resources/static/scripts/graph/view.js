/** @import { Spot } from './positions.js' */

/** Room for the labels of the outermost nodes, in pixels. */
const MARGIN = [42, 30];
const MAX_SCALE = 1.25;
const MAX_STRETCH = 1.6;
/** A diagram is turned only if that makes it this much larger. */
const GAIN_OF_TURNING = 1.3;

/** Maps positions to the pixels of a picture, so that a graph fills it while its labels keep their size. */
export class View {
  #size;
  #isTurned;
  #centre;
  #scales;

  /**
   * @param {Spot[]} spots that must be in view
   * @param {number[]} size of the picture
   * @param {boolean} isDiagram whether it may be stretched, and turned to fit an upright screen, which a map may not
   */
  constructor(spots, size, isDiagram) {
    const ranges = [0, 1].map((axis) => rangeOf(spots.map((spot) => spot[axis])));
    const spans = ranges.map(([least, most]) => most - least);
    /** @param {number[]} lengths */
    const scalesFor = (lengths) => lengths.map((length, axis) => Math.min(MAX_SCALE, Math.max(1, size[axis] - 2 * MARGIN[axis]) / length));
    const [upright, turned] = [scalesFor(spans), scalesFor(spans.toReversed())];
    this.#size = size;
    this.#isTurned = isDiagram && size[1] > size[0] && Math.min(...turned) > GAIN_OF_TURNING * Math.min(...upright);
    const scales = this.#isTurned ? turned : upright;
    this.scale = Math.min(...scales);
    this.#scales = scales.map((scale) => Math.min(scale, this.scale * (isDiagram ? MAX_STRETCH : 1)));
    this.#centre = ranges.map(([least, most]) => (least + most) / 2);
  }

  /** @param {Spot} spot @returns {Spot} */
  pixelOf([x, y]) {
    const [dx, dy] = [x - this.#centre[0], y - this.#centre[1]];
    const [right, down] = this.#isTurned ? [-dy, dx] : [dx, dy];
    return [this.#size[0] / 2 + right * this.#scales[0], this.#size[1] / 2 + down * this.#scales[1]];
  }

  /** The position at a pixel, or the nearest whose labels are in view. @param {number[]} pixel @returns {Spot} */
  spotAt(pixel) {
    const [right, down] = this.#size.map((length, axis) => {
      const inside = Math.min(length - MARGIN[axis], Math.max(MARGIN[axis], pixel[axis]));
      return (inside - length / 2) / this.#scales[axis];
    });
    const [dx, dy] = this.#isTurned ? [down, -right] : [right, down];
    return [Math.round(this.#centre[0] + dx), Math.round(this.#centre[1] + dy)];
  }

  /** Two opposite corners. A view of them, in a picture of the same size, is this view again. */
  get corners() {
    return [this.spotAt([0, 0]), this.spotAt(this.#size)];
  }
}

/** A large graph has more values than a call of Math.min can take. @param {number[]} values */
function rangeOf(values) {
  const [first = 0] = values;
  return values.reduce(([least, most], value) => [Math.min(least, value), Math.max(most, value)], [first, first]);
}
