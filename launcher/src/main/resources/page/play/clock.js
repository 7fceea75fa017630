/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

const SPEEDS = [1, 3, 10];
const SHORTEST_BEAT_MILLIS = 120;
const MOST_TICKS = 20;

/** Runs a game that has a clock. It starts paused, and never asks for a beat before the last one is drawn. */
export class Clock {
  #tick;
  #period = 0;
  #speed = 1;
  #isRunning = false;
  #isBeating = false;
  #toggle = button({ class: 'run' }, () => this.#run(!this.#isRunning), 'Run');
  #speeds = SPEEDS.map((speed) =>
    button({ 'aria-label': `Speed ${speed}×`, 'aria-pressed': speed === 1 }, () => this.#setSpeed(speed), `${speed}×`),
  );

  element = el('div', { class: 'clock', role: 'group', 'aria-label': 'Clock' }, this.#toggle, ...this.#speeds);

  /** @param {(times: number) => Promise<boolean>} tick settles once the result is drawn, with whether all went well */
  constructor(tick) {
    this.#tick = tick;
  }

  /** The time from one beat to the next, or 0 while the clock stands. */
  get glideMillis() {
    return this.#isRunning ? (this.#period * this.#times) / this.#speed : 0;
  }

  /** A fast clock takes several ticks to a beat, since nobody could see them all. */
  get #times() {
    return Math.min(MOST_TICKS, Math.ceil((SHORTEST_BEAT_MILLIS * this.#speed) / this.#period));
  }

  /** @param {Frame} frame */
  update(frame) {
    this.#period = frame.status === 'playing' ? frame.clockMillis : 0;
    this.element.hidden = this.#period === 0;
    if (this.#period === 0) {
      this.pause();
    }
  }

  pause() {
    this.#run(false);
  }

  /** @param {boolean} isRunning */
  #run(isRunning) {
    this.#isRunning = isRunning;
    this.#toggle.textContent = isRunning ? 'Pause' : 'Run';
    this.#toggle.classList.toggle('running', isRunning);
    if (!this.#isBeating) {
      void this.#beat();
    }
  }

  /** @param {number} speed */
  #setSpeed(speed) {
    this.#speed = speed;
    this.#speeds.forEach((one, index) => one.setAttribute('aria-pressed', String(SPEEDS[index] === speed)));
  }

  async #beat() {
    this.#isBeating = true;
    try {
      while (this.#isRunning) {
        const due = performance.now() + this.glideMillis;
        if (!(await this.#tick(this.#times))) {
          this.pause();
        }
        await new Promise((wake) => setTimeout(wake, due - performance.now()));
      }
    } finally {
      this.#isBeating = false;
    }
  }
}
