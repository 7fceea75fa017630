/** @import {ClickAction} from '../protocol.js' */
import { el } from '../dom.js';
import { setChildCount, setText } from '../patch.js';

/**
 * Fills an element with a button for each action. Buttons are kept, so that a click survives a tick of the clock.
 * @param {HTMLElement} holder
 * @param {ClickAction[]} actions
 * @param {(line: string) => void} send
 */
export function showActions(holder, actions, send) {
  holder.hidden = actions.length === 0;
  setChildCount(holder, actions.length, () => {
    const button = el('button', { type: 'button' });
    button.addEventListener('click', () => send(button.dataset.command ?? ''));
    return button;
  });
  actions.forEach(({ label, command }, index) => {
    const button = /** @type {HTMLElement} */ (holder.children[index]);
    setText(button, label);
    button.dataset.command = command;
    button.title = command;
  });
}
