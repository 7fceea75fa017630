/** @import {Move, Position} from '../protocol.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';
import { Motion, RAISED } from './motion.js';

const RETURN_MILLIS = 160;
/** How long a dropped piece waits for the frame that shows its move. */
const WAIT_MILLIS = 900;

/**
 * Something that the player can point at: a cell, a card or an empty pile.
 * @typedef {object} Spot
 * @property {number} row
 * @property {number} column
 * @property {number} [index] of a card in its pile
 * @property {string} label
 * @property {Move[]} moves
 * @property {string} [click]
 */

/**
 * @typedef {object} Surface
 * @property {HTMLElement} element
 * @property {(place: Position) => Element | undefined} place the cell or the pile there, if it is in sight
 * @property {(spot: Spot) => HTMLElement[]} pieces what moves with a spot
 */

/** The piece that the player has picked up, on a board or a card table. A command is sent only for a completed move. */
export class Selection {
  spoken = el('p', { class: 'visually-hidden', 'aria-live': 'polite' });
  #surface;
  #send;
  /** @type {Spot | null} */
  #held = null;
  /** @type {{right: number, down: number} | null} */
  #dragged = null;

  /**
   * @param {Surface} surface
   * @param {(line: string) => void} send
   */
  constructor(surface, send) {
    this.#surface = surface;
    this.#send = send;
    surface.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#held) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.cancel();
      setText(this.spoken, 'Put back');
    });
  }

  get isHolding() {
    return this.#held !== null;
  }

  /** @param {Position} place */
  moveTo({ row, column }) {
    return this.#held?.moves.find((move) => move.row === row && move.column === column);
  }

  /**
   * Says what Enter would do on a spot.
   * @param {Spot} spot
   */
  describe(spot) {
    const action = this.moveTo(spot)?.command ?? (this.#picksUp(spot) ? 'pick up' : spot.click);
    return action ? `. Enter: ${action}` : '';
  }

  /**
   * A click, or Enter. A spot with moves is picked up first, so its own line takes a second press.
   * @param {Spot | null} spot
   */
  press(spot) {
    const move = spot && this.moveTo(spot);
    const picksUp = spot && !move && this.#picksUp(spot);
    this.cancel();
    const line = move?.command ?? spot?.click;
    if (picksUp) this.#hold(spot);
    else if (line) this.#send(line);
  }

  /** @param {Spot} spot */
  lift(spot) {
    this.cancel();
    this.#hold(spot);
    this.#dragged = { right: 0, down: 0 };
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    if (!this.#dragged) return;
    this.#dragged = { right: this.#dragged.right + right, down: this.#dragged.down + down };
    this.mark();
  }

  /**
   * Ends a drag on the target under the pointer, or else under the middle of the piece.
   * @param {{x: number, y: number} | null} pointer null if the browser took the gesture away
   */
  drop(pointer) {
    if (!this.#held || !this.#dragged) return;
    const pieces = this.#surface.pieces(this.#held);
    const box = pieces[0]?.getBoundingClientRect();
    const middle = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const move = pointer && (this.#moveAt(pointer) ?? (middle && this.#moveAt(middle)));
    if (!move) return this.cancel();
    const translate = `${this.#dragged.right}px ${this.#dragged.down}px`;
    this.#release();
    for (const piece of pieces) {
      piece.animate({ translate: [translate, translate], zIndex: [RAISED, RAISED] }, WAIT_MILLIS);
    }
    this.#send(move.command);
  }

  cancel() {
    const { right, down } = this.#dragged ?? { right: 0, down: 0 };
    const pieces = this.#held ? this.#surface.pieces(this.#held) : [];
    this.#release();
    pieces.forEach((piece) => new Motion(0).glide(piece, right, down, RETURN_MILLIS));
  }

  /** Marks the held piece and its targets. Call it again after drawing. */
  mark() {
    const { element, place, pieces } = this.#surface;
    for (const marked of element.querySelectorAll('[data-held], [data-target]')) {
      marked.removeAttribute('data-held');
      marked.removeAttribute('data-target');
      if (marked instanceof HTMLElement) marked.style.translate = '';
    }
    if (!this.#held) return;
    this.#held.moves.forEach((move) => place(move)?.setAttribute('data-target', ''));
    for (const piece of pieces(this.#held)) {
      piece.setAttribute('data-held', this.#dragged ? 'dragged' : '');
      if (this.#dragged) piece.style.translate = `${this.#dragged.right}px ${this.#dragged.down}px`;
    }
  }

  /** @param {Spot} spot */
  #picksUp({ row, column, index, moves, click }) {
    const isHeld = this.#held?.row === row && this.#held.column === column && this.#held.index === index;
    return !isHeld && moves.some(({ command }) => command !== click);
  }

  /** @param {Spot} spot */
  #hold(spot) {
    this.#held = spot;
    this.mark();
    setText(this.spoken, `Picked up ${spot.label}. Moves: ${spot.moves.map(({ command }) => command).join(', ')}`);
  }

  #release() {
    this.#held = this.#dragged = null;
    this.mark();
  }

  /** @param {{x: number, y: number}} point */
  #moveAt({ x, y }) {
    return this.#held?.moves.find((move) => {
      const box = this.#surface.place(move)?.getBoundingClientRect();
      return box && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    });
  }
}
