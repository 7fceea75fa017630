/** @import {Game, Save} from '../protocol.js' */
import { button, el } from '../dom.js';
import { gameIcon } from './game-icon.js';

/**
 * @param {Save[]} saves
 * @param {Game[]} games for their covers
 * @param {(save: Save) => unknown} open
 */
export function saveList(saves, games, open) {
  return el('ul', { class: 'saves' }, ...saves.map((save) => el('li', {}, saveButton(save, games, open))));
}

/**
 * Shows a save under the name that the player gave it, or else under its game and world.
 * @param {Save} save
 * @param {Game[]} games
 * @param {(save: Save) => unknown} open
 */
export function saveButton(save, games, open) {
  const [heading, other] = save.unnamed ? [save.title, save.name] : [save.name, save.title];
  const details = [save.state, `${save.when} · ${other}`].map((text) => el('small', {}, text));
  const words = el('span', {}, el('strong', {}, heading), ...details);
  return button({ class: 'save' }, () => open(save), gameIcon(save.gameId, games), words);
}
