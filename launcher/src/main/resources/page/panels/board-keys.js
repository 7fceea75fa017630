import { ARROWS, isShortcut } from '../keyboard.js';

/**
 * @typedef {object} Cursor
 * @property {() => boolean} isOut
 * @property {(rows: number, columns: number) => void} move
 * @property {(second: boolean) => void} press
 * @property {() => void} putAway
 */

/**
 * Moves a board's cursor by keyboard. Shift+arrow always moves it, and a plain arrow does if the game does not use that
 * key. Enter goes to the game first, unless the cursor is visible.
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
  // A listener added to the window now runs last, after the one that sends the game's keys.
  if (aheadOfGame) settle(event);
  else window.addEventListener('keydown', settle, { once: true });
}
