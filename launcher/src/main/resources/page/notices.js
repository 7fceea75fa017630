// Notices that float over any screen: a message, and one that says the server is busy.

import { button, el } from './dom.js';
import { messageOf } from './server.js';

const BUSY_DELAY_MILLIS = 700;

/**
 * Shows a notice in place of the last one.
 * @param {string} text
 */
export function notify(text) {
  dismiss();
  const close = button({}, dismiss, 'Dismiss');
  document.body.append(el('div', { id: 'notice', class: 'notice card' }, el('p', { role: 'alert' }, text), close));
}

/** Returns the text of the notice that is shown, if any. */
export function currentNotice() {
  return document.querySelector('#notice p')?.textContent ?? '';
}

export function dismiss() {
  document.getElementById('notice')?.remove();
}

/**
 * Shows the message of a failed request.
 * @param {unknown} error
 */
export function showError(error) {
  notify(messageOf(error));
}

/**
 * Awaits a promise, and shows a busy notice if it is slow.
 * @template T
 * @param {Promise<T>} work
 * @param {() => unknown} [cancel]
 */
export async function withBusyNotice(work, cancel) {
  const words = el('p', { role: 'alert' }, 'Working…');
  const notice = el('div', { class: 'notice card' }, el('span', { class: 'spinner' }), words);
  if (cancel) {
    notice.append(button({}, cancel, 'Cancel'));
  }
  const timer = setTimeout(() => document.body.prepend(notice), BUSY_DELAY_MILLIS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}
