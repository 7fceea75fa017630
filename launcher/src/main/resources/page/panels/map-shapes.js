// The shapes that a map is drawn with.

/** @import {Place} from '../protocol.js' */
/** @import {Point} from './map-grid.js' */
import { svg } from '../dom.js';
import { along, between, centreOf, HALF } from './map-grid.js';

/** Half the size of a padlock, which is the largest mark. */
export const MARK_SIZE = { x: 11, y: 11 };

const BEND = 10;
const LINE_LETTERS = 11;
const LINE_HEIGHT = 15;
const MOST_LINES = 3;

/** @param {Place} place */
export function box(place) {
  const lines = wrap(place.name);
  const top = (-(lines.length - 1) * LINE_HEIGHT) / 2;
  const figure = svg(
    'g',
    { class: 'map-place', transform: at(centreOf(place)), 'data-id': place.id },
    svg('title', {}, place.name),
    rectangle(HALF.x, HALF.y, 9),
    ...lines.map((line, index) => svg('text', { y: String(top + index * LINE_HEIGHT) }, line)),
  );
  if (place.current) {
    figure.setAttribute('aria-current', 'location');
    figure.prepend(svg('g', { class: 'map-halo' }, rectangle(HALF.x + 4, HALF.y + 4, 13)));
  }
  if (place.click) {
    figure.setAttribute('role', 'button');
    figure.setAttribute('tabindex', '0');
    figure.setAttribute('aria-label', place.name);
  } else {
    figure.setAttribute('aria-hidden', 'true');
  }
  return figure;
}

/**
 * A line with rounded corners.
 * @param {Point[]} corners
 * @param {string} classes
 */
export function line(corners, classes) {
  const steps = corners.map((corner, index) => {
    if (index === 0 || index === corners.length - 1) return `${index ? 'L' : 'M'}${corner.x} ${corner.y}`;
    const [before, after] = [corners[index - 1], corners[index + 1]].map((next) =>
      along(corner, next, Math.min(BEND, between(corner, next) / 2)),
    );
    return `L${before.x} ${before.y}Q${corner.x} ${corner.y} ${after.x} ${after.y}`;
  });
  return svg('path', { class: classes, d: steps.join('') });
}

/**
 * @param {Point} from
 * @param {Point} tip
 */
export function arrowhead(from, tip) {
  const turn = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
  return svg('path', { class: 'map-arrow', d: 'M0 0-12-6v12z', transform: `${at(tip)} rotate(${turn})` });
}

/** @param {Point} point */
export function unknown(point) {
  return svg('g', { class: 'map-unknown', transform: at(point) }, svg('circle', { r: '8' }), svg('text', {}, '?'));
}

/**
 * Returns half the size of a label.
 * @param {string} text
 * @param {boolean} locked
 */
export function labelSize(text, locked) {
  return { x: 8 + text.length * 3.1 + (locked ? MARK_SIZE.x : 0), y: locked ? MARK_SIZE.y : 10 };
}

/**
 * @param {string} text
 * @param {boolean} locked
 * @param {Point} centre
 */
export function label(text, locked, { x, y }) {
  const half = labelSize(text, false).x - 1;
  const transform = at({ x: locked ? x - MARK_SIZE.x : x, y });
  const pill = svg('g', { class: 'map-label', transform }, rectangle(half, 9, 9), svg('text', {}, text));
  return locked ? [pill, padlock({ x: x + half, y })] : [pill];
}

/** @param {Point} point */
export function padlock(point) {
  const shape = svg('path', { d: 'M-5-1h10v7h-10zM-4-1v-2a4 4 0 0 1 8 0v2H2.4v-2a2.4 2.4 0 0 0-4.8 0v2z' });
  return svg('g', { class: 'map-lock', transform: at(point) }, svg('circle', { r: '10.5' }), shape);
}

/** @param {string} name */
function wrap(name) {
  const lines = name.match(new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?=\\s|$)|\\S{${LINE_LETTERS}}`, 'gu')) ?? [];
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}

/**
 * @param {number} halfWidth
 * @param {number} halfHeight
 * @param {number} radius
 */
function rectangle(halfWidth, halfHeight, radius) {
  const size = { width: `${2 * halfWidth}`, height: `${2 * halfHeight}` };
  return svg('rect', { x: `${-halfWidth}`, y: `${-halfHeight}`, rx: `${radius}`, ...size });
}

/** @param {Point} point */
function at({ x, y }) {
  return `translate(${x} ${y})`;
}
