/** @import {CardsPanel, Drawing, PanelActions} from '../protocol.js' */
/** @import {Spot} from './selection.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';
import { watchKeys } from './board-keys.js';
import { animateCards } from './card-motion.js';
import { Piles } from './card-piles.js';
import { takesSwipes, watchGestures } from './gestures.js';
import { Motion } from './motion.js';
import { Selection } from './selection.js';

const HINT = 'Arrows: cursor · Enter: pick up, put down or click · Esc: put back';

/**
 * @param {PanelActions} panelActions
 * @returns {Drawing<CardsPanel>}
 */
export function create(panelActions) {
  return new CardTable(panelActions);
}

class CardTable {
  #panelActions;
  #selection;
  #piles = new Piles();
  #table = el('div', { class: 'cards-table', role: 'group', tabindex: '0', 'aria-description': HINT }, this.#piles.element);
  element = el('div', { class: 'cards' }, this.#table, el('p', { class: 'board-hint', 'aria-hidden': 'true' }, HINT));
  #resizes = new ResizeObserver(() => this.#draw());

  /** @type {CardsPanel | null} */
  #panel = null;
  /** @type {CardsPanel['piles']} */
  #shown = [];
  #drawnLook = '';
  /** @type {Spot | null} */
  #cursor = null;

  /** @param {PanelActions} panelActions */
  constructor(panelActions) {
    this.#panelActions = panelActions;
    this.#selection = new Selection(
      {
        element: this.#table,
        place: (place) => this.#piles.at(place)?.element,
        pieces: (spot) => (this.#piles.at(spot)?.cards ?? []).slice(spot.index).flatMap((card) => card ?? []),
      },
      panelActions.send,
    );
    this.element.append(this.#selection.spoken);
    this.#resizes.observe(this.#table);
    watchGestures(this.#table, this.#selection, panelActions, {
      spotOf: (target) => this.#piles.spotOf(target),
      click: (target) => {
        this.#setCursor(null);
        this.#selection.press(this.#piles.spotOf(target));
      },
    });
    watchKeys(this.#table, {
      isOut: () => this.#cursor !== null,
      move: (rows, columns) => this.#moveCursor(rows, columns),
      press: () => (this.#cursor ? this.#selection.press(this.#cursor) : this.#moveCursor(0, 0)),
      putAway: () => this.#setCursor(null),
    });
    this.#table.addEventListener('blur', () => this.#setCursor(null));
  }

  /**
   * @param {CardsPanel} panel
   * @param {number} index
   * @param {number} glideMillis
   */
  async update(panel, index, glideMillis) {
    this.#panel = panel;
    this.#table.setAttribute('aria-label', panel.title || 'Cards');
    this.#table.toggleAttribute('data-swipes', takesSwipes(this.#panelActions));
    if (JSON.stringify(panel.piles) === JSON.stringify(this.#shown)) return;
    this.#selection.cancel();
    const knownPictures = this.#piles.pictures.known;
    if (panel.piles.some(({ cards }) => cards.some(({ picture }) => picture && !knownPictures.includes(picture)))) {
      const answer = await this.#panelActions.readCardPictures({ panel: index, knownPictures });
      this.#piles.pictures.add(answer?.pictures ?? {});
      if (panel !== this.#panel) return;
      this.#selection.cancel();
    }
    const before = this.#piles.snapshot();
    this.#shown = panel.piles;
    this.#draw();
    if (before.length > 0) animateCards(before, this.#piles.snapshot(), new Motion(glideMillis));
  }

  dispose() {
    this.#resizes.disconnect();
    this.#panel = null;
  }

  #draw() {
    const { clientWidth, clientHeight } = this.#piles.element;
    const look = JSON.stringify([clientWidth, clientHeight, this.#shown]);
    if (look === this.#drawnLook) return;
    this.#drawnLook = look;
    this.#piles.show(this.#shown, clientWidth, clientHeight);
    this.#selection.mark();
    this.#setCursor(this.#cursor);
  }

  /**
   * Moves the cursor. Left and right visit every stop in order, and up and down go to the nearest stop in that
   * direction. The stops are the targets of a held card, or else each usable card and the top of each pile.
   * @param {number} rows
   * @param {number} columns
   */
  #moveCursor(rows, columns) {
    const all = this.#piles.spots();
    const here = all.find(({ spot }) => spot === this.#cursor);
    const stops = all.filter((stop) => {
      const isTop = stop.element.nextElementSibling === null;
      if (stop === here) return true;
      return this.#selection.isHolding ? isTop && this.#selection.moveTo(stop.spot) : isTop || isActive(stop.spot);
    });
    if (!here) return this.#setCursor((stops.find(({ spot }) => isActive(spot)) ?? stops.at(0))?.spot ?? null);
    if (columns !== 0) return this.#setCursor(stops[(stops.indexOf(here) + columns + stops.length) % stops.length].spot);
    const from = here.element.getBoundingClientRect();
    const ahead = stops.flatMap(({ element, spot }) => {
      const { x, y } = element.getBoundingClientRect();
      return (y - from.y) * rows > 0 ? [{ spot, distance: Math.hypot(3 * (x - from.x), y - from.y) }] : [];
    });
    this.#setCursor((ahead.sort((one, other) => one.distance - other.distance).at(0) ?? here).spot);
  }

  /** @param {Spot | null} wanted it may be from an earlier frame, and then the nearest card of its pile stands in */
  #setCursor(wanted) {
    this.#table.querySelector('[data-cursor]')?.removeAttribute('data-cursor');
    const inPile = this.#piles.spots().filter(({ spot }) => spot.row === wanted?.row && spot.column === wanted.column);
    const stop = inPile.find(({ spot }) => spot.index === wanted?.index) ?? inPile.at(-1);
    this.#cursor = stop?.spot ?? null;
    if (!stop) return;
    const { element, spot } = stop;
    element.setAttribute('data-cursor', '');
    setText(this.#selection.spoken, `${spot.label}, ${this.#piles.at(spot)?.pile.label}${this.#selection.describe(spot)}`);
  }
}

/** @param {Spot} spot */
function isActive({ click, moves }) {
  return click !== undefined || moves.length > 0;
}
