/** @import {Drawing, TextPanel} from '../protocol.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';

/** @returns {Drawing<TextPanel>} */
export function create() {
  const element = el('p', { class: 'prose' });
  return { element, update: (panel) => setText(element, panel.text.trimEnd()) };
}
