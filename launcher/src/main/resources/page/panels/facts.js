/** @import {Drawing, Fact, FactsPanel, PanelActions} from '../protocol.js' */
import { el } from '../dom.js';
import { setChildCount, setText } from '../patch.js';
import { showActions } from './action-buttons.js';

/**
 * @param {PanelActions} panelActions
 * @returns {Drawing<FactsPanel>}
 */
export function create({ send }) {
  const element = el('dl', { class: 'facts' });
  return {
    element,
    update({ facts }) {
      setChildCount(element, facts.length, blankRow);
      facts.forEach((fact, index) => fill(element.children[index], fact, send));
    },
  };
}

function blankRow() {
  // The value says in words what the meter shows.
  const meter = el('dd', { class: 'fact-meter', 'aria-hidden': 'true' });
  return el('div', {}, el('dt', {}), el('dd', {}), meter, el('dd', { class: 'fact-actions' }));
}

/**
 * @param {Element} row
 * @param {Fact} fact
 * @param {(line: string) => void} send
 */
function fill(row, fact, send) {
  const [label, value, meter, buttons] = /** @type {HTMLElement[]} */ ([...row.children]);
  row.className = `fact tone-${fact.tone}`;
  setText(label, fact.label);
  setText(value, fact.value);
  meter.hidden = fact.meter === undefined;
  meter.style.setProperty('--share', String(fact.meter ?? 0));
  showActions(buttons, fact.actions, send);
}
