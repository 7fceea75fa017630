/** @import {BoardWindow} from '../protocol.js' */
import { el } from '../dom.js';
import { setChildCount, setText } from '../patch.js';

/** The row and column numbers along a board's edges. */
export class Rulers {
  #rows = el('div', { class: 'board-ruler board-ruler-rows' });
  #columns = el('div', { class: 'board-ruler board-ruler-columns' });
  element = el('div', { class: 'board-rulers', 'aria-hidden': 'true', hidden: '' }, this.#rows, this.#columns);

  /**
   * @param {BoardWindow} shown
   * @param {number} size of a tile, in pixels
   */
  show({ row, column, cells }, size) {
    this.element.style.setProperty('--tile', `${size}px`);
    count(this.#rows, row, cells.length);
    count(this.#columns, column, cells[0]?.length ?? 0);
  }
}

/**
 * @param {Element} ruler
 * @param {number} first
 * @param {number} length
 */
function count(ruler, first, length) {
  setChildCount(ruler, length, () => el('span', {}));
  [...ruler.children].forEach((label, index) => setText(label, String(first + index)));
}
