// The ground that a gesture covers. This must agree with core's Tool.covered, which makes the command.

/** @import {Region, Tool} from '../protocol.js' */

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {Tool} tool
 * @param {Point} from
 * @param {Point} to
 * @returns {Region}
 */
export function covered({ gesture, snap, footprint: { width, depth } }, from, to) {
  const snapped = (/** @type {number} */ position) => Math.floor(position / snap) * snap;
  const mostlyAlongX = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const keepsX = gesture === 'click' || (gesture === 'line' && !mostlyAlongX);
  const keepsY = gesture === 'click' || (gesture === 'line' && mostlyAlongX);
  const [x1, y1, x2, y2] = [from.x, from.y, keepsX ? from.x : to.x, keepsY ? from.y : to.y].map(snapped);
  if (gesture === 'carry') {
    return { x: x2, y: y2, width, depth };
  }
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1) + width,
    depth: Math.abs(y2 - y1) + depth,
  };
}

/**
 * Returns the smallest round multiple of a snap that is at least some length.
 * @param {number} snap
 * @param {number} least
 */
export function stride(snap, least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least / snap)));
  return snap * power * ([1, 2, 5].find((times) => snap * power * times >= least) ?? 10);
}
