// The map's grid. Each place is a box in the middle of its square, so the squares' edges are free for routing links.

/** @import {Place} from '../protocol.js' */

/** @typedef {{x: number, y: number}} Point */

/** The distance between the centres of neighbouring places. */
export const PITCH = { x: 136, y: 108 };

/** Half the size of a place's box. */
export const HALF = { x: 47, y: 26 };

/** @param {Place} place */
export function centreOf(place) {
  return { x: place.column * PITCH.x, y: place.row * PITCH.y };
}

/**
 * Returns where a line from a place's centre leaves its box, and some way beyond.
 * @param {Point} centre
 * @param {Point} towards
 * @param {number} beyond
 */
export function edge(centre, towards, beyond = 0) {
  const [x, y] = [towards.x - centre.x, towards.y - centre.y];
  const share = Math.min(HALF.x / Math.abs(x), HALF.y / Math.abs(y)) + beyond / Math.hypot(x, y);
  return { x: centre.x + x * share, y: centre.y + y * share };
}

/**
 * Returns the point at some distance from one point, on the line to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 */
export function along(from, to, distance) {
  const share = distance / (between(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function between(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
