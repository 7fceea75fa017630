/** @import {Link, MapPanel, Place} from '../protocol.js' */
import { svg } from '../dom.js';

/** @typedef {{x: number, y: number}} Point */

/** The distance between the centres of neighbouring places. */
export const PITCH = { x: 136, y: 108 };
const HALF = { x: 47, y: 26 };
const STUB = 20;
const LINE_LETTERS = 11;
const LINE_HEIGHT = 15;
const MOST_LINES = 3;

/** @param {Place} place */
export function centreOf(place) {
  return { x: place.column * PITCH.x, y: place.row * PITCH.y };
}

/**
 * Returns the links, then the places, then the marks that must not be covered.
 * @param {MapPanel} panel
 */
export function figures({ places, links }) {
  const byId = new Map(places.map((place) => [place.id, place]));
  const [ways, marks] = [svg('g', { 'aria-hidden': 'true' }), svg('g', { class: 'map-marks', 'aria-hidden': 'true' })];
  /** @type {Map<string, number>} */
  const drawn = new Map();
  const earlier = (/** @type {string[]} */ ...ids) => {
    const key = JSON.stringify(ids.sort());
    const count = drawn.get(key) ?? 0;
    drawn.set(key, count + 1);
    return count;
  };
  for (const link of links) {
    const from = /** @type {Place} */ (byId.get(link.from));
    const to = link.to === undefined ? undefined : byId.get(link.to);
    if (to === from || (!to && link.rowStep === 0 && link.columnStep === 0)) {
      marks.append(...tab(link, centreOf(from), earlier(from.id)));
    } else {
      const [way, ...signs] = to ? passage(link, from, to, earlier(from.id, to.id)) : stub(link, centreOf(from));
      ways.append(way);
      marks.append(...signs);
    }
  }
  return [ways, ...places.map(box), marks];
}

/** @param {Place} place */
function box(place) {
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
 * A way between two places: straight if they lie as it says, or else a labelled curve that keeps clear of others.
 * @param {Link} link
 * @param {Place} from
 * @param {Place} to
 * @param {number} earlier how many ways between them are drawn already
 */
function passage(link, from, to, earlier) {
  const [rows, columns] = [to.row - from.row, to.column - from.column];
  const straight = rows === link.rowStep && columns === link.columnStep && earlier === 0;
  const [a, b] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  // The same side whichever place it starts from, so that the ways of one pair take turns.
  const side = (from.id < to.id ? 1 : -1) * (earlier % 2 ? -1 : 1);
  const normal = { x: (side * (a.y - b.y)) / length, y: (side * (b.x - a.x)) / length };
  const far = Math.max(Math.abs(rows), Math.abs(columns)) > 1;
  const reach = straight ? 0 : (far ? 1 : 0.5) + 0.4 * (earlier >> 1);
  const bend = { x: (a.x + b.x) / 2 + normal.x * PITCH.x * reach, y: (a.y + b.y) / 2 + normal.y * PITCH.y * reach };
  const [start, end] = [edge(a, bend, 0), edge(b, bend, 0)];
  const middle = { x: (start.x + 2 * bend.x + end.x) / 4, y: (start.y + 2 * bend.y + end.y) / 4 };
  const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  /** @type {SVGElement[]} */
  const drawing = [svg('path', { class: straight ? 'map-way' : 'map-way map-detour', d })];
  if (link.oneWay) {
    const turn = (Math.atan2(b.y - bend.y, b.x - bend.x) * 180) / Math.PI;
    drawing.push(svg('path', { class: 'map-arrow', d: 'M0 0-12-6v12z', transform: `${at(end)} rotate(${turn})` }));
  }
  if (!straight) drawing.push(...label(link.label, middle, link.locked));
  else if (link.locked) drawing.push(padlock(middle));
  return drawing;
}

/**
 * @param {Link} link
 * @param {Point} centre
 */
function stub(link, centre) {
  const towards = { x: centre.x + link.columnStep * PITCH.x, y: centre.y + link.rowStep * PITCH.y };
  const end = edge(centre, towards, link.rowStep && link.columnStep ? STUB * 1.4 : STUB);
  const unknown = svg('g', { class: 'map-unknown', transform: at(end) }, svg('circle', { r: '8' }), svg('text', {}, '?'));
  const way = svg('path', { class: 'map-way', d: `M${centre.x} ${centre.y}L${end.x} ${end.y}` });
  return [way, link.locked ? padlock(end) : unknown];
}

/**
 * A way with no side and no other end, as a label on a corner of its place.
 * @param {Link} link
 * @param {Point} centre
 * @param {number} earlier how many the place has already
 */
function tab(link, centre, earlier) {
  const x = centre.x + (earlier & 2 ? -1 : 1) * (HALF.x - 6);
  const y = centre.y + (earlier & 1 ? 1 : -1) * (HALF.y + 3 + 19 * (earlier >> 2));
  return label(`${link.label} ${link.to === undefined ? '?' : '↺'}`, { x, y }, link.locked);
}

/**
 * @param {string} text
 * @param {Point} point
 * @param {boolean} locked
 */
function label(text, point, locked) {
  const half = 7 + text.length * 3.1;
  const pill = svg('g', { class: 'map-label', transform: at(point) }, rectangle(half, 9, 9), svg('text', {}, text));
  return locked ? [pill, padlock({ x: point.x + half + 7, y: point.y })] : [pill];
}

/** @param {Point} point */
function padlock(point) {
  const shape = svg('path', { d: 'M-5-1h10v7h-10zM-4-1v-2a4 4 0 0 1 8 0v2H2.4v-2a2.4 2.4 0 0 0-4.8 0v2z' });
  return svg('g', { class: 'map-lock', transform: at(point) }, svg('circle', { r: '10.5' }), shape);
}

/**
 * Returns where a line from a place's centre leaves its box, and some way beyond.
 * @param {Point} centre
 * @param {Point} towards
 * @param {number} beyond
 */
function edge(centre, towards, beyond) {
  const [x, y] = [towards.x - centre.x, towards.y - centre.y];
  if (x === 0 && y === 0) return centre;
  const share = Math.min(HALF.x / Math.abs(x), HALF.y / Math.abs(y)) + beyond / Math.hypot(x, y);
  return { x: centre.x + x * share, y: centre.y + y * share };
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
