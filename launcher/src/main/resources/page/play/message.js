/** @import {Message} from '../protocol.js' */
import { el } from '../dom.js';

const SPACED_OUT = /\S {2,}\S|^ {2}/m;
const CAPTION = /^\p{Lu}[^.!?:\n]{0,40}$/u;

/**
 * Lays a message out. A table becomes a list that fits any width. A game's own text was written for a terminal: if it
 * is laid out with spaces it keeps its columns, and a few words with no full stop, such as a room's name, are a caption.
 * @param {Message} message
 */
export function renderMessage({ text, rows }) {
  if (rows) {
    const items = rows.map(({ term, meaning }) => el('div', {}, el('dt', {}, term), el('dd', {}, meaning)));
    return el('dl', { class: 'usages' }, ...items);
  }
  if (SPACED_OUT.test(text)) {
    return el('p', { class: 'columns' }, text);
  }
  return el('p', { class: CAPTION.test(text) ? 'caption' : undefined }, text);
}
