import { isShortcut } from '../keyboard.js';

/** @type {Record<string, string>} */
const NAMES = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right', ' ': 'space' };
const KEY_TAKERS = 'input, textarea, select, dialog';

/**
 * Returns a key's name as games declare it, or nothing if the key is meant for something else on the page.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  const isTaken = event.target instanceof Element && event.target.closest(KEY_TAKERS);
  if (event.defaultPrevented || isShortcut(event) || isTaken) {
    return undefined;
  }
  return NAMES[event.key] ?? ([...event.key].length === 1 ? event.key : undefined);
}
