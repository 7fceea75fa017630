/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

/** How a game ended, and the choices after it. */
export class Ending {
  #heading = el('h2', { tabindex: -1 });
  #scores = el('dl', { class: 'scores' });
  #bests = el('p', { class: 'new-bests' });
  #share = el('input', { 'aria-label': 'Line to share', readonly: '' });
  #copy = button({ 'aria-live': 'polite' }, () => this.#copyShare(), 'Copy');
  #buttons = el('div', { class: 'buttons' });
  #send;

  element = el(
    'section',
    { class: 'ending', 'aria-label': 'Ending', hidden: '' },
    this.#heading,
    this.#scores,
    this.#bests,
    this.#buttons,
    el('div', { class: 'share' }, this.#share, this.#copy),
  );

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
    this.element.classList.toggle('draw', ending.draw);
    this.#heading.textContent = ending.headline;
    const { draw, winners, scores, time, newBests, share } = ending;
    this.#scores.replaceChildren(
      ...(draw ? [figure('Result', 'Draw')] : []),
      ...(winners.length > 0 ? [figure(winners.length > 1 ? 'Winners' : 'Winner', winners.join(', '))] : []),
      ...scores.map(({ player, label, value }) => figure(player ? `${player}: ${label}` : label, value)),
      figure('Time', time),
    );
    this.#bests.hidden = newBests.length === 0;
    this.#bests.textContent = `New best: ${newBests.join(', ')}`;
    this.#share.value = share;
    this.#copy.textContent = 'Copy';
    this.#buttons.replaceChildren(
      ...choices.map(({ label, command }, index) =>
        button({ class: index === 0 ? 'primary' : undefined }, () => this.#send(command), label),
      ),
    );
    if (isNews) {
      // The heading takes the focus, because a key that was meant for the game could press a button.
      this.#heading.focus({ preventScroll: true });
    }
  }

  /** If clipboard access is denied, the line stays selected so that the player can copy it. */
  async #copyShare() {
    this.#share.select();
    this.#copy.textContent = await navigator.clipboard.writeText(this.#share.value).then(
      () => 'Copied',
      () => 'Copy it by hand',
    );
  }
}

/**
 * @param {string} label
 * @param {string} value
 */
function figure(label, value) {
  return el('div', {}, el('dt', {}, label), el('dd', {}, value));
}
