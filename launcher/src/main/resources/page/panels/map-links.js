/** @import {Link, MapPanel, Place} from '../protocol.js' */
/** @import {Point} from './map-grid.js' */
import { svg } from '../dom.js';
import { LabelPlacer } from './map-label-placer.js';
import { Detours } from './map-detours.js';
import { arrowhead, label, labelSize, line, MARK_SIZE, padlock, unknown } from './map-shapes.js';
import { along, between, centreOf, edge, HALF, PITCH } from './map-grid.js';

const STUB = 20;

/** A label tries spots this far apart, and no further along its way than this. */
const LABEL_STEP = 8;
const LABEL_REACH = 400;

/** The links of a map: the lines that go under its places, and the marks that go over them. */
export class MapLinks {
  lines = svg('g', { 'aria-hidden': 'true' });
  marks = svg('g', { class: 'map-marks', 'aria-hidden': 'true' });
  #labelPlacer = new LabelPlacer();

  /** @param {MapPanel} panel */
  constructor({ places, links }) {
    const byId = new Map(places.map((place) => [place.id, place]));
    const detours = new Detours();
    /** @type {Set<string>} */
    const joined = new Set();
    /** @type {[Link, Point[]][]} */
    const labels = [];
    places.forEach((place) => this.#labelPlacer.cover(centreOf(place), HALF));
    for (const link of links) {
      const from = /** @type {Place} */ (byId.get(link.from));
      const to = link.to === undefined ? undefined : byId.get(link.to);
      const pair = JSON.stringify([link.from, link.to].sort());
      const hasSide = link.rowStep !== 0 || link.columnStep !== 0;
      if (to === from || (!to && !hasSide)) {
        labels.push([link, around(centreOf(from))]);
      } else if (!to) {
        this.#stub(link, centreOf(from));
      } else if (hasSide && liesAsSaid(link, from, to) && !joined.has(pair)) {
        joined.add(pair);
        this.#straight(link, centreOf(from), centreOf(to));
      } else {
        const corners = detours.route(from, to);
        this.#way(link, corners, 'map-way map-detour');
        labels.push([link, spotsAlong(corners)]);
      }
    }
    // Labels are placed last, because only they can be moved to avoid an overlap.
    labels.forEach(([link, spots]) => this.#label(link, spots));
  }

  /**
   * @param {Link} link
   * @param {Point} centre
   */
  #stub(link, centre) {
    const towards = { x: centre.x + link.columnStep * PITCH.x, y: centre.y + link.rowStep * PITCH.y };
    const end = edge(centre, towards, link.rowStep && link.columnStep ? STUB * 1.4 : STUB);
    this.lines.append(line([edge(centre, towards), end], 'map-way'));
    this.#mark(link.locked ? padlock : unknown, end);
  }

  /**
   * @param {Link} link
   * @param {Point} from
   * @param {Point} to
   */
  #straight(link, from, to) {
    this.#way(link, [edge(from, to), edge(to, from)], 'map-way');
    if (link.locked) this.#mark(padlock, along(from, to, between(from, to) / 2));
  }

  /**
   * @param {Link} link
   * @param {Point[]} corners
   * @param {string} classes
   */
  #way(link, corners, classes) {
    this.lines.append(line(corners, classes));
    const [before, end] = corners.slice(-2);
    if (link.oneWay) this.#mark((tip) => arrowhead(before, tip), end);
  }

  /**
   * @param {(point: Point) => SVGElement} figure
   * @param {Point} point
   */
  #mark(figure, point) {
    this.#labelPlacer.cover(point, MARK_SIZE);
    this.marks.append(figure(point));
  }

  /**
   * @param {Link} link
   * @param {Point[]} spots
   */
  #label(link, spots) {
    const text = link.label + (link.to === undefined ? ' ?' : '') + (link.to === link.from ? ' ↺' : '');
    const half = labelSize(text, link.locked);
    // Where its spots are crowded, a label touches one with its end.
    const beside = spots.flatMap(({ x, y }) => [1, -1].map((side) => ({ x: x + side * (half.x - 4), y })));
    this.marks.append(...label(text, link.locked, this.#labelPlacer.take([...spots, ...beside], half)));
  }
}

/**
 * @param {Link} link
 * @param {Place} from
 * @param {Place} to
 */
function liesAsSaid(link, from, to) {
  return to.row - from.row === link.rowStep && to.column - from.column === link.columnStep;
}

/**
 * Returns spots above and below a box, for a way that has no side and no other end.
 * @param {Point} centre
 */
function around(centre) {
  return [10, 29].flatMap((gap) =>
    [-36, 36, 0].flatMap((x) => [-1, 1].map((down) => ({ x: centre.x + x, y: centre.y + down * (HALF.y + gap) }))),
  );
}

/**
 * Returns spots on a way from its start, since its label is what it is called at that end.
 * @param {Point[]} corners
 */
function spotsAlong(corners) {
  return corners.slice(1).flatMap((to, index) => {
    const count = Math.ceil(Math.min(LABEL_REACH, between(corners[index], to)) / LABEL_STEP);
    return Array.from({ length: count }, (_, step) => along(corners[index], to, step * LABEL_STEP));
  });
}
