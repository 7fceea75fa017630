/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

/** What is offered once a game is over. */
export class Ending {
  #heading = el('h2', { tabindex: -1 });
  #undo;

  /** @param {{again: () => unknown, undo: () => unknown, toMenu: () => unknown}} actions */
  constructor({ again, undo, toMenu }) {
    this.#undo = button({}, undo, 'Undo');
    const offers = [button({ class: 'primary' }, again, 'Play again'), this.#undo, button({}, toMenu, 'Menu')];
    this.element = el(
      'section',
      { class: 'ending', 'aria-label': 'Ending', hidden: '' },
      this.#heading,
      el('div', { class: 'buttons' }, ...offers),
    );
  }

  /** @param {Frame} frame */
  update({ status, hostOwnsUndo, canUndo }) {
    const isNews = this.element.hidden && status !== 'playing';
    this.element.hidden = status === 'playing';
    this.element.classList.toggle('won', status === 'won');
    this.#heading.textContent = status === 'won' ? 'You won!' : 'Game over';
    this.#undo.hidden = !(hostOwnsUndo && canUndo);
    if (isNews) {
      // Not on a button, which a key meant for the game's last move would press.
      this.#heading.focus();
    }
  }
}
