/** @import {BoardWindow, Cell} from '../protocol.js' */
/** @import {Square} from './board-viewport.js' */
import { el } from '../dom.js';
import { setChildCount } from '../patch.js';
import { prefersReducedMotion } from '../reduced-motion.js';

const GLIDE_MILLIS = 140;
const POP_MILLIS = 220;
/** When more cells than this change at once, popping them all would only be noise. */
const MOST_POPS = 60;

/** The tiles on the page. They are reused from one window to the next, and only those that differ are touched. */
export class Tiles {
  element = el('div', { class: 'board-tiles', role: 'rowgroup' });
  /** @type {Map<string, string>} */
  #pictures = new Map();
  /** @type {BoardWindow} */
  #shown = { row: 0, column: 0, cells: [], pictures: {} };
  /** @type {WeakMap<Element, string>} */
  #looks = new WeakMap();
  #size = 0;

  get knownPictures() {
    return [...this.#pictures.keys()];
  }

  /**
   * @param {Square} square
   * @returns {Cell | undefined}
   */
  cell({ row, column }) {
    return this.#shown.cells[row - this.#shown.row]?.[column - this.#shown.column];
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
   * Shows a window, and returns the squares that were in sight before and look different now.
   * @param {BoardWindow} next
   * @param {number} size of a tile, in pixels
   */
  show(next, size) {
    /** @type {Square[]} */
    const changed = [];
    Object.entries(next.pictures).forEach(([name, address]) => this.#pictures.set(name, address));
    this.#size = size;
    this.element.style.setProperty('--tile', `${size}px`);
    setChildCount(this.element, next.cells.length, () => el('div', { class: 'board-row', role: 'row' }));
    next.cells.forEach((cells, down) => {
      const line = this.element.children[down];
      line.setAttribute('aria-rowindex', String(next.row + down + 1));
      setChildCount(line, cells.length, () => el('div', { role: 'gridcell' }));
      cells.forEach((cell, across) => {
        const square = { row: next.row + down, column: next.column + across };
        const before = this.cell(square);
        if (before && lookOf(before) !== lookOf(cell)) changed.push(square);
        this.#paint(line.children[across], cell, square);
      });
    });
    // Marking what can be clicked helps only where most cells can't.
    const all = next.cells.flat();
    this.element.toggleAttribute('data-few-clicks', all.filter(isClickable).length <= all.length / 2);
    this.#shown = next;
    return changed;
  }

  /**
   * @param {Square[]} changed
   * @param {Square} from where the focus was
   * @param {Square} to where it is
   * @param {number} withinMillis the time until the next tick, or 0
   */
  animate(changed, from, to, withinMillis) {
    if (prefersReducedMotion()) return;
    const limit = withinMillis || Infinity;
    const mover = this.tile(to);
    const glides = this.tile(from) !== undefined && this.tile(from) !== mover;
    if (glides) {
      const translate = `${(from.column - to.column) * this.#size}px ${(from.row - to.row) * this.#size}px`;
      const timing = { duration: Math.min(GLIDE_MILLIS, limit), easing: 'ease-out' };
      mover?.firstElementChild?.animate({ translate: [translate, '0 0'], zIndex: [2, 2] }, timing);
    }
    for (const tile of changed.length > MOST_POPS ? [] : changed.map((square) => this.tile(square))) {
      if (glides && tile === mover) continue;
      tile?.firstElementChild?.animate({ scale: [0.6, 1.12, 1] }, Math.min(POP_MILLIS, limit));
    }
  }

  /**
   * @param {Element} tile
   * @param {Cell} cell
   * @param {Square} square
   */
  #paint(tile, cell, { row, column }) {
    tile.setAttribute('aria-colindex', String(column + 1));
    tile.setAttribute('class', `board-tile tone-${cell.tone}`);
    tile.toggleAttribute('data-odd', (row + column) % 2 === 1);
    tile.toggleAttribute('data-clickable', isClickable(cell));
    tile.setAttribute('aria-label', cell.label);
    tile.setAttribute('title', cell.label);
    tile.setAttribute('data-badge', cell.picture ? cell.badge : '');
    if (this.#looks.get(tile) === lookOf(cell)) return;
    this.#looks.set(tile, lookOf(cell));
    tile.replaceChildren(this.#face(cell));
  }

  /** @param {Cell} cell */
  #face(cell) {
    const glyph = el('span', { class: 'board-glyph', 'aria-hidden': 'true' }, cell.glyph);
    glyph.toggleAttribute('data-dot', cell.glyph === '.');
    glyph.toggleAttribute('data-wide', [...cell.glyph].length > 1);
    glyph.toggleAttribute('data-ground', cell.tone === 'dim' || cell.glyph.trim() === '');
    const address = cell.picture && this.#pictures.get(cell.picture);
    if (!address) return glyph;
    // Only ever an image: that is what keeps a jar's SVG from running script.
    const picture = el('img', { src: address, alt: '', draggable: 'false', decoding: 'sync' });
    picture.addEventListener('error', () => picture.replaceWith(glyph));
    return picture;
  }
}

/** @param {Cell} cell */
function isClickable(cell) {
  return Boolean(cell.click ?? cell.secondClick);
}

/** @param {Cell} cell */
function lookOf(cell) {
  return `${cell.tone}\n${cell.glyph}\n${cell.picture}`;
}
