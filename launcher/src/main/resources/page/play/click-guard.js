/** @import {Frame} from '../protocol.js' */
import { currentPress } from '../clicks.js';

/** A click that has been queued for longer than this was made without seeing the previous move. */
const LONGEST_WAIT_MILLIS = 300;

/** @typedef {'choice' | 'panel'} Source */

/** Discards a click if the frame has changed since the player saw it. Keys and typed lines are never discarded. */
export class ClickGuard {
  /** @type {Record<Source, Frame>} */
  #shown;

  /** What was shown when the pointer went down. */
  #seen;

  /** @type {WeakMap<object, {line: string, seen: Frame}>} */
  #firstOfSeries = new WeakMap();

  /** @param {Frame} frame */
  constructor(frame) {
    this.#seen = this.#shown = { choice: frame, panel: frame };
  }

  /**
   * Records a frame as drawn. Panels are drawn later than choices, so the two are tracked separately.
   * @param {Source} source
   * @param {Frame} frame
   */
  shown(source, frame) {
    this.#shown = { ...this.#shown, [source]: frame };
  }

  pointerDown() {
    this.#seen = this.#shown;
  }

  /**
   * Returns a predicate that the latest frame must satisfy when the line reaches the front of the queue.
   * @param {Source} source
   * @param {string} line
   * @returns {(latest: Frame) => boolean}
   */
  take(source, line) {
    const press = currentPress();
    if (!press) {
      return () => true;
    }
    const first = this.#firstOfSeries.get(press.series) ?? { line, seen: this.#seen[source] };
    this.#firstOfSeries.set(press.series, first);
    const { seen } = first;
    if (press.isStray || line !== first.line || seen.computerToMove) {
      return () => false;
    }
    const clicked = performance.now();
    return (latest) =>
      latest.revision === seen.revision
        ? latest.curtain === seen.curtain
        : performance.now() - clicked < LONGEST_WAIT_MILLIS &&
          phase(latest) === phase(seen) &&
          (source === 'choice' ? keepsChoice(seen, latest, line) : keepsSpot(latest, line));
  }
}

/**
 * Returns the parts of a frame that must not change under a click. The whole map is included, because the same
 * direction means something else in another place.
 * @param {Frame} frame
 */
function phase({ id, status, curtain, computerToMove, panels }) {
  return JSON.stringify([id, status, curtain, computerToMove, panels.map((one) => (one.kind === 'map' ? one : one.kind))]);
}

/**
 * @param {Frame} seen
 * @param {Frame} latest
 * @param {string} line
 */
function keepsChoice(seen, latest, line) {
  const [before, now] = [seen, latest].map(({ choices }) => choices.find(({ command }) => command === line));
  return JSON.stringify(before) === JSON.stringify(now);
}

/**
 * A frame lists the commands of its cards, but not of a board's cells. On a board, any move that printed a message is
 * assumed to have changed the clicked cell.
 * @param {Frame} latest
 * @param {string} line
 */
function keepsSpot({ panels, entries }, line) {
  const piles = panels.flatMap((panel) => (panel.kind === 'cards' ? panel.piles : []));
  if (piles.length === 0) {
    return entries.every(({ messages }) => messages.length === 0);
  }
  return piles.some(
    ({ click, cards }) =>
      click === line || cards.some((card) => card.click === line || card.moves.some(({ command }) => command === line)),
  );
}
