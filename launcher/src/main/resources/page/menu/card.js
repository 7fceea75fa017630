/** @import {Game, World} from '../protocol.js' */
import { button, el } from '../dom.js';
import { fileButton } from './file-button.js';
import { gameIcon } from './game-icon.js';
import { markBadge } from './mark.js';

/**
 * Creates a game's card, with its description and a button for each world.
 * @param {Game} game
 * @param {(world: World) => unknown} start
 * @param {(file: File) => unknown} open
 */
export function gameCard(game, start, open) {
  const only = { id: '', title: 'Play', blurb: '', levels: 0, mark: game.mark };
  const listed = game.worlds.length > 0 ? game.worlds : [only];
  const suggested = game.worlds.filter((world) => world.id === game.suggestion);
  const worlds = [...new Set([...suggested, ...listed])].map((world) =>
    worldRow(world, suggested.includes(world), () => start(world)),
  );
  return el(
    'article',
    { class: 'game card', 'aria-label': game.title },
    gameIcon(game.id, [game]),
    el('h3', {}, game.title),
    el('p', {}, game.blurb),
    el('ul', { class: 'worlds' }, ...worlds),
    ...(game.extensions.length > 0 ? [filePicker(game.extensions, open)] : []),
  );
}

/**
 * @param {World} world
 * @param {boolean} isSuggested
 * @param {() => unknown} start
 */
function worldRow(world, isSuggested, start) {
  const words = el('span', {}, el('strong', {}, world.title), ' ', el('small', {}, world.blurb));
  const size = world.levels > 0 ? [el('small', {}, world.levels === 1 ? '1 level' : `${world.levels} levels`)] : [];
  words.append(...markBadge(isSuggested ? { won: false, text: 'New here? Start with this.' } : world.mark));
  return el('li', {}, button({}, start, words, ...size));
}

/**
 * @param {string[]} extensions
 * @param {(file: File) => unknown} open
 */
function filePicker(extensions, open) {
  const dotted = extensions.map((extension) => `.${extension}`);
  return el('footer', {}, ...fileButton('Open a world file…', dotted, open), el('small', {}, dotted.join(' ')));
}
