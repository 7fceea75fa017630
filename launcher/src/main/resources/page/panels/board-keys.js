import { ARROWS, isShortcut } from '../keyboard.js';

/**
 * @typedef {object} Cursor
 * @property {() => boolean} isOut
 * @property {(rows: number, columns: number) => void} move
 * @property {(second: boolean) => void} press
 * @property {() => void} putAway
 */

/**
 * Works a board's cursor by keys. Shift and an arrow always moves it, and an arrow alone does if the game has no use
 * for that key. Enter is the game's too, until the cursor is out.
 * @param {HTMLElement} element
 * @param {Cursor} cursor
 */
export function watchKeys(element, cursor) {
  element.addEventListener('keydown', (event) => {
    if (isShortcut(event)) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [columns, rows] = arrow;
      claim(event, event.shiftKey, () => cursor.move(rows, columns), cursor.putAway);
    } else if (event.key === 'Enter') {
      claim(event, event.shiftKey || cursor.isOut(), () => cursor.press(event.shiftKey), cursor.putAway);
    } else if (event.key === 'Escape' && cursor.isOut()) {
      event.preventDefault();
      cursor.putAway();
    }
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} aheadOfGame
 * @param {() => void} act
 * @param {() => void} yielded called instead if the game took the key
 */
function claim(event, aheadOfGame, act, yielded) {
  const settle = (/** @type {Event} */ arrived) => {
    if (arrived !== event) return;
    if (event.defaultPrevented) return yielded();
    event.preventDefault();
    act();
  };
  // A listener added to the window now is the last to hear this key, after the one that sends a game's keys.
  if (aheadOfGame) settle(event);
  else window.addEventListener('keydown', settle, { once: true });
}
