const DRAG_PIXELS = 8;
const LONG_PRESS_MILLIS = 450;

/**
 * @typedef {object} Gestures
 * @property {(target: Element) => void} click
 * @property {(target: Element) => void} [secondClick] a right click or a long press
 * @property {(right: number, down: number) => void} drag by these pixels since the last call
 * @property {(start: Element) => boolean} canDrag asked as a drag begins; if not, an unsteady press is still a click
 * @property {(pointer: {x: number, y: number} | null) => void} [drop] ends a drag, with null if it was cancelled
 */

/**
 * Classifies each press as exactly one of a click, a secondary click or a drag.
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 */
export function watchPointer(element, { click, secondClick, drag, canDrag, drop }) {
  /** @type {{x: number, y: number, start: Element, dragging: boolean} | null} */
  let press = null;
  let spent = false;
  let timer = 0;

  /** @param {Event} event */
  function second(event) {
    // A touch screen may follow a long press with a context menu of its own.
    if (!spent) secondClick?.(/** @type {Element} */ (event.target));
    spent = true;
  }

  element.addEventListener('pointerdown', (event) => {
    clearTimeout(timer);
    spent = false;
    if (press?.dragging) drop?.(null);
    const start = /** @type {Element} */ (event.target);
    press = event.isPrimary && event.button === 0 ? { x: event.clientX, y: event.clientY, start, dragging: false } : null;
    if (press && secondClick && event.pointerType !== 'mouse') timer = setTimeout(second, LONG_PRESS_MILLIS, event);
  });

  /** @param {PointerEvent} event */
  function move(event) {
    if (!press || !event.isPrimary || event.buttons === 0) return;
    const [right, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && Math.hypot(right, down) < DRAG_PIXELS) return;
    clearTimeout(timer);
    if (!press.dragging && !canDrag(press.start)) return;
    element.setPointerCapture(event.pointerId);
    press = { ...press, x: event.clientX, y: event.clientY, dragging: true };
    spent = true;
    drag(right, down);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    clearTimeout(timer);
    if (press?.dragging) drop?.(event.type === 'pointerup' ? { x: event.clientX, y: event.clientY } : null);
    press = null;
  }

  element.addEventListener('pointermove', move);
  element.addEventListener('pointerup', release);
  element.addEventListener('pointercancel', release);
  element.addEventListener('pointerleave', (event) => {
    // A quick flick is outside by its first move.
    move(event);
    if (!press?.dragging) release(event);
  });
  element.addEventListener('click', (event) => {
    // A screen reader's click has no press before it.
    if (!spent || event.detail === 0) click(/** @type {Element} */ (event.target));
  });
  element.addEventListener('contextmenu', (event) => {
    if (!secondClick) return;
    event.preventDefault();
    second(event);
  });
}
