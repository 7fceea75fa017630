/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

/** The buttons of a game's clock. The server keeps the clock itself. */
export class ClockButtons {
  #set;

  /** @type {Frame['clock']} */
  #clock;

  #toggle = button({ class: 'run' }, () => this.toggle(), 'Run');

  /** @type {HTMLElement[]} */
  #speeds = [];

  element = el('div', { class: 'clock', role: 'group', 'aria-label': 'Clock' }, this.#toggle);

  /** @param {(running: boolean, speed: number) => unknown} set */
  constructor(set) {
    this.#set = set;
  }

  /** @param {Frame} frame */
  update({ clock }) {
    this.#clock = clock;
    this.element.hidden = !clock;
    if (!clock) {
      return;
    }
    if (this.#speeds.length === 0) {
      this.#speeds = clock.speeds.map((speed) =>
        button({ 'aria-label': `Speed ${speed}×` }, () => this.#change({ speed }), `${speed}×`),
      );
      this.element.append(...this.#speeds);
    }
    this.#speeds.forEach((one, index) => one.setAttribute('aria-pressed', String(clock.speeds[index] === clock.speed)));
    this.#toggle.textContent = clock.running ? 'Pause' : 'Run';
    this.#toggle.classList.toggle('running', clock.running);
  }

  toggle() {
    this.#change({ running: !this.#clock?.running });
  }

  nextSpeed() {
    this.#change({ speed: this.#clock?.nextSpeed });
  }

  pause() {
    if (this.#clock?.running) {
      this.#change({ running: false });
    }
  }

  /** @param {{running?: boolean, speed?: number}} wanted */
  #change({ running, speed }) {
    if (this.#clock) {
      // A second press may come before the answer to the first.
      this.#clock = { ...this.#clock, running: running ?? this.#clock.running, speed: speed ?? this.#clock.speed };
      this.#set(this.#clock.running, this.#clock.speed);
    }
  }
}
