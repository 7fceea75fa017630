/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

/** How a game ended, and the choices after it. */
export class Ending {
  #heading = el('h2', { tabindex: -1 });
  #buttons = el('div', { class: 'buttons' });
  #send;

  element = el('section', { class: 'ending', 'aria-label': 'Ending', hidden: '' }, this.#heading, this.#buttons);

  /** @param {(line: string) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Frame} frame */
  update({ status, ending, choices }) {
    const isNews = ending && this.element.hidden;
    this.element.hidden = !ending;
    if (!ending) {
      return;
    }
    this.element.classList.toggle('won', status === 'won');
    this.#heading.textContent = ending.headline;
    this.#buttons.replaceChildren(
      ...choices.map(({ label, command }, index) =>
        button({ class: index === 0 ? 'primary' : undefined }, () => this.#send(command), label),
      ),
    );
    if (isNews) {
      // Not on a button, which a key meant for the game's last move would press.
      this.#heading.focus();
    }
  }
}
