/** @import {Point} from './map-grid.js' */
import { PITCH } from './map-grid.js';

/** Tracks the occupied areas of a map, to find free spots for labels. Sizes are half a width and half a height. */
export class LabelPlacer {
  /**
   * A spatial index by grid square, so that the cost of placing a label does not grow with the map.
   * @type {Map<string, {centre: Point, half: Point}[]>}
   */
  #covers = new Map();

  /**
   * @param {Point} centre
   * @param {Point} half
   */
  cover(centre, half) {
    for (const square of squares(centre, half)) {
      this.#covers.set(square, [...(this.#covers.get(square) ?? []), { centre, half }]);
    }
  }

  /**
   * Covers and returns the first of some spots that is clear, or else the one that hides least.
   * @param {Point[]} spots
   * @param {Point} half
   */
  take(spots, half) {
    const hidden = spots.map((spot) => this.#hiddenBy(spot, half));
    const best = spots[hidden.indexOf(Math.min(...hidden))];
    this.cover(best, half);
    return best;
  }

  /**
   * @param {Point} centre
   * @param {Point} half
   */
  #hiddenBy(centre, half) {
    let area = 0;
    for (const other of squares(centre, half).flatMap((square) => this.#covers.get(square) ?? [])) {
      const shared = (/** @type {'x' | 'y'} */ axis) =>
        Math.max(0, half[axis] + other.half[axis] - Math.abs(centre[axis] - other.centre[axis]));
      area += shared('x') * shared('y');
    }
    return area;
  }
}

/**
 * @param {Point} centre
 * @param {Point} half
 */
function squares(centre, half) {
  const touched = (/** @type {'x' | 'y'} */ axis) => {
    const [first, last] = [-1, 1].map((side) => Math.round((centre[axis] + side * half[axis]) / PITCH[axis]));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  return touched('x').flatMap((column) => touched('y').map((row) => `${column} ${row}`));
}
