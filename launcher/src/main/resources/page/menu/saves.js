/** @import {Game, Save} from '../protocol.js' */
import { button, el } from '../dom.js';
import { gameIcon } from './game-icon.js';

/**
 * Lists plays by their titles, or named saves by their names.
 * @param {Save[]} saves
 * @param {Game[]} games for their covers
 * @param {'title' | 'name'} by
 * @param {(save: Save) => unknown} open
 */
export function saveList(saves, games, by, open) {
  const rows = saves.map((save) => {
    const details = [by === 'name' ? save.title : save.name, save.when].map((text) => el('small', {}, text));
    const words = el('span', {}, el('strong', {}, save[by]), ...details);
    return el('li', {}, button({}, () => open(save), gameIcon(save.gameId, games), words));
  });
  return el('ul', { class: 'saves' }, ...rows);
}
