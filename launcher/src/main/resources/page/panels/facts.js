/** @import {Drawing, Fact, FactsPanel} from '../protocol.js' */
import { el } from '../dom.js';
import { setChildCount, setText } from '../patch.js';

/** @returns {Drawing<FactsPanel>} */
export function create() {
  const element = el('dl', { class: 'facts' });
  return {
    element,
    update({ facts }) {
      setChildCount(element, facts.length, blankRow);
      facts.forEach((fact, index) => fill(element.children[index], fact));
    },
  };
}

function blankRow() {
  // The value says in words what the meter shows.
  return el('div', {}, el('dt', {}), el('dd', {}), el('dd', { class: 'fact-meter', 'aria-hidden': 'true' }));
}

/**
 * @param {Element} row
 * @param {Fact} fact
 */
function fill(row, fact) {
  const [label, value, meter] = /** @type {HTMLElement[]} */ ([...row.children]);
  row.className = `fact tone-${fact.tone}`;
  setText(label, fact.label);
  setText(value, fact.value);
  meter.hidden = fact.meter === undefined;
  meter.style.setProperty('--share', String(fact.meter ?? 0));
}
