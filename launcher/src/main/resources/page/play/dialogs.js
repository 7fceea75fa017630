/** @import {Menu, Message, Row} from '../protocol.js' */
import { closeDialogs, openDialog } from '../dialog.js';
import { button, el } from '../dom.js';
import { saveList } from '../menu/saves.js';
import { renderMessage } from './message.js';

/**
 * Asks for a save's name. It needs no confirmation, because saving never overwrites another play's save.
 * @param {(name: string) => Promise<string>} save settles with why it failed, or with nothing
 */
export function saveDialog(save) {
  const name = el('input', { 'aria-label': 'Name', required: '', autofocus: '', autocomplete: 'off' });
  const submit = el('button', { class: 'primary' }, 'Save');
  const form = el('form', { class: 'command-line' }, name, submit);
  const problem = el('p', { class: 'tone-bad', role: 'alert' });
  const about = el('p', {}, 'Name this moment, and you can come back to it, here or in the terminal.');
  const dialog = openDialog('Save the game', about, form, problem);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    problem.textContent = await save(name.value.trim());
    if (problem.textContent === '') {
      dialog.close();
    }
  });
}

/**
 * @param {Menu} menu
 * @param {(name: string) => unknown} load
 */
export function loadDialog({ saves, games }, load) {
  const list = saveList(saves, games, ({ name }) => {
    closeDialogs();
    load(name);
  });
  openDialog('Load a game', saves.length > 0 ? list : el('p', {}, 'There are no named saves yet. Save makes one.'));
  list.querySelector('button')?.focus();
}

/** @param {() => unknown} restart */
export function restartDialog(restart) {
  const agree = () => {
    closeDialogs();
    restart();
  };
  openDialog(
    'Start again?',
    el('p', {}, 'This goes back to the beginning of the same world, with the same seed.'),
    button({ class: 'primary', autofocus: '' }, agree, 'Restart'),
  );
}

/**
 * @param {Message[]} messages the game's answer to `help`
 * @param {Row[]} keys
 */
export function helpDialog(messages, keys) {
  const rows = keys.map(({ term, meaning }) => el('li', {}, el('kbd', {}, term), ` ${meaning}`));
  openDialog(
    'Help',
    ...messages.map(renderMessage),
    el('h3', {}, 'Keys'),
    el('ul', { class: 'key-list' }, ...rows),
    el('p', { class: 'tone-dim' }, 'Where a square has a second action, a long press or a right click gives it.'),
    el('p', { class: 'tone-dim' }, 'On the command line, ↑ and ↓ bring back earlier commands, and Esc leaves it.'),
  );
}
