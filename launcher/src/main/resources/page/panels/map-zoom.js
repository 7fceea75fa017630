import { button, el } from '../dom.js';
import { isShortcut } from '../keyboard.js';

/** @import {Point} from './map-grid.js' */

const STEP = 1.3;
const WHEEL_PIXELS_PER_STEP = 120;
const PIXELS_PER_LINE = 40;

/**
 * Turns the wheel, a pinch and keys on a map into zooming, and returns the buttons that do the same.
 * @param {HTMLElement} scroller
 * @param {(factor: number, about?: Point) => void} zoom about a point of the window, or else the map's middle
 * @param {() => void} reset
 */
export function watchZoom(scroller, zoom, reset) {
  const [closer, further] = [() => zoom(STEP), () => zoom(1 / STEP)];
  scroller.addEventListener(
    'wheel',
    (event) => {
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      zoom(STEP ** (-pixels / WHEEL_PIXELS_PER_STEP), { x: event.clientX, y: event.clientY });
    },
    { passive: false },
  );

  let span = 0;
  /** @param {TouchEvent} event */
  function pinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = [event.touches[0], event.touches[1]];
    const before = span;
    span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === 'touchmove' && before > 0) {
      zoom(span / before, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    }
  }
  scroller.addEventListener('touchstart', pinch, { passive: false });
  scroller.addEventListener('touchmove', pinch, { passive: false });

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { '+': closer, '=': closer, '-': further, Home: reset };
  /** @param {KeyboardEvent} event */
  function press(event) {
    const action = keys[event.key];
    if (!action || isShortcut(event)) return;
    event.preventDefault();
    action();
  }

  const buttons = el(
    'div',
    { class: 'map-zoom' },
    zoomButton('Zoom in', '+', closer),
    zoomButton('Zoom out', '−', further),
    zoomButton('Reset the zoom', '⌂', reset),
  );
  scroller.addEventListener('keydown', press);
  buttons.addEventListener('keydown', press);
  return buttons;
}

/**
 * @param {string} name
 * @param {string} sign
 * @param {() => void} action
 */
function zoomButton(name, sign, action) {
  return button({ 'aria-label': name, title: name }, action, sign);
}
