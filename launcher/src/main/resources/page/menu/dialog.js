import { open } from '../play/dialogs.js';

/**
 * Opens a dialog over the menu. It appears under the pointer, so the rest of a double click must not reach it.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
export function menuDialog(title, ...content) {
  const dialog = open(title, ...content);
  let isArmed = false;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    isArmed ||= event.detail <= 1;
    if (!isArmed) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  dialog.addEventListener('mousedown', guard, true);
  dialog.addEventListener('click', guard, true);
  return dialog;
}
