/** @import {BoardPanel, BoardWindow, Cell, Layer} from '../protocol.js' */
/** @import {Square} from './board-viewport.js' */
/** @import {Motion} from './motion.js' */
import { el } from '../dom.js';
import { setChildCount } from '../patch.js';
import { drawLayers } from './board-layers.js';
import { cssColor } from './colors.js';
import { Pictures } from './pictures.js';

const GLIDE_MILLIS = 140;
/** When more cells than this change at once, popping them all would only be noise. */
const MOST_POPS = 60;

/** @typedef {{square: Square, layer: Layer, element: Element}} Piece */
/**
 * What a window showed, for the next to move on from. A piece's square has fractions while it is dragged or gliding.
 * @typedef {{shown: BoardWindow, pieces: Map<string | undefined, Piece>}} Snapshot
 */

/** The tiles on the page. They are reused from one window to the next, and only those that differ are touched. */
export class Tiles {
  element = el('div', { class: 'board-tiles', role: 'rowgroup' });
  pictures = new Pictures();
  /** @type {BoardWindow} */
  #shown = { row: 0, column: 0, cells: [], pictures: {} };
  /** @type {WeakMap<Element, string>} */
  #looks = new WeakMap();
  #size = 0;

  /** @param {Square} square */
  cell(square) {
    return cellIn(this.#shown, square);
  }

  /**
   * @param {Square} square
   * @returns {Element | undefined}
   */
  tile({ row, column }) {
    return this.element.children[row - this.#shown.row]?.children[column - this.#shown.column];
  }

  /**
   * @param {Element} target
   * @returns {Square | null}
   */
  squareOf(target) {
    const tile = target.closest('.board-tile');
    if (!tile) return null;
    return { row: Number(tile.parentElement?.ariaRowIndex) - 1, column: Number(tile.ariaColIndex) - 1 };
  }

  /**
   * Marks the tiles within the reach of the cell that is pointed at, and no others.
   * @param {Square | null} pointed
   */
  markReach(pointed) {
    this.element.querySelectorAll('[data-in-reach]').forEach((tile) => tile.removeAttribute('data-in-reach'));
    const reach = pointed && this.cell(pointed)?.reach;
    if (!reach) return;
    for (const { square, layers } of this.#squares()) {
      const steps = Math.abs(square.row - pointed.row) + Math.abs(square.column - pointed.column);
      if (steps > 0 && steps <= reach && layers.length > 0) this.tile(square)?.setAttribute('data-in-reach', '');
    }
  }

  /** @param {BoardWindow} next */
  differsFrom(next) {
    return JSON.stringify(next.cells) !== JSON.stringify(this.#shown.cells);
  }

  /** @returns {Snapshot} */
  snapshot() {
    const pieces = this.#pieces().map(({ square, layer, element }) => {
      const [right, down = 0] = getComputedStyle(element).translate.split(' ').map((length) => parseFloat(length) || 0);
      const seen = { row: square.row + down / this.#size, column: square.column + right / this.#size };
      return { square: seen, layer, element };
    });
    return { shown: this.#shown, pieces: new Map(pieces.map((piece) => [piece.layer.id, piece])) };
  }

  /**
   * @param {BoardWindow} next
   * @param {number} size of a tile, in pixels
   * @param {number[]} background the board's own colours
   */
  show(next, size, background) {
    this.pictures.add(next.pictures);
    this.#size = size;
    setChildCount(this.element, next.cells.length, () => el('div', { class: 'board-row', role: 'row' }));
    next.cells.forEach((cells, down) => {
      const line = this.element.children[down];
      line.setAttribute('aria-rowindex', String(next.row + down + 1));
      setChildCount(line, cells.length, () => el('div', { role: 'gridcell' }));
      cells.forEach((cell, across) => {
        const square = { row: next.row + down, column: next.column + across };
        this.#paint(/** @type {HTMLElement} */ (line.children[across]), cell, square, background);
      });
    });
    // Marking what can be clicked helps only where most cells can't.
    const all = next.cells.flat();
    this.element.toggleAttribute('data-few-clicks', all.filter(isClickable).length <= all.length / 2);
    this.element.toggleAttribute('data-holes', all.some(({ layers }) => layers.length === 0));
    this.#shown = next;
  }

  /**
   * Pieces with ids glide or fall. On a board without any, the focus glides. Whatever else is new pops up.
   * @param {Snapshot} before
   * @param {Square} oldFocus
   * @param {BoardPanel} panel
   * @param {Motion} motion
   */
  animate(before, oldFocus, panel, motion) {
    const pieces = this.#pieces();
    const popping = new Set(this.#newcomers(before.shown, panel));
    for (const { square, layer, element } of pieces) {
      const old = before.pieces.get(layer.id);
      if (old && old.element !== element) this.#glide(element, old.square, square, motion);
      if (!old && panel.dropsFromTop) motion.fall(element, (square.row - this.#shown.row + 1) * this.#size);
      else if (old ? !layer.picture && old.layer.caption !== layer.caption : cellIn(before.shown, square)) popping.add(element);
    }
    const mover = this.tile(panel.focus)?.lastElementChild;
    const left = this.tile(oldFocus);
    if (pieces.length + before.pieces.size === 0 && mover && left && left !== mover.parentElement) {
      this.#glide(mover, oldFocus, panel.focus, motion);
      popping.delete(mover);
    }
    if (popping.size <= MOST_POPS) popping.forEach((element) => motion.pop(element));
  }

  /**
   * @param {Element} element
   * @param {Square} from
   * @param {Square} to
   * @param {Motion} motion
   */
  #glide(element, from, to, motion) {
    motion.glide(element, (from.column - to.column) * this.#size, (from.row - to.row) * this.#size, GLIDE_MILLIS);
  }

  #squares() {
    const { row, column, cells } = this.#shown;
    return cells.flatMap((line, down) =>
      line.map(({ layers }, across) => ({ square: { row: row + down, column: column + across }, layers })),
    );
  }

  /** @returns {Piece[]} */
  #pieces() {
    return this.#squares().flatMap(({ square, layers }) =>
      layers.flatMap((layer, index) => {
        const element = layer.id === undefined ? undefined : this.tile(square)?.children[index];
        return element ? [{ square, layer, element }] : [];
      }),
    );
  }

  /**
   * Returns the top layers without ids that have just appeared. Ground that a piece has uncovered is not new.
   * @param {BoardWindow} before
   * @param {BoardPanel} panel
   */
  #newcomers(before, { background }) {
    return this.#squares().flatMap(({ square, layers }) => {
      const top = layers.at(-1);
      const old = cellIn(before, square)?.layers;
      const element = this.tile(square)?.lastElementChild;
      if (!top || !old || !element || top.id !== undefined) return [];
      const isGround = layers.length === 1 && (background.length > 0 || top.color !== undefined);
      return isGround || old.some((layer) => lookOf(layer) === lookOf(top)) ? [] : [element];
    });
  }

