// What floats over any screen: a notice, and the sign that the server is at work.

import { button, el } from './dom.js';
import { Trouble } from './server.js';

const PATIENCE_MILLIS = 700;

/**
 * Shows a notice in place of the last one.
 * @param {string} text
 */
export function notify(text) {
  dismiss();
  const close = button({}, dismiss, 'Dismiss');
  document.body.append(el('div', { id: 'notice', class: 'sign card' }, el('p', { role: 'alert' }, text), close));
}

export function dismiss() {
  document.getElementById('notice')?.remove();
}

/**
 * Tells the player of a {@link Trouble}. Anything else is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Trouble)) {
    throw error;
  }
  notify(error.message);
}

/**
 * Waits for some work, under a busy sign if it is slow.
 * @template T
 * @param {Promise<T>} work
 * @param {() => unknown} [cancel]
 */
export async function patiently(work, cancel) {
  const words = el('p', { role: 'alert' }, 'Working…');
  const sign = el('div', { class: 'sign card' }, el('span', { class: 'spinner' }), words);
  if (cancel) {
    sign.append(button({}, cancel, 'Cancel'));
  }
  const timer = setTimeout(() => document.body.prepend(sign), PATIENCE_MILLIS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    sign.remove();
  }
}
