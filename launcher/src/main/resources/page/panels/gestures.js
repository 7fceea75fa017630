/** @import {PanelActions} from '../protocol.js' */
/** @import {Selection, Spot} from './selection.js' */
import { watchPointer } from './pointer.js';

/** A shorter stroke counts as a click. */
const STROKE_PIXELS = 20;

/**
 * @typedef {object} PlayArea
 * @property {(target: Element) => Spot | null} spotOf
 * @property {(target: Element) => void} click
 * @property {(target: Element) => void} [secondClick]
 * @property {() => boolean} [canPan]
 * @property {(right: number, down: number) => void} [pan]
 */

/** @param {PanelActions} panelActions */
export function takesSwipes({ keyLine }) {
  return ['up', 'down', 'left', 'right'].some((key) => keyLine(key) !== undefined);
}

/**
 * Interprets a stroke on a board or a card table. It drags the piece that it starts on, or else pans a board that
 * doesn't fit, or else is a swipe, which sends the game's arrow key.
 * @param {HTMLElement} element
 * @param {Selection} selection
 * @param {PanelActions} panelActions
 * @param {PlayArea} area
 */
export function watchGestures(element, selection, panelActions, { spotOf, click, secondClick, canPan, pan }) {
  /** @type {{kind: 'drag' | 'pan' | 'swipe', start: Element, right: number, down: number} | null} */
  let stroke = null;

  /** @param {Element} start */
  function begin(start) {
    const spot = spotOf(start);
    const kind = spot?.moves.length ? 'drag' : canPan?.() ? 'pan' : takesSwipes(panelActions) ? 'swipe' : null;
    stroke = kind && { kind, start, right: 0, down: 0 };
    if (spot && kind === 'drag') selection.lift(spot);
    return stroke !== null;
  }

  watchPointer(element, {
    click,
    secondClick,
    canDrag: begin,
    drag(right, down) {
      if (!stroke) return;
      stroke.right += right;
      stroke.down += down;
      if (stroke.kind === 'drag') selection.drag(right, down);
      if (stroke.kind === 'pan') pan?.(right, down);
    },
    drop(pointer) {
      if (!stroke || stroke.kind === 'pan') return;
      const { kind, start, right, down } = stroke;
      if (pointer && Math.hypot(right, down) < STROKE_PIXELS) {
        // Escape, or a new frame, may have ended the drag already.
        const isLive = kind === 'swipe' || selection.isHolding;
        if (kind === 'drag') selection.cancel();
        if (isLive) click(start);
      } else if (kind === 'drag') {
        selection.drop(pointer);
      } else if (pointer) {
        const isAcross = Math.abs(right) > Math.abs(down);
        const line = panelActions.keyLine(isAcross ? (right > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up');
        if (line) panelActions.send(line);
      }
    },
  });
}
