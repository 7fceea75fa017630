/** @import {Choice} from '../protocol.js' */
import { el } from '../dom.js';
import { setText } from '../patch.js';

/** The game's menu. Buttons are reused from frame to frame, so that neither a tick nor a click loses the focus. */
export class Choices {
  element = el('div', { class: 'choices', role: 'group', 'aria-label': 'Choices' });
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
    const buttons = [...this.element.querySelectorAll('button')];
    const surplus = buttons.slice(choices.length);
    if (surplus.some((one) => one === document.activeElement)) {
      buttons[choices.length - 1]?.focus({ preventScroll: true });
    }
    surplus.forEach((one) => one.remove());
    choices.forEach(({ label, command, available }, index) => {
      const one = buttons[index] ?? this.#add(index + 1);
      const words = /** @type {Element} */ (one.lastElementChild);
      setText(words, label);
      one.value = command;
      // It can still be pressed, and then the game says why it leads nowhere.
      one.classList.toggle('unavailable', !available);
      one.title = available ? '' : 'Not possible now';
    });
  }

  /** @param {number} number */
  #add(number) {
    const one = el('button', { type: 'button' }, el('small', { 'aria-hidden': 'true' }, String(number)), el('span'));
    one.addEventListener('click', () => this.#send(one.value));
    this.element.append(one);
    return one;
  }
}
