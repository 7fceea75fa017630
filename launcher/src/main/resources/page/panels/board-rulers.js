/** @import {BoardPanel, BoardWindow} from '../protocol.js' */
import { el } from '../dom.js';
import { setChildCount, setText } from '../patch.js';

/** The row and column labels or numbers along a board's edges. */
export class Rulers {
  #rows = el('div', { class: 'board-ruler board-ruler-rows' });
  #columns = el('div', { class: 'board-ruler board-ruler-columns' });
  element = el('div', { class: 'board-rulers', 'aria-hidden': 'true' }, this.#rows, this.#columns);

  /**
   * @param {BoardWindow} shown
   * @param {BoardPanel} panel
   */
  show({ row, column, cells }, { numbered, rowLabels, columnLabels }) {
    this.#rows.hidden = !numbered && rowLabels.length === 0;
    this.#columns.hidden = !numbered && columnLabels.length === 0;
    count(this.#rows, row, cells.length, rowLabels);
    count(this.#columns, column, cells[0]?.length ?? 0, columnLabels);
  }
}

/**
 * @param {Element} ruler
 * @param {number} first
 * @param {number} length
 * @param {string[]} labels
 */
function count(ruler, first, length, labels) {
  setChildCount(ruler, length, () => el('span', {}));
  [...ruler.children].forEach((label, index) => setText(label, labels[first + index] ?? String(first + index)));
}
