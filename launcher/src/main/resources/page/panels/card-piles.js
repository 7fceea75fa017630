/** @import {Card, Pile, Position} from '../protocol.js' */
/** @import {SeenCard} from './card-motion.js' */
/** @import {Spot} from './selection.js' */
import { el } from '../dom.js';
import { drawFace } from './card-faces.js';
import { layOut } from './card-layout.js';
import { Pictures } from './pictures.js';

/** A narrower card gets the simpler face. */
const FULL_FACE_PIXELS = 64;
/** How many cards of a stack are drawn, so that several can be seen to arrive. */
const DRAWN_OF_STACK = 4;

/** The piles on the page, and the spots in them that can be pointed at. */
export class Piles {
  element = el('div', { class: 'cards-piles' });
  pictures = new Pictures();
  /** @type {{pile: Pile, element: HTMLElement, cards: (HTMLElement | undefined)[]}[]} */
  #drawn = [];
  /** @type {Map<Element, Spot>} */
  #spots = new Map();

  /**
   * @param {Pile[]} piles
   * @param {number} width
   * @param {number} height
   */
  show(piles, width, height) {
    const inOrder = [...piles].sort((one, other) => one.row - other.row || one.column - other.column);
    const { cardWidth, cardHeight, boxes } = layOut(inOrder, width, height);
    this.element.style.setProperty('--card-width', `${cardWidth}px`);
    this.element.style.setProperty('--card-height', `${cardHeight}px`);
    this.#spots.clear();
    this.#drawn = inOrder.map((pile, number) => {
      const box = boxes[number];
      const element = this.#pile(pile);
      Object.assign(element.style, { ...at(box), width: `${box.width}px`, height: `${box.height}px` });
      element.style.setProperty('--label-width', `${box.labelWidth}px`);
      const cards = pile.cards.map((card, index) => {
        if (pile.spread === 'stacked' && index < pile.cards.length - DRAWN_OF_STACK) return undefined;
        const drawn = this.#card(card, pile, index);
        drawn.append(drawFace(card, cardWidth < FULL_FACE_PIXELS, this.pictures));
        Object.assign(drawn.style, at(box.cards[index]));
        return element.appendChild(drawn);
      });
      return { pile, element, cards };
    });
    this.element.replaceChildren(...this.#drawn.map(({ element }) => element));
  }

  /** @param {Position} place */
  at({ row, column }) {
    return this.#drawn.find(({ pile }) => pile.row === row && pile.column === column);
  }

  /** @param {Element} target */
  spotOf(target) {
    const element = target.closest('.playing-card:not([aria-hidden]), .pile-base') ?? target.closest('.pile')?.lastElementChild;
    return (element && this.#spots.get(element)) ?? null;
  }

  /** Returns every spot with its element, row by row and from the bottom of each pile. */
  spots() {
    return [...this.#spots].map(([element, spot]) => ({ element, spot }));
  }

  /** @returns {SeenCard[]} */
  snapshot() {
    return this.#drawn.flatMap(({ pile, element, cards }) =>
      pile.cards.map((card, index) => {
        const { x, y } = (cards[index] ?? element).getBoundingClientRect();
        return { card, slot: `${pile.row} ${pile.column} ${index}`, x, y, element: cards[index] };
      }),
    );
  }

  /** @param {Pile} pile */
  #pile({ label, row, column, spread, cards, click }) {
    const count = spread === 'stacked' && cards.length > 1 ? cards.length : 0;
    const base = el('div', { class: 'pile-base' });
    if (cards.length === 0) this.#offer(base, { row, column, label: 'empty', moves: [], click });
    const heading = el('span', { class: 'pile-label', 'aria-hidden': 'true' }, label);
    if (count > 0 && cards.at(-1)?.face === '') base.append(el('span', { 'aria-hidden': 'true' }, String(count)));
    const name = count > 0 ? `${label}, ${count} cards` : label;
    return el('div', { class: 'pile', role: 'group', 'aria-label': name, 'data-spread': spread }, heading, base);
  }

  /**
   * @param {Card} card
   * @param {Pile} pile
   * @param {number} index
   */
  #card({ label, moves, click, selected }, pile, index) {
    const element = el('div', { class: 'playing-card', 'aria-current': selected ? 'true' : null });
    if (pile.spread === 'stacked' && index < pile.cards.length - 1) {
      element.ariaHidden = 'true';
    } else {
      const line = click ?? (moves.length > 0 ? undefined : pile.click);
      this.#offer(element, { row: pile.row, column: pile.column, index, label, moves, click: line });
    }
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {Spot} spot
   */
  #offer(element, spot) {
    element.setAttribute('role', spot.click || spot.moves.length > 0 ? 'button' : 'img');
    element.setAttribute('aria-label', spot.label);
    element.toggleAttribute('data-movable', spot.moves.length > 0);
    this.#spots.set(element, spot);
  }
}

/** @param {{x: number, y: number}} point */
function at({ x, y }) {
  return { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` };
}
