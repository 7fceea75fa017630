/** @type {Record<string, [number, number] | undefined>} the step of each arrow key, right and down */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Returns whether a key is a browser shortcut. AltGr is not one, although some systems report it as Ctrl+Alt.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/** @type {Record<string, string>} */
const NAMES = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right', ' ': 'space', F2: 'f2' };
const KEY_TAKERS = 'input, textarea, select, dialog';

/**
 * Returns a key's name as games declare it, or nothing if the key is meant for something else on the page.
 * @param {KeyboardEvent} event
 */
export function keyName(event) {
  // F2 types nothing, so only a dialog keeps it from the game.
  const takers = event.key === 'F2' ? 'dialog' : KEY_TAKERS;
  const isTaken = event.target instanceof Element && event.target.closest(takers);
  if (event.defaultPrevented || isShortcut(event) || isTaken) {
    return undefined;
  }
  return NAMES[event.key] ?? ([...event.key].length === 1 ? event.key : undefined);
}
