/** @import {Frame} from '../protocol.js' */
import { currentPress } from '../clicks.js';

/** A click that has waited longer than this for another move was made without seeing that move. */
const LONGEST_WAIT_MILLIS = 300;

/** @typedef {'choice' | 'panel'} Source */

/** Decides whether a click still means what it meant on the frame that the player saw. Keys and typed lines always do. */
export class Aim {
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
   * Panels are drawn later than choices, so each is noted apart.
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
   * Returns the test that a line must pass, on the latest frame, when its turn to be sent comes.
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
 * What must not change under a click. A map counts whole: in another place, the same word is another way.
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
 * A frame lists what its cards do, but not its cells. There, a move that had something to say may have changed anything.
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
