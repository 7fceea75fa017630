/** @import {Message} from '../protocol.js' */
import { el } from '../dom.js';

const ALIGNED_WITH_SPACES = /\S {2,}\S|^ {2}/m;

/**
 * Renders a message. A table becomes a list that fits any width. A game's replies are plain text, so one that is aligned
 * with spaces gets a fixed-width font, as it has in a terminal.
 * @param {Message} message
 */
export function renderMessage({ text, rows }) {
  if (rows) {
    const items = rows.map(({ term, meaning }) => el('div', {}, el('dt', {}, term), el('dd', {}, meaning)));
    return el('dl', { class: 'usages' }, ...items);
  }
  return el('p', { class: ALIGNED_WITH_SPACES.test(text) ? 'columns' : undefined }, text);
}
