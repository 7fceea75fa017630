/** @import {BoardPanel, Drawing, PanelActions} from '../protocol.js' */
/** @import {Square} from './board-viewport.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';
import { watchKeys } from './board-keys.js';
import { Rulers } from './board-rulers.js';
import { BoardViewport } from './board-viewport.js';
import { Tiles } from './board-tiles.js';
import { clamp } from './clamp.js';
import { watchPointer } from './pointer.js';

const HINT = 'Shift + arrows: cursor · Enter: click · Shift + Enter: second click';

/**
 * @param {PanelActions} panelActions
 * @returns {Drawing<BoardPanel>}
 */
export function create(panelActions) {
  return new Board(panelActions);
}

class Board {
  #panelActions;
  #sight = new BoardViewport();
  #tiles = new Tiles();
  #grid = el('div', { class: 'board-grid', role: 'grid', tabindex: '0', 'aria-description': HINT }, this.#tiles.element);
  #rulers = new Rulers();
  #room = el('div', { class: 'board-room' }, el('div', { class: 'board-frame' }, this.#rulers.element, this.#grid));
  #where = el('span', {});
  #recentre = el('button', { type: 'button' }, 'Recentre');
  #bar = el('div', { class: 'board-bar', hidden: '' }, this.#where, this.#recentre);
  #spoken = el('p', { class: 'visually-hidden', 'aria-live': 'polite' });
  #hint = el('p', { class: 'board-hint', 'aria-hidden': 'true' }, HINT);
  element = el('div', { class: 'board' }, this.#room, this.#hint, this.#bar, this.#spoken);
  #resizes = new ResizeObserver(() => this.#resized());

  /** @type {BoardPanel | null} */
  #panel = null;
  #index = 0;
  #glideMillis = 0;
  /** @type {Square | null} */
  #drawnFocus = null;
  /** @type {Square | null} */
  #cursor = null;
  /** Pixels dragged that don't yet make a whole tile. */
  #slack = { right: 0, down: 0 };
  #reading = Promise.resolve();
  #readIsQueued = false;

  /** @param {PanelActions} panelActions */
  constructor(panelActions) {
    this.#panelActions = panelActions;
    this.#resizes.observe(this.#room);
    watchPointer(this.#grid, {
      click: (target) => this.#click(target, false),
      secondClick: (target) => this.#click(target, true),
      drag: (right, down) => this.#drag(right, down),
      canDrag: () => this.#sight.isPartial,
    });
    watchKeys(this.#grid, {
      isOut: () => this.#cursor !== null,
      move: (rows, columns) => this.#moveCursor(rows, columns),
      press: (second) => {
        this.#moveCursor(0, 0);
        // The cursor may have run ahead of the cells that have arrived.
        const square = this.#cursor;
        void this.#reading.then(() => this.#press(square, second));
      },
      putAway: () => this.#setCursor(null),
    });
    this.#grid.addEventListener('blur', () => this.#setCursor(null));
    this.#grid.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    this.#recentre.addEventListener('click', () => {
      if (this.#panel) this.#sight.centre(this.#panel.focus);
      void this.#refresh();
    });
  }

  /**
   * @param {BoardPanel} panel
   * @param {number} index
   * @param {number} glideMillis
   */
  update(panel, index, glideMillis) {
    const before = this.#panel?.focus;
    this.#panel = panel;
    this.#index = index;
    this.#glideMillis = glideMillis;
    this.#grid.setAttribute('aria-label', panel.title || 'Board');
    this.#grid.setAttribute('aria-rowcount', String(panel.rows));
    this.#grid.setAttribute('aria-colcount', String(panel.columns));
    this.#fit(panel);
    // A window that the player has panned stays there until the focus moves.
    if (before?.row !== panel.focus.row || before.column !== panel.focus.column) this.#sight.follow(panel.focus);
    return this.#refresh();
  }

  dispose() {
    this.#resizes.disconnect();
    this.#panel = null;
  }

  /** @param {BoardPanel} panel */
  #fit(panel) {
    const fit = () => this.#sight.fit(panel, this.#room.clientWidth, this.#room.clientHeight);
    fit();
    // A board that is partly in sight gives up room to its bar. Found out later, that would make it jump once drawn.
    this.element.toggleAttribute('data-partial', this.#sight.isPartial);
    fit();
  }

  #resized() {
    if (!this.#panel) return;
    const before = JSON.stringify(this.#sight);
    this.#fit(this.#panel);
    if (JSON.stringify(this.#sight) === before) return;
    this.#sight.centre(this.#panel.focus);
    void this.#refresh();
  }

  /** One read at a time, so answers can't overtake each other. All who ask during a read share the next one. */
  #refresh() {
    if (!this.#readIsQueued) {
      this.#readIsQueued = true;
      const read = () => this.#read();
      this.#reading = this.#reading.then(read, read);
    }
    return this.#reading;
  }

  async #read() {
    this.#readIsQueued = false;
    const panel = this.#panel;
    if (!panel || this.#room.clientWidth === 0) return;
    const { row, column, rows, columns, tile, isPartial } = this.#sight;
    const { knownPictures } = this.#tiles;
    const request = { panel: this.#index, row, column, rows, columns, knownPictures };
    const answer = await this.#panelActions.readBoard(request);
    if (!answer) return;
    const changed = this.#tiles.show(answer, tile);
    this.#rulers.element.hidden = !panel.numbered;
    this.#rulers.show(answer, tile);
    // After a newer frame, these cells may not be the ones that this focus belongs to.
    if (this.#drawnFocus && panel === this.#panel) {
      this.#tiles.animate(changed, this.#drawnFocus, panel.focus, this.#glideMillis);
    }
    this.#drawnFocus = panel.focus;
    this.#bar.hidden = !isPartial;
    setText(this.#where, `Rows ${row}–${row + rows - 1}, columns ${column}–${column + columns - 1}`);
    this.#setCursor(this.#cursor);
  }

  /**
   * @param {Element} target
   * @param {boolean} second
   */
  #click(target, second) {
    this.#setCursor(null);
    this.#press(this.#tiles.squareOf(target), second);
  }

  /**
   * @param {Square | null} square
   * @param {boolean} second
   */
  #press(square, second) {
    const line = square && this.#tiles.cell(square)?.[second ? 'secondClick' : 'click'];
    if (line) this.#panelActions.send(line);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.#sight.isPartial || event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : this.#sight.tile;
    this.#drag(-event.deltaX * pixels, -event.deltaY * pixels);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #drag(right, down) {
    const { tile } = this.#sight;
    const [x, y] = [this.#slack.right + right, this.#slack.down + down];
    this.#slack = { right: x % tile, down: y % tile };
    if (Math.abs(x) < tile && Math.abs(y) < tile) return;
    this.#sight.pan(-Math.trunc(y / tile), -Math.trunc(x / tile));
    void this.#refresh();
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  #moveCursor(rows, columns) {
    if (!this.#panel) return;
    const from = this.#cursor ?? this.#panel.focus;
    const square = {
      row: clamp(from.row + rows, 0, this.#panel.rows - 1),
      column: clamp(from.column + columns, 0, this.#panel.columns - 1),
    };
    this.#setCursor(square);
    if (!this.#sight.isPartial) return;
    this.#sight.follow(square);
    void this.#refresh();
  }

  /** @param {Square | null} square */
  #setCursor(square) {
    this.#cursor = square;
    this.#grid.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    const cell = square && this.#tiles.cell(square);
    if (!cell) return;
    this.#tiles.tile(square)?.setAttribute('aria-selected', 'true');
    const enter = cell.click ? `. Enter: ${cell.click}` : '';
    const second = cell.secondClick ? `. Shift and Enter: ${cell.secondClick}` : '';
    setText(this.#spoken, `${cell.label}, row ${square.row}, column ${square.column}${enter}${second}`);
  }
}
