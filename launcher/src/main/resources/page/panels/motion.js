import { prefersReducedMotion } from '../reduced-motion.js';

/** The z-index of a moving piece. */
export const RAISED = 20;
const POP_MILLIS = 220;
const FLIP_MILLIS = 240;

/** The animations of one frame. None outlasts the clock's next tick, and none plays if motion is reduced. */
export class Motion {
  #limit;

  /** @param {number} withinMillis the time until the next tick, or 0 */
  constructor(withinMillis) {
    this.#limit = withinMillis || Infinity;
  }

  /**
   * Brings a piece to where it is from this many pixels away.
   * @param {Element} piece
   * @param {number} right
   * @param {number} down
   * @param {number} millis
   */
  glide(piece, right, down, millis) {
    if (Math.hypot(right, down) < 1) return;
    this.#play(piece, { translate: [`${right}px ${down}px`, '0 0'], zIndex: [RAISED, RAISED] }, millis, 'ease-out');
  }

  /**
   * @param {Element} piece
   * @param {number} pixels
   */
  fall(piece, pixels) {
    const translate = [`0 ${-pixels}px`, '0 0', `0 ${-pixels / 25}px`, '0 0'];
    const frames = { translate, offset: [0, 0.72, 0.86, 1], easing: ['ease-in', 'ease-out', 'ease-in'] };
    this.#play(piece, frames, 160 + 16 * Math.sqrt(pixels));
  }

  /** @param {Element} piece */
  pop(piece) {
    this.#play(piece, { scale: [0.6, 1.12, 1] }, POP_MILLIS);
  }

  /** @param {Element} card */
  flip(card) {
    this.#play(card, { scale: ['0 1.06', '1 1'] }, FLIP_MILLIS, 'ease-out');
  }

  /**
   * @param {Element} piece
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} millis
   */
  #play(piece, frames, millis, easing = 'linear') {
    if (!prefersReducedMotion()) piece.animate(frames, { duration: Math.min(millis, this.#limit), easing });
  }
}
