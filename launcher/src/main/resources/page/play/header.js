/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

/** @typedef {Record<'toMenu' | 'undo' | 'redo' | 'restart' | 'save' | 'load' | 'help', () => unknown>} Actions */

/** The header bar, with the title and the buttons that every game has. */
export class PlayHeader {
  #heading = el('h1', { tabindex: -1 });
  #undo;
  #redo;

  /**
   * @param {Actions} actions
   * @param {HTMLElement} clock
   */
  constructor(actions, clock) {
    this.#undo = button({}, actions.undo, 'Undo');
    this.#redo = button({}, actions.redo, 'Redo');
    const others = [
      button({}, actions.restart, 'Restart'),
      button({}, actions.save, 'Save'),
      button({}, actions.load, 'Load'),
      button({}, actions.help, 'Help'),
    ];
    this.element = el(
      'header',
      { class: 'play-bar' },
      button({ class: 'back' }, actions.toMenu, 'Menu'),
      this.#heading,
      clock,
      el('div', { class: 'play-actions', role: 'group', 'aria-label': 'Play' }, this.#undo, this.#redo, ...others),
    );
  }

  /** @param {Frame} frame */
  update({ title: { name, seed }, undo }) {
    const title = seed === undefined ? name : `${name} (seed ${seed})`;
    if (this.#heading.title !== title) {
      this.#heading.title = title;
      this.#heading.replaceChildren(name, ' ', seed === undefined ? '' : el('small', {}, `seed ${seed}`));
      document.title = `${name} · Parlour`;
    }
    this.#undo.hidden = this.#redo.hidden = !undo.enabled;
    this.#undo.ariaDisabled = String(!undo.canUndo);
    this.#redo.ariaDisabled = String(!undo.canRedo);
  }

  focus() {
    this.#heading.focus({ preventScroll: true });
  }
}
