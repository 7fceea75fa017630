/** @import {Frame} from '../protocol.js' */
import { button, el } from '../dom.js';

/** @typedef {Record<'toMenu' | 'undo' | 'redo' | 'restart' | 'save' | 'load' | 'help', () => unknown>} Actions */

/** The top of a play: its title, and what every game can do. */
export class Bar {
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
  update({ title, hostOwnsUndo, canUndo, canRedo }) {
    if (this.#heading.title !== title) {
      const [, name = title, seed = ''] = /^(.*) \((seed -?\d+)\)$/s.exec(title) ?? [];
      this.#heading.title = title;
      this.#heading.replaceChildren(name, ' ', el('small', {}, seed));
      document.title = `${name} · Parlour`;
    }
    this.#undo.hidden = this.#redo.hidden = !hostOwnsUndo;
    this.#undo.ariaDisabled = String(!canUndo);
    this.#redo.ariaDisabled = String(!canRedo);
  }

  focus() {
    this.#heading.focus({ preventScroll: true });
  }
}
