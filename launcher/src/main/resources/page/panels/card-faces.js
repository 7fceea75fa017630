// The faces of cards. The standard deck is drawn on a card of 100 by 140 units.

/** @import {Card, Suit} from '../protocol.js' */
/** @import {Pictures} from './pictures.js' */
import { el, svg } from '../dom.js';
import { cssColor, inkOn } from './colors.js';

/** @type {Record<Suit, string>} each about 20 units square, around the origin */
const SUITS = {
  clubs:
    'M0-10.5a4.7 4.7 0 0 1 3.3 8a4.8 4.8 0 1 1-2.3 6.5q.4 4.5 3 6.5h-8q2.6-2 3-6.5a4.8 4.8 0 1 1-2.3-6.5a4.7 4.7 0 0 1 3.3-8z',
  diamonds: 'M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11z',
  hearts: 'M0 10C-3 5-10 1-10-4.5C-10-11-2-11.5 0-5C2-11.5 10-11 10-4.5C10 1 3 5 0 10z',
  spades: 'M0-11C3-6 10-2.5 10 2.5C10 8 3 8.5 1 4.5Q1.5 8.5 4 10.5H-4Q-1.5 8.5-1 4.5C-3 8.5-10 8-10 2.5C-10-2.5-3-6 0-11z',
};

/** By rank, how far down the pips lie: those of the two side columns, and those of the middle one. */
const PIPS = [
  [[], [70]],
  [[], [34, 106]],
  [[], [34, 70, 106]],
  [[34, 106], []],
  [[34, 106], [70]],
  [[34, 70, 106], []],
  [[34, 70, 106], [52]],
  [[34, 70, 106], [52, 88]],
  [[34, 58, 82, 106], [70]],
  [[34, 58, 82, 106], [46, 94]],
];

const GOLD = '#e3b23c';
const BLUE = '#2d5d9f';
const SKIN = '#fbe0c0';
const WHITE = '#fffdf6';
const ROBE = 'M26 70V64Q28 55 42 53H58Q72 55 74 64V70z';
const HEAD = 'M42 36H58V44Q58 54 50 54Q42 54 42 44z';

/** The upper half of the jack, the queen and the king, as filled paths from the back to the front. */
const COURTS = [
  [
    [ROBE, BLUE],
    ['M41 53L50 70L59 53z', 'currentcolor'],
    ['M39 36H61Q64 47 61 51H39Q36 47 39 36z', '#9a5b2b'],
    ['M38 54L43 50H57L62 54L56 59L50 56L44 59z', WHITE],
    [HEAD, SKIN],
    ['M55 31Q60 21 71 24Q67 32 57 34z', GOLD],
    ['M37 37Q35 27 49 27Q64 27 63 37z', 'currentcolor'],
  ],
  [
    ['M40 35H60Q63 46 68 58H32Q37 46 40 35z', '#c9772e'],
    [ROBE, 'currentcolor'],
    ['M38 54Q50 74 62 54L58 53H42z', GOLD],
    ['M43 52Q50 67 57 52z', SKIN],
    [HEAD, SKIN],
    ['M41 37L38 28Q44 33 46 29L50 24L54 29Q56 33 62 28L59 37Q50 34 41 37z', GOLD],
  ],
  [
    [ROBE, 'currentcolor'],
    ['M43 54H57V70H43z', BLUE],
    ['M34 55L42 53L45 70H38zM66 55L58 53L55 70H62z', GOLD],
    ['M39 36H61Q65 47 61 52H39Q35 47 39 36z', '#d9d6cf'],
    [HEAD, SKIN],
    ['M42 45Q46 48 50 46Q54 48 58 45Q59 57 50 62Q41 57 42 45z', WHITE],
    ['M39 37L37 24L44 30L50 23L56 30L63 24L61 37z', GOLD],
  ],
];

/**
 * Draws a card's face, or its back.
 * @param {Card} card
 * @param {boolean} isSmall then a standard card has a large index and one pip
 * @param {Pictures} pictures
 */
export function drawFace(card, isSmall, pictures) {
  if (card.face === '') return el('span', { class: 'card-back' });
  if (!card.suit) return ownFace(card, pictures);
  const index = card.face.slice(0, -1);
  const parts = isSmall ? smallFace(index, card.rank, card.suit) : fullFace(index, card.rank, card.suit);
  return svg('svg', { viewBox: '0 0 100 140', 'data-suit': card.suit, 'aria-hidden': 'true' }, ...parts);
}

/**
 * @param {Card} card
 * @param {Pictures} pictures
 */
function ownFace({ face, color, picture }, pictures) {
  const middle = pictures.draw(picture, el('b', {}, face));
  const element = el('span', { class: 'card-own', 'aria-hidden': 'true' }, middle, el('small', {}, face));
  element.style.setProperty('--letters', String([...face].length));
  if (color !== undefined) {
    element.style.backgroundColor = cssColor(color);
    element.style.color = inkOn(color);
  }
  return element;
}

/**
 * The suit shows along the top and down the left, so that it can be read in either fan.
 * @param {string} index
 * @param {number} rank
 * @param {Suit} suit
 */
function smallFace(index, rank, suit) {
  const middle =
    rank > PIPS.length
      ? svg('g', { transform: 'translate(-27.5 13) scale(1.7)' }, ...figure(rank))
      : pip(suit, 59, 100, 2.9);
  return [writing(index, 23, 37, 40), pip(suit, 77, 23, 1.5), pip(suit, 18, 55, 1.1), middle];
}

/**
 * @param {string} index
 * @param {number} rank
 * @param {Suit} suit
 */
function fullFace(index, rank, suit) {
  const corners = () => [writing(index, 13.5, 22, 21), pip(suit, 13.5, 33, 0.62), pip(suit, 88, 13, 0.62)];
  if (rank > PIPS.length) {
    const frame = svg('rect', { x: 25, y: 20, width: 50, height: 100, rx: 3, fill: '#fbf0d2', stroke: GOLD });
    return [frame, ...bothWays(() => [...corners(), ...figure(rank)])];
  }
  const [sides, middle] = PIPS[rank - 1];
  const pips = [...sides.flatMap((y) => [[33, y], [67, y]]), ...middle.map((y) => [50, y])];
  return [...bothWays(corners), ...pips.map(([x, y]) => pip(suit, x, y, (rank === 1 ? 2.5 : 0.85) * (y > 70 ? -1 : 1)))];
}

/** @param {() => SVGElement[]} half */
function bothWays(half) {
  return [...half(), svg('g', { transform: 'rotate(180 50 70)' }, ...half())];
}

/** @param {number} rank */
function figure(rank) {
  const paths = COURTS[rank - PIPS.length - 1].map(([d, fill]) => svg('path', { class: 'card-figure', d, fill }));
  return [...paths, svg('path', { class: 'card-features', d: 'M46.5 41v1M53.5 41v1M48 48.5q2 1.2 4 0' })];
}

/**
 * @param {Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative for upside down
 */
function pip(suit, x, y, scale) {
  return svg('path', { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale})` });
}

/**
 * @param {string} index
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function writing(index, x, y, size) {
  const narrowed = index.length > 1 ? { textLength: size, lengthAdjust: 'spacingAndGlyphs' } : {};
  return svg('text', { x, y, 'font-size': size, ...narrowed }, index);
}