  /**
   * @param {HTMLElement} tile
   * @param {Cell} cell
   * @param {Square} square
   * @param {number[]} background
   */
  #paint(tile, cell, { row, column }, background) {
    const top = cell.layers.at(-1);
    const ground = background.at((row + column) % background.length);
    tile.setAttribute('aria-colindex', String(column + 1));
    tile.setAttribute('class', `board-tile tone-${top?.tone ?? 'plain'}`);
    tile.toggleAttribute('data-odd', (row + column) % 2 === 1);
    tile.toggleAttribute('data-absent', !top);
    tile.toggleAttribute('data-clickable', isClickable(cell));
    tile.toggleAttribute('data-movable', cell.moves.length > 0);
    tile.ariaCurrent = cell.selected ? 'true' : null;
    tile.setAttribute('aria-label', cell.label);
    tile.setAttribute('title', cell.label);
    tile.setAttribute('data-badge', top?.picture || top?.color !== undefined ? top.badge : '');
    const look = [ground, ...cell.layers.map(lookOf)].join();
    if (this.#looks.get(tile) === look) return;
    this.#looks.set(tile, look);
    tile.style.background = top && ground !== undefined ? cssColor(ground) : '';
    tile.replaceChildren(...drawLayers(cell.layers, ground, this.pictures));
  }
}

/**
 * @param {BoardWindow} shown
 * @param {Square} square
 * @returns {Cell | undefined}
 */
function cellIn(shown, { row, column }) {
  return shown.cells[row - shown.row]?.[column - shown.column];
}

/** @param {Cell} cell */
function isClickable(cell) {
  return Boolean(cell.click ?? cell.secondClick);
}

/** @param {Layer} layer */
function lookOf({ tone, caption, picture, color, shape, id }) {
  return [tone, caption, picture, color, shape, id].join('\n');
}
