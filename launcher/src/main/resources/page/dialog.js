import { button, el } from './dom.js';

/**
 * Opens a modal dialog. The browser keeps the focus inside it, and gives it back on closing.
 * @param {string} title
 * @param {HTMLElement[]} content
 */
export function openDialog(title, ...content) {
  const close = button({}, () => dialog.close(), 'Close');
  const header = el('header', {}, el('h2', {}, title), close);
  /** @type {HTMLDialogElement} */
  const dialog = el('dialog', { class: 'card', 'aria-label': title }, header, ...content);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
}
