import { clamp } from './clamp.js';

/** @typedef {{row: number, column: number}} Square */

const SMALLEST_TILE = 22;
const LARGEST_TILE = 160;
const WINDOW_TILE = 36;
const LONGEST_SIDE = 100;
const MARGIN = 3;

/** The part of a board that is in sight, and the size of its tiles. */
export class BoardViewport {
  row = 0;
  column = 0;
  rows = 1;
  columns = 1;
  tile = WINDOW_TILE;
  #board = { rows: 1, columns: 1 };

  get isPartial() {
    return this.rows < this.#board.rows || this.columns < this.#board.columns;
  }

  /**
   * @param {{rows: number, columns: number}} board
   * @param {number} width in pixels
   * @param {number} height in pixels
   */
  fit(board, width, height) {
    const whole = Math.floor(Math.min(width / board.columns, height / board.rows, LARGEST_TILE));
    this.#board = board;
    this.tile = whole >= SMALLEST_TILE ? whole : WINDOW_TILE;
    this.rows = clamp(Math.floor(height / this.tile), 1, Math.min(board.rows, LONGEST_SIDE));
    this.columns = clamp(Math.floor(width / this.tile), 1, Math.min(board.columns, LONGEST_SIDE));
    this.pan(0, 0);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  pan(rows, columns) {
    this.row = clamp(this.row + rows, 0, this.#board.rows - this.rows);
    this.column = clamp(this.column + columns, 0, this.#board.columns - this.columns);
  }

  /** @param {Square} square */
  centre({ row, column }) {
    this.pan(row - this.row - (this.rows >> 1), column - this.column - (this.columns >> 1));
  }

  /**
   * Moves as little as keeps a square clear of the edges, or centres on one that is out of sight.
   * @param {Square} square
   */
  follow(square) {
    if (this.holds(square)) {
      this.pan(excess(square.row - this.row, this.rows), excess(square.column - this.column, this.columns));
    } else {
      this.centre(square);
    }
  }

  /** @param {Square} square */
  holds({ row, column }) {
    return row >= this.row && row < this.row + this.rows && column >= this.column && column < this.column + this.columns;
  }
}

/**
 * @param {number} offset
 * @param {number} length
 */
function excess(offset, length) {
  const margin = Math.min(MARGIN, (length - 1) >> 1);
  return offset - clamp(offset, margin, length - 1 - margin);
}
