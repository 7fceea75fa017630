import { el } from '../dom.js';

/** A row of help: an indented usage, and after a gap or on the next line what it does. */
const HELP_ROW = /^ {2}(\S.*?)(?: {2,}|\n {4,})(\S.*)$/gm;
const SPACED_OUT = /\S {2,}\S|^ {2}/m;
const CAPTION = /^\p{Lu}[^.!?:\n]{0,40}$/u;

/**
 * Sets a message, which is plain text made for a terminal. Help becomes a list that fits any width, other text that is
 * laid out with spaces keeps its columns, and a few words with no full stop, such as a room's name, are a caption.
 * @param {string} message
 */
export function typeset(message) {
  const rows = [...message.matchAll(HELP_ROW)];
  const isHelp = rows.length > 0 && rows.map(([row]) => row).join('\n') === message;
  if (isHelp && rows.every(([, , help = '']) => !SPACED_OUT.test(help))) {
    const items = rows.map(([, usage = '', help = '']) => el('div', {}, el('dt', {}, usage), el('dd', {}, help)));
    return el('dl', { class: 'usages' }, ...items);
  }
  if (SPACED_OUT.test(message)) {
    return el('p', { class: 'columns' }, message);
  }
  return el('p', { class: CAPTION.test(message) ? 'caption' : undefined }, message);
}
