/** @import {Drawing, Link, MapPanel, PanelActions} from '../protocol.js' */
import { el, svg } from '../dom.js';
import { prefersReducedMotion } from '../reduced-motion.js';
import { clamp } from './clamp.js';
import { box } from './map-shapes.js';
import { centreOf, PITCH } from './map-grid.js';
import { MapLinks } from './map-links.js';
import { watchZoom } from './map-zoom.js';
import { watchPointer } from './pointer.js';

/** Below this the names can't be read, so the map scrolls instead. */
const SMALLEST_SCALE = 0.78;
const LARGEST_SCALE = 1.35;

/** The limits of the player's own zoom. */
const FURTHEST = 0.2;
const CLOSEST = 2.5;

/**
 * @param {PanelActions} panelActions
 * @returns {Drawing<MapPanel>}
 */
export function create(panelActions) {
  const sheet = svg('svg', { role: 'group', 'aria-label': 'Places' });
  const scroller = el('div', { class: 'map-scroller', tabindex: '0', role: 'group', 'aria-label': 'Map' }, sheet);
  const inWords = el('ul', { class: 'visually-hidden' });
  const element = el('div', { class: 'map' }, scroller, watchZoom(scroller, zoom, resetZoom), inWords);
  let scale = 1;
  /** @type {number | undefined} the scale that the player has chosen, which lasts from move to move */
  let chosen;
  /** @type {MapPanel} */
  let shown = { kind: 'map', title: '', places: [], links: [] };

  /** @param {Element} target */
  function press(target) {
    const id = idOf(target);
    const line = shown.places.find((place) => place.id === id)?.click;
    if (line) panelActions.send(line);
  }

  /** @param {ScrollBehavior | null} scroll how to bring the current place into sight, if at all */
  function fit(scroll) {
    const { x, y, width, height } = boundsOf(shown);
    const fitting = Math.min((element.clientWidth - 2) / width, (element.clientHeight - 2) / height);
    scale = chosen ?? clamp(fitting, SMALLEST_SCALE, LARGEST_SCALE);
    sheet.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
    sheet.setAttribute('width', String(width * scale));
    sheet.setAttribute('height', String(height * scale));
    element.toggleAttribute('data-partial', fitting < scale);
    const current = currentOf(shown);
    if (!current || !scroll) return;
    scroller.scrollTo({
      left: (centreOf(current).x - x) * scale - scroller.clientWidth / 2,
      top: (centreOf(current).y - y) * scale - scroller.clientHeight / 2,
      behavior: scroll,
    });
  }

  /**
   * @param {number} factor
   * @param {import('./map-grid.js').Point} [about] the point of the window that keeps its place on the map
   */
  function zoom(factor, about) {
    const [frame, before] = [scroller.getBoundingClientRect(), sheet.getBoundingClientRect()];
    const { x, y } = about ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    chosen = clamp(scale * factor, FURTHEST, CLOSEST);
    fit(null);
    const after = sheet.getBoundingClientRect();
    const growth = after.width / before.width;
    scroller.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  function resetZoom() {
    chosen = undefined;
    fit('instant');
  }

  watchPointer(scroller, {
    click: press,
    drag: (right, down) => scroller.scrollBy(-right, -down),
    canDrag: () => element.hasAttribute('data-partial'),
  });
  scroller.addEventListener('keydown', (event) => {
    if (event.target === scroller || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    press(/** @type {Element} */ (event.target));
  });
  const resizes = new ResizeObserver(() => fit('instant'));
  resizes.observe(element);

  return {
    element,
    update(panel) {
      if (JSON.stringify(panel) === JSON.stringify(shown)) return;
      const moved = outline(panel) !== outline(shown);
      const focused = sheet.contains(document.activeElement) ? idOf(document.activeElement) : undefined;
      shown = panel;
      const ways = new MapLinks(panel);
      sheet.replaceChildren(ways.lines, ...panel.places.map(box), ways.marks);
      inWords.replaceChildren(...describe(panel).map((line) => el('li', {}, line)));
      if (focused !== undefined) {
        const buttons = /** @type {NodeListOf<SVGElement>} */ (sheet.querySelectorAll('[tabindex]'));
        ([...buttons].find((button) => idOf(button) === focused) ?? scroller).focus({ preventScroll: true });
      }
      const motion = prefersReducedMotion() ? 'instant' : 'smooth';
      fit(moved ? motion : null);
    },
    dispose: () => resizes.disconnect(),
  };
}

/** @param {Element | null} target */
function idOf(target) {
  return target?.closest('.map-place')?.getAttribute('data-id') ?? undefined;
}

/** @param {MapPanel} panel */
function currentOf(panel) {
  return panel.places.find((place) => place.current);
}

/**
 * While this stays the same, so does a map that the player has panned.
 * @param {MapPanel} panel
 */
function outline(panel) {
  return JSON.stringify([currentOf(panel), boundsOf(panel)]);
}

/**
 * Leaves room around the outer places for stubs, detours and labels.
 * @param {MapPanel} panel
 */
function boundsOf({ places }) {
  const centres = places.length ? places.map(centreOf) : [{ x: 0, y: 0 }];
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const margin = { x: PITCH.x * 0.72, y: PITCH.y * 0.72 };
  const [x, y] = [Math.min(...xs) - margin.x, Math.min(...ys) - margin.y];
  return { x, y, width: Math.max(...xs) + margin.x - x, height: Math.max(...ys) + margin.y - y };
}

/**
 * Returns a line for each place, with the ways that start there.
 * @param {MapPanel} panel
 */
function describe({ places, links }) {
  const names = new Map(places.map((place) => [place.id, place.name]));
  const way = (/** @type {Link} */ link) =>
    link.label +
    (link.to === undefined ? ' (unexplored)' : ` to ${names.get(link.to)}`) +
    (link.oneWay ? ' (one way)' : '') +
    (link.locked ? ' (locked)' : '');
  return places.map((place) => {
    const ways = links.filter((link) => link.from === place.id).map(way);
    return place.name + (place.current ? ' (you are here)' : '') + (ways.length ? `: ${ways.join(', ')}` : '');
  });
}
