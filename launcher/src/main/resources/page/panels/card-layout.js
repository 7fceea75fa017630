/** @import {Pile} from '../protocol.js' */
import { clamp } from './clamp.js';

const CARD_SHAPE = 1.4;
const NARROWEST = 30;
const WIDEST = 132;
/** Pixels above each pile, for its label, and below it. */
const LABEL = 19;
const GAP = 7;
/** The least room below a row that fans downwards, in card heights. It doesn't grow with a fan, so cards keep their size. */
const FAN_ROOM = 1.5;
/** How much shows of a covered card, in card widths, when there is room. */
const SHOWING = { right: 0.46, down: 0.42, faceDown: 0.13 };

/**
 * A pile's box on the table, and each card's place in the box.
 * @typedef {{x: number, y: number, width: number, height: number, labelWidth: number,
 *     cards: {x: number, y: number}[]}} PileBox
 */

/**
 * Makes the cards as large as the table allows, and squeezes each fan into the room that it has.
 * @param {Pile[]} piles
 * @param {number} width of the table, in pixels
 * @param {number} height
 * @returns {{cardWidth: number, cardHeight: number, boxes: PileBox[]}}
 */
export function layOut(piles, width, height) {
  /** @param {Pile} pile */
  const isHand = (pile) =>
    pile.spread === 'right' && pile.column === 0 && piles.every((other) => other === pile || other.row !== pile.row);
  const rows = Math.max(1, ...piles.map(({ row }) => row + 1));
  const columns = Math.max(1, ...piles.map((pile) => pile.column + (pile.spread !== 'right' ? 1 : isHand(pile) ? 3 : 2)));
  const fanned = [...new Set(piles.filter(({ spread }) => spread === 'down').map(({ row }) => row))];
  const tallest = (height - rows * (LABEL + GAP)) / (rows + FAN_ROOM * fanned.length);
  const cardWidth = Math.floor(clamp(Math.min(width / columns / 1.08, tallest / CARD_SHAPE), NARROWEST, WIDEST));
  const cardHeight = Math.round(cardWidth * CARD_SHAPE);

  const used = Math.max(1, ...piles.map(({ column }) => column + 1));
  const pitch = clamp(width / columns, cardWidth + 2, cardWidth * 1.5);
  const left = Math.max(0, width - pitch * (pitch * (columns + 1) < width ? used : columns) + pitch - cardWidth) / 2;
  const rowHeight = LABEL + cardHeight + GAP;
  const spare = Math.max(0, height - rows * rowHeight);
  const fanRoom = spare / Math.max(1, fanned.length);
  const top = LABEL + (fanned.length > 0 ? 0 : spare / 2);

  const boxes = piles.map((pile) => {
    const x = left + pile.column * pitch;
    const y = top + pile.row * rowHeight + fanned.filter((row) => row < pile.row).length * fanRoom;
    const later = piles.filter(({ row, column }) => row === pile.row && column > pile.column);
    const across = Math.min(width - x - cardWidth, ...later.map(({ column }) => (column - pile.column - 1) * pitch));
    const offsets = fan(pile, cardWidth, pile.spread === 'down' ? fanRoom : isHand(pile) ? width - cardWidth : across);
    const length = offsets.at(-1) ?? 0;
    if (pile.spread === 'down') {
      const cards = offsets.map((offset) => ({ x: 0, y: offset }));
      return { x, y, width: cardWidth, height: cardHeight + length, labelWidth: pitch, cards };
    }
    return {
      x: isHand(pile) ? (width - cardWidth - length) / 2 : x,
      y,
      width: cardWidth + length,
      height: cardHeight,
      labelWidth: pitch + length,
      cards: offsets.map((offset) => ({ x: offset, y: 0 })),
    };
  });
  return { cardWidth, cardHeight, boxes };
}

/**
 * Returns how far each card lies from the first.
 * @param {Pile} pile
 * @param {number} cardWidth
 * @param {number} room
 */
function fan({ spread, cards }, cardWidth, room) {
  if (spread === 'stacked') return cards.map(() => 0);
  let length = 0;
  const offsets = cards.map(({ face }) => {
    const offset = length;
    length += cardWidth * SHOWING[face === '' ? 'faceDown' : spread];
    return offset;
  });
  const squeeze = clamp(room / (offsets.at(-1) || 1), 0, 1);
  return offsets.map((offset) => Math.round(offset * squeeze));
}
