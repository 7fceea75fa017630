/** @import {Drawing, PanelActions, TextPanel} from '../protocol.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';
import { showActions } from './action-buttons.js';

/**
 * @param {PanelActions} panelActions
 * @returns {Drawing<TextPanel>}
 */
export function create({ send }) {
  const prose = el('p', { class: 'prose' });
  const links = el('div', { class: 'text-actions' });
  return {
    element: el('div', {}, prose, links),
    update({ text, actions }) {
      setText(prose, text.trimEnd());
      showActions(links, actions, send);
    },
  };
}
