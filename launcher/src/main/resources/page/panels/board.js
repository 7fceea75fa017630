/** @import {BoardPanel, Drawing, PanelActions} from '../protocol.js' */
/** @import {Square} from './board-viewport.js' */
/** @import {Spot} from './selection.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';
import { watchKeys } from './board-keys.js';
import { Rulers } from './board-rulers.js';
import { BoardViewport } from './board-viewport.js';
import { Tiles } from './board-tiles.js';
import { clamp } from './clamp.js';
import { cssColor } from './colors.js';
import { takesSwipes, watchGestures } from './gestures.js';
import { Motion } from './motion.js';
import { Selection } from './selection.js';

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
  #selection;
  #sight = new BoardViewport();
  #tiles = new Tiles();
  #grid = el('div', { class: 'board-grid', role: 'grid', tabindex: '0', 'aria-description': HINT }, this.#tiles.element);
  #rulers = new Rulers();
  #room = el('div', { class: 'board-room' }, el('div', { class: 'board-frame' }, this.#rulers.element, this.#grid));
  #where = el('span', {});
  #recentre = el('button', { type: 'button' }, 'Recentre');
  #bar = el('div', { class: 'board-bar', hidden: '' }, this.#where, this.#recentre);
  #hint = el('p', { class: 'board-hint', 'aria-hidden': 'true' }, HINT);
  element = el('div', { class: 'board' }, this.#room, this.#hint, this.#bar);
  #resizes = new ResizeObserver(() => this.#resized());

  /** @type {BoardPanel | null} */
  #panel = null;
  #index = 0;
  #glideMillis = 0;
  /** @type {BoardPanel | null} */
  #drawnPanel = null;
  /** @type {Square | null} */
  #cursor = null;
  /** @type {Element | null} */
  #hovered = null;
  /** Pixels dragged that don't yet make a whole tile. */
  #slack = { right: 0, down: 0 };
  #reading = Promise.resolve();
  #readIsQueued = false;

  /** @param {PanelActions} panelActions */
  constructor(panelActions) {
    this.#panelActions = panelActions;
    this.#resizes.observe(this.#room);
    this.#selection = new Selection(
      {
        element: this.#grid,
        place: (square) => this.#tiles.tile(square),
        pieces: (square) => {
          const top = this.#tiles.tile(square)?.lastElementChild;
          return top instanceof HTMLElement ? [top] : [];
        },
      },
      panelActions.send,
    );
    this.element.append(this.#selection.spoken);
    watchGestures(this.#grid, this.#selection, panelActions, {
      spotOf: (target) => this.#spotAt(this.#tiles.squareOf(target)),
      click: (target) => this.#click(target, false),
      secondClick: (target) => this.#click(target, true),
      pan: (right, down) => this.#drag(right, down),
      canPan: () => this.#sight.isPartial,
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
    this.#grid.addEventListener('pointerover', ({ target }) => this.#hover(/** @type {Element} */ (target)));
    this.#grid.addEventListener('pointerleave', () => this.#hover(null));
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
    this.#grid.toggleAttribute('data-swipes', takesSwipes(this.#panelActions));
    this.element.dataset.look = panel.seamless ? 'seamless' : panel.background.length > 0 ? 'chequered' : 'host';
    this.element.style.setProperty('--ground', panel.seamless ? cssColor(panel.background[0]) : null);
    this.element.toggleAttribute('data-rulers', panel.numbered || panel.rowLabels.length > 0);
    this.element.toggleAttribute('data-column-labels', panel.columnLabels.length > 0);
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
    // A partly visible board needs room for its bar. Measuring again now keeps the board from jumping once it is drawn.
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

  /** Reads are serialized, so that responses can't arrive out of order. Calls during a read share the next one. */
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
    const knownPictures = this.#tiles.pictures.known;
    const request = { panel: this.#index, row, column, rows, columns, knownPictures };
    const answer = await this.#panelActions.readBoard(request);
    if (!answer) return;
    const hasChanged = panel !== this.#drawnPanel && this.#tiles.differsFrom(answer);
    const before = hasChanged && this.#tiles.snapshot();
    if (hasChanged) this.#selection.cancel();
    this.element.style.setProperty('--tile', `${tile}px`);
    this.#tiles.show(answer, tile, panel.background);
    this.#rulers.show(answer, panel);
    this.#selection.mark();
    // After a newer frame, these cells may not be the ones that this focus belongs to.
    if (before && this.#drawnPanel && panel === this.#panel) {
      this.#tiles.animate(before, this.#drawnPanel.focus, panel, new Motion(this.#glideMillis));
    }
    this.#drawnPanel = panel;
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
    if (!second) return this.#selection.press(this.#spotAt(square));
    const line = square && this.#tiles.cell(square)?.secondClick;
    if (line) this.#panelActions.send(line);
  }

  /**
   * @param {Square | null} square
   * @returns {Spot | null}
   */
  #spotAt(square) {
    const cell = square && this.#tiles.cell(square);
    return cell ? { ...square, ...cell } : null;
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

  /** @param {Element | null} target */
  #hover(target) {
    this.#hovered = target?.closest('.board-tile') ?? null;
    this.#markReach();
  }

  #markReach() {
    this.#tiles.markReach(this.#cursor ?? (this.#hovered && this.#tiles.squareOf(this.#hovered)));
  }

  /** @param {Square | null} square */
  #setCursor(square) {
    this.#cursor = square;
    this.#markReach();
    this.#grid.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    const cell = square && this.#tiles.cell(square);
    if (!cell) return;
    this.#tiles.tile(square)?.setAttribute('aria-selected', 'true');
    const enter = this.#selection.describe({ ...square, ...cell });
    const second = cell.secondClick ? `. Shift and Enter: ${cell.secondClick}` : '';
    const row = this.#panel?.rowLabels[square.row] ?? square.row;
    const column = this.#panel?.columnLabels[square.column] ?? square.column;
    setText(this.#selection.spoken, `${cell.label}, row ${row}, column ${column}${enter}${second}`);
  }
}
