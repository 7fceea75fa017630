/** @import {WorldMark} from '../protocol.js' */
import { el } from '../dom.js';

/**
 * Creates the badge for a win and its best score, or for a pack's progress. Returns no element if there is neither.
 * @param {WorldMark} mark
 */
export function markBadge({ won, text }) {
  const tick = won ? [el('i', { role: 'img', 'aria-label': 'Won' }, '✓'), ' '] : [];
  return won || text ? [el('em', { class: 'mark' }, ...tick, el('span', {}, text))] : [];
}
