// Detects double clicks, so that the second click can't press a control that the first one put under the pointer.

const NEAR_PIXELS = 16;
const DOUBLE_TAP_MILLIS = 350;
const CONTROLS = 'button, a, summary, label, input, select, .play-drawing';
/** The controls that may be pressed twice in a row. */
const REPEATABLE = '.play button:not(.run), .play-drawing, summary, label, input, select';

/**
 * One press of the pointer.
 * @typedef {object} Press
 * @property {object} series the same object for every click of a double or triple click
 * @property {boolean} isStray it repeats a click, but not on the same repeatable control
 */

/** @type {Press} */
let press = { series: {}, isStray: false };

/** @type {{series: object, control: Element | null, x: number, y: number, time: number} | undefined} */
let last;

/** @type {Event | undefined} */
let release;
let isTouch = false;

/** Returns the press whose release is being handled, or undefined during a key event or a timer. */
export function currentPress() {
  return release && release.eventPhase !== Event.NONE ? press : undefined;
}

/** Listens in the capture phase, so that a stray click is stopped before it reaches a control. */
export function watchClicks() {
  const early = { capture: true };
  addEventListener('pointerdown', begin, early);
  addEventListener('mousedown', classify, early);
  addEventListener('pointerup', (event) => (release = event), early);
  addEventListener('contextmenu', (event) => (release = event), early);
  addEventListener('click', finish, early);
}

/** @param {PointerEvent} event */
function begin(event) {
  isTouch = event.pointerType === 'touch';
  press = { series: {}, isStray: false };
}

/**
 * Only a mouse event has the count of clicks, and not every browser counts taps.
 * @param {MouseEvent} event
 */
function classify(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (event.button !== 0) {
    last = undefined;
  } else if (
    last &&
    Math.hypot(x - last.x, y - last.y) < NEAR_PIXELS &&
    (event.detail > 1 || (isTouch && time - last.time < DOUBLE_TAP_MILLIS))
  ) {
    last.time = time;
    press = { series: last.series, isStray: control !== null && !(control === last.control && control.matches(REPEATABLE)) };
    if (press.isStray || (last.control && !control)) {
      // The focus stays where the first click put it.
      event.preventDefault();
    }
  } else {
    last = { series: press.series, control, x, y, time };
  }
}

/** @param {MouseEvent} event */
function finish(event) {
  // A click by the keyboard or a screen reader has no count.
  if (event.detail === 0) {
    return;
  }
  release = event;
  if (press.isStray) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
