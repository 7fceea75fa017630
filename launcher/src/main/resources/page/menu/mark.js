/** @import {WorldMark} from '../protocol.js' */
import { el } from '../dom.js';

/**
 * A tick and a best, or a pack's progress; nothing if there is neither.
 * @param {WorldMark} mark
 */
export function markBadge({ won, text }) {
  const tick = won ? [el('i', { role: 'img', 'aria-label': 'Won' }, '✓'), ' '] : [];
  return won || text ? [el('em', { class: 'mark' }, ...tick, el('span', {}, text))] : [];
}
