/** @import {Choice} from '../protocol.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';

/** Beside a pad, a list of more choices than this gets more room. */
const LONG_LIST = 12;

/** The game's menu. Buttons are reused from frame to frame, so that neither a tick nor a click loses the focus. */
export class Choices {
  #pad = el('div', { class: 'choice-pad' });
  #list = el('div', { class: 'choice-list' });
  element = el('div', { class: 'choices', role: 'group', 'aria-label': 'Choices' }, this.#pad, this.#list);
  /** @type {HTMLButtonElement[]} in the order of their numbers */
  #buttons = [];
  #send;

  /** @param {(line: string) => unknown} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Choice[]} choices */
  update(choices) {
    if (choices.length > 0) {
      // From now on the room is kept, so that nothing moves when the choices come and go.
      this.element.classList.add('reserved');
    }
    const listed = choices.filter(({ pad }) => !pad).length;
    if (choices.length > 0) {
      this.element.classList.toggle('with-pad', listed < choices.length);
      this.element.classList.toggle('long', listed > LONG_LIST);
    }
    const buttons = this.#buttons;
    if (choices.length !== buttons.length) this.#list.scrollTop = 0;
    const surplus = buttons.splice(choices.length);
    if (surplus.some((one) => one === document.activeElement)) {
      buttons[choices.length - 1]?.focus({ preventScroll: true });
    }
    surplus.forEach((one) => one.remove());
    choices.forEach(({ label, command, available, pad }, index) => {
      const one = buttons[index] ?? this.#add(index + 1);
      const words = /** @type {Element} */ (one.lastElementChild);
      setText(words, label);
      // A pad key has no aria-label, so that its accessible name starts with the caption that is shown.
      words.classList.toggle('visually-hidden', Boolean(pad));
      const parent = pad ? this.#pad : this.#list;
      if (one.parentElement !== parent) {
        parent.insertBefore(one, buttons.slice(index + 1).find((later) => later.parentElement === parent) ?? null);
      }
      one.style.gridArea = pad ? `${pad.rowStep + 2} / ${pad.columnStep + 2}` : '';
      Object.assign(one.dataset, { caption: pad?.caption ?? '', note: pad?.note ?? '' });
      one.value = command;
      // It can still be pressed, and then the game says why it leads nowhere.
      one.classList.toggle('unavailable', !available);
      one.title = available ? (pad ? label : '') : 'Not possible now';
    });
  }

  /** @param {number} number */
  #add(number) {
    const one = el('button', { type: 'button' }, el('small', { 'aria-hidden': 'true' }, String(number)), el('span'));
    one.addEventListener('click', () => this.#send(one.value));
    this.#buttons.push(one);
    return one;
  }
}
