/** @type {Record<string, [number, number] | undefined>} the step of each arrow key, right and down */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Says whether a key is the browser's. AltGr only types a character, though some systems report it as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}
