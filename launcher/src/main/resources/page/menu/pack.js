/** @import {Level, World} from '../protocol.js' */
import { button, el } from '../dom.js';
import { messageOf } from '../server.js';
import { openDialog } from '../dialog.js';
import { markBadge } from './mark.js';

/** Up to this many levels are listed with their titles, and more as a grid of numbers. */
const MOST_WITH_TITLES = 24;

/**
 * Shows a pack's levels under a search box. Enter there plays the first one.
 * @param {World} pack
 * @param {(search: string) => Promise<{levels: Level[]}>} find
 * @param {(level: string) => unknown} choose
 */
export function packDialog(pack, find, choose) {
  const search = el('input', {
    type: 'search',
    'aria-label': 'Search the levels',
    placeholder: 'Search by title or number',
    autocomplete: 'off',
    autofocus: '',
  });
  const form = el('form', {}, search);
  const list = el('ul', { class: 'levels' });
  const status = el('p', { class: 'tone-dim', role: 'status' });
  let latest = 0;

  /** @param {Level} level */
  function cell(level) {
    const { won, text } = level.mark;
    const name = [`${level.number}. ${level.title}`, won && 'won', text].filter(Boolean).join(', ');
    const words = [el('b', {}, String(level.number)), ' ', el('span', {}, level.title), ...markBadge(level.mark)];
    const element = button({ 'aria-label': name, title: level.blurb || null }, () => choose(level.id), ...words);
    for (const type of ['pointermove', 'focus']) {
      element.addEventListener(type, () => (status.textContent = name));
    }
    return el('li', {}, element);
  }

  async function refresh() {
    const request = ++latest;
    try {
      const { levels } = await find(search.value);
      if (request === latest) {
        list.classList.toggle('titled', levels.length <= MOST_WITH_TITLES);
        list.replaceChildren(...levels.map(cell));
        list.scrollTop = 0;
        status.textContent = levels.length > 0 ? `${levels.length} of ${pack.levels} levels` : 'No level matches.';
      }
      return levels;
    } catch (error) {
      status.textContent = messageOf(error);
      return [];
    }
  }

  search.addEventListener('input', refresh);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const [first] = await refresh();
    if (first) {
      choose(first.id);
    }
  });
  const dialog = openDialog(pack.title, form, list, status);
  dialog.classList.add('pack');
  dialog.querySelector('h2')?.after(...markBadge(pack.mark));
  void refresh();
}
