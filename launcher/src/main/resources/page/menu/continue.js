/** @import {Game, Save, SavePage} from '../protocol.js' */
import { button, el } from '../dom.js';
import { ask, messageOf } from '../server.js';
import { openDialog } from '../dialog.js';
import { saveButton } from './saves.js';

/**
 * Shows every play and save under a search box, a page at a time.
 * @param {Game[]} games
 * @param {(save: Save) => unknown} resume
 * @param {() => unknown} changed called when one has been deleted or renamed
 */
export function continueDialog(games, resume, changed) {
  const search = el('input', {
    type: 'search',
    'aria-label': 'Search the plays and saves',
    placeholder: 'Search by game, world, name, date or state',
    autocomplete: 'off',
    autofocus: '',
  });
  const list = el('ul', { class: 'saves all' });
  const status = el('p', { class: 'tone-dim', role: 'status' }, 'Reading…');
  const more = button({ hidden: '' }, () => load(list.children.length), 'Show more');
  let latest = 0;
  let total = 0;

  /** @param {string} [news] */
  function count(news = '') {
    status.textContent = `${news} ${total > 0 ? `${list.children.length} of ${total} shown.` : 'Nothing found.'}`;
    more.hidden = list.children.length >= total;
  }

  /**
   * @param {number} from
   * @param {string} [news]
   */
  async function load(from, news) {
    const request = ++latest;
    try {
      /** @type {SavePage} */
      const page = await ask('saves', { search: search.value, from, reread: request === 1 });
      if (request === latest) {
        list.replaceChildren(...[...list.children].slice(0, from), ...page.saves.map(row));
        total = page.total;
        count(news);
        (from > 0 ? list.children[from]?.querySelector('button') : search)?.focus();
      }
    } catch (error) {
      status.textContent = messageOf(error);
    }
  }

  /** @param {Save} save */
  function row(save) {
    const open = saveButton(save, games, () => {
      dialog.close();
      resume(save);
    });
    const rename = () => {
      const name = el('input', { 'aria-label': 'New name', value: save.name, autofocus: '', autocomplete: 'off' });
      confirm(`Rename ${save.name}`, name, 'Rename', () => ask('rename', { play: save.name, name: name.value }));
      name.select();
    };
    const remove = () => {
      const warning = el('p', {}, `${save.title}, from ${save.when}, will be deleted permanently.`);
      confirm(`Delete ${save.name}?`, warning, 'Delete', () => ask('delete', { play: save.name }));
    };
    return el(
      'li',
      {},
      open,
      button({ 'aria-label': `Rename ${save.name}` }, rename, 'Rename'),
      button({ 'aria-label': `Delete ${save.name}` }, remove, 'Delete'),
    );
  }

  /**
   * Opens a confirmation dialog, which stays open if the change is rejected.
   * @param {string} title
   * @param {HTMLElement} content
   * @param {string} verb
   * @param {() => Promise<{message: string}>} change
   */
  function confirm(title, content, verb, change) {
    const problem = el('p', { class: 'tone-bad', role: 'alert' });
    const submit = el('button', { class: 'primary' }, verb);
    const form = el('form', { class: 'setup question' }, content, problem, submit);
    const question = openDialog(title, form);
    form.addEventListener('submit', async (event) => {
      event.preventDefault();
      submit.disabled = true;
      try {
        const { message } = await change();
        question.close();
        changed();
        await load(0, message);
      } catch (error) {
        problem.textContent = messageOf(error);
        submit.disabled = false;
      }
    });
  }

  search.addEventListener('input', () => load(0));
  const dialog = openDialog('Plays and saves', search, list, el('footer', {}, status, more));
  dialog.classList.add('pack');
  void load(0);
}
