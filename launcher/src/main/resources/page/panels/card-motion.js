/** @import {Card} from '../protocol.js' */
/** @import {Motion} from './motion.js' */

const GLIDE_MILLIS = 240;

/**
 * A card as it was seen on the table. One that lies deep in a stack has no element.
 * @typedef {{card: Card, slot: string, x: number, y: number, element?: HTMLElement}} SeenCard
 */

/**
 * Heuristics that match a card between two frames, the most reliable first. A face-down card usually has no id, so it
 * is matched by its slot, or with a card that was turned over in the same move.
 * @type {((card: SeenCard) => [is: string | undefined, was: string | undefined])[]}
 */
const CLUES = [
  ({ card }) => [card.id, card.id],
  ({ card, slot }) => [`${slot} ${card.face}`, `${slot} ${card.face}`],
  ({ card, slot }) => [`${slot} ${card.face === ''}`, `${slot} ${card.face !== ''}`],
  ({ card }) => [`${card.face === ''}`, `${card.face !== ''}`],
];

/**
 * Glides each card from where it was, and flips those that have turned over.
 * @param {SeenCard[]} before
 * @param {SeenCard[]} after
 * @param {Motion} motion
 */
export function animateCards(before, after, motion) {
  const gone = new Set(before);
  const come = new Set(after);
  for (const clue of CLUES) {
    const candidates = [...gone].reverse().map((seen) => ({ seen, key: clue(seen)[0] }));
    for (const now of come) {
      const key = clue(now)[1];
      const old = key === undefined ? undefined : candidates.find((one) => one.key === key && gone.has(one.seen))?.seen;
      if (!old) continue;
      gone.delete(old);
      come.delete(now);
      if (!now.element) continue;
      motion.glide(now.element, old.x - now.x, old.y - now.y, GLIDE_MILLIS);
      if ((old.card.face === '') !== (now.card.face === '')) motion.flip(now.element);
    }
  }
  come.forEach(({ element }) => element && motion.flip(element));
}
