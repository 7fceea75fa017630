/** @import {Place} from '../protocol.js' */
/** @import {Point} from './map-grid.js' */
import { centreOf, HALF, PITCH } from './map-grid.js';

/** Offsets from the middle of a gap, best first. The middle itself has the locks of straight ways. */
const LANES = [14, -14, 7, -7, 0];

/** Offsets from the middle of a box's top or bottom, where straight ways end. */
const DOORS = [22, -22, 34, -34, 11, -11];

/** Routes links that can't be straight lines. A route follows the gaps between places, so it never crosses a box. */
export class Detours {
  /** @type {Map<string, {offset: number, low: number, high: number}[]>} */
  #taken = new Map();

  /**
   * Returns the corners of a way from one box's edge to another's, apart from earlier ways while there are lanes left.
   * @param {Place} from
   * @param {Place} to
   * @returns {Point[]}
   */
  route(from, to) {
    const [a, b] = [centreOf(from), centreOf(to)];
    const down = Math.sign(b.y - a.y);
    const right = Math.sign(b.x - a.x);
    const [leaving, arriving] = [down || -1, -down || -1];
    const [firstGap, lastGap] = [a.y + (leaving * PITCH.y) / 2, b.y + (arriving * PITCH.y) / 2];
    const start = this.#door(a, leaving, right || 1);
    const end = this.#door(b, arriving, -right || Math.sign(start.x - a.x));
    if (firstGap === lastGap) {
      const y = this.#lane('across', firstGap, start.x, end.x);
      return start.x === end.x ? [start, end] : [start, { x: start.x, y }, { x: end.x, y }, end];
    }
    const x = this.#lane('down', a.x + ((right || 1) * PITCH.x) / 2, firstGap, lastGap);
    const [first, last] = [this.#lane('across', firstGap, start.x, x), this.#lane('across', lastGap, x, end.x)];
    return [start, { x: start.x, y: first }, { x, y: first }, { x, y: last }, { x: end.x, y: last }, end];
  }

  /**
   * @param {Point} centre
   * @param {number} down -1 for the top of the box, or 1 for its bottom
   * @param {number} right -1 to prefer the left half, or 1 the right
   */
  #door(centre, down, right) {
    const y = centre.y + down * HALF.y;
    const offsets = DOORS.map((offset) => offset * right);
    return { x: centre.x + this.#take(`door ${y}`, offsets, centre.x, centre.x), y };
  }

  /**
   * @param {'across' | 'down'} heading
   * @param {number} middle of the gap
   * @param {number} from
   * @param {number} to
   */
  #lane(heading, middle, from, to) {
    return middle + this.#take(`${heading} ${middle}`, LANES, Math.min(from, to), Math.max(from, to));
  }

  /**
   * Takes the offset from a line that is least used over a stretch of it.
   * @param {string} line
   * @param {number[]} offsets
   * @param {number} low
   * @param {number} high
   */
  #take(line, offsets, low, high) {
    const taken = this.#taken.get(line) ?? [];
    const rivals = taken.filter((other) => other.low <= high && low <= other.high);
    const uses = offsets.map((offset) => rivals.filter((other) => other.offset === offset).length);
    const offset = offsets[uses.indexOf(Math.min(...uses))];
    taken.push({ offset, low, high });
    this.#taken.set(line, taken);
    return offset;
  }
}
