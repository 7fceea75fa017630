// Converts a model's parts, whose sizes are fractions of its bounding box, to shapes in metres.

/** @import {Part} from '../protocol.js' */
/** @import {Thing} from './store.js' */

/**
 * One slice of one part. The middle of its base is `ahead`, `aside` and `above` the middle of its thing's base.
 * @typedef {{ahead: number, aside: number, above: number, length: number, width: number, height: number}} Piece
 */

const MAX_SLICES = 256;

/**
 * Returns whether a part repeats so finely that it would only shimmer.
 * @param {Part} part
 * @param {number} grain
 */
export function isTooFine(part, grain) {
  return (part.repeatAlong > 0 && part.repeatAlong < grain) || (part.repeatUp > 0 && part.repeatUp < grain);
}

/**
 * @param {Thing} thing
 * @param {Part} part
 * @returns {Piece[]}
 */
export function piecesOf(thing, part) {
  const storeys = slices(thing.height, part.repeatUp, MAX_SLICES);
  const bays = slices(thing.length, part.repeatAlong, Math.floor(MAX_SLICES / storeys));
  const bay = thing.length / bays;
  const storey = thing.height / storeys;
  const [x, y, z] = part.corner;
  const [length, width, height] = part.size;
  const pieces = [];
  for (let along = 0; along < bays; along++) {
    for (let up = 0; up < storeys; up++) {
      pieces.push({
        ahead: (along + x + length / 2) * bay - thing.length / 2,
        aside: (y + width / 2 - 0.5) * thing.width,
        above: (up + z) * storey,
        length: length * bay,
        width: width * thing.width,
        height: height * storey,
      });
    }
  }
  return pieces;
}

/** @param {Part} part */
export function isFlat(part) {
  return part.shape === 'rectangle' || part.shape === 'disc';
}

/**
 * Returns parts from the lowest top to the highest, which is the order to paint them in from above.
 * @param {Part[]} parts
 */
export function upwards(parts) {
  const top = (/** @type {Part} */ part) => part.corner[2] + (isFlat(part) ? 0 : part.size[2]);
  return [...parts].sort((one, other) => top(one) - top(other));
}

/**
 * Returns the colour that stands for a whole model: that of the highest part that covers much of it.
 * @param {Part[]} parts
 */
export function mainColour(parts) {
  const area = (/** @type {Part} */ part) => part.size[0] * part.size[1];
  const largest = Math.max(...parts.map(area));
  const broad = upwards(parts).filter((part) => area(part) >= 0.7 * largest);
  return colour(broad.at(-1)?.rgb ?? 0);
}

/** @param {number} rgb */
export function colour(rgb) {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

/**
 * @param {number} whole
 * @param {number} each
 * @param {number} most
 */
function slices(whole, each, most) {
  return each > 0 ? Math.max(1, Math.min(most, Math.round(whole / each))) : 1;
}
