/** @import {Game} from '../protocol.js' */
import { el, svg } from '../dom.js';

const GROUNDS = ['#24594a', '#7d3540', '#694168', '#22626b', '#2c4f73', '#96602a', '#59632f', '#8f4a2f', '#44477a'];

/** Each points up from the middle of a rosette of radius 40. */
const PETALS = [
  'M0-9Q13-24 0-39Q-13-24 0-9Z',
  'M0-9L7-21L0-40L-7-21Z',
  'M0-10L-8-29A8.3 8.3 0 1 1 8-29Z',
  'M-2-11L-9-35L0-30L9-35L2-11Z',
];

/** Each tiles a square of 24. */
const WEAVES = [
  'M0 12L12 0L24 12L12 24Z',
  'M0 12A12 12 0 0 0 12 0A12 12 0 0 0 24 12A12 12 0 0 0 12 24A12 12 0 0 0 0 12',
  'M0 6Q6 0 12 6T24 6M0 18Q6 12 12 18T24 18',
  'M0 9L12 3L24 9M0 21L12 15L24 21',
];

/**
 * Returns a function that picks from lists, in a way that depends on the id alone.
 * @param {string} id
 */
function picker(id) {
  let state = [...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0;
  /**
   * @template T
   * @param {T[]} options
   */
  return (options) => {
    const picked = /** @type {T} */ (options[state % options.length]);
    state = Math.floor(state / options.length);
    return picked;
  };
}

/**
 * Shows a game's cover, or a rosette if it has none that can be drawn. As an image, a cover can't run script.
 * @param {string} id
 * @param {Game[]} games
 */
export function gameIcon(id, games) {
  const cover = games.find((game) => game.id === id)?.cover;
  if (!cover) {
    return rosette(id);
  }
  const image = el('img', { class: 'game-icon', src: cover, alt: '' });
  image.addEventListener('error', () => image.replaceWith(rosette(id)));
  return image;
}

/**
 * Draws a rosette on a woven ground like the back of a playing card. It fills a box of any shape.
 * @param {string} id
 */
function rosette(id) {
  const pick = picker(id);
  const ground = pick(GROUNDS);
  const petal = pick(PETALS);
  const count = pick([5, 6, 8]);
  const weave = `weave-${crypto.randomUUID()}`;
  /** @type {(turn: number, scale: number, fill: string) => SVGElement[]} */
  const ring = (turn, scale, fill) =>
    Array.from({ length: count }, (_, index) =>
      svg('path', { d: petal, fill, transform: `rotate(${((index + turn) * 360) / count}) scale(${scale})` }),
    );
  const everywhere = { x: -400, y: -100, width: 800, height: 200 };
  return svg(
    'svg',
    { class: 'game-icon', viewBox: '-60 -60 120 120', 'aria-hidden': 'true' },
    svg(
      'pattern',
      { id: weave, width: 24, height: 24, patternUnits: 'userSpaceOnUse' },
      svg('path', { d: pick(WEAVES), fill: 'none', stroke: '#f8f0da', 'stroke-opacity': 0.16 }),
    ),
    svg('rect', { ...everywhere, fill: ground }),
    svg('rect', { ...everywhere, fill: `url(#${weave})` }),
    svg('circle', { r: 48, fill: ground, stroke: '#e2bd6b', 'stroke-width': 1.5 }),
    svg('circle', { r: 44.5, fill: '#0003' }),
    ...ring(0.5, 0.78, '#d3a64c'),
    ...ring(0, 1, '#f8f0da'),
    svg('circle', { r: 5, fill: '#e2bd6b' }),
  );
}
