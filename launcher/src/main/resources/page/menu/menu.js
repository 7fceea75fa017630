/** @import {Form, Frame, Menu, Save} from '../protocol.js' */
import { button, el } from '../dom.js';
import { showError, withBusyNotice } from '../notices.js';
import { closeDialogs } from '../play/dialogs.js';
import { ask, upload } from '../server.js';
import { gameCard } from './card.js';
import { packDialog } from './pack.js';
import { saveList } from './saves.js';
import { setupDialog } from './setup-form.js';

const FIRST_SAVES = 3;

/**
 * @param {Menu} menu
 * @param {(opening: Promise<Frame>) => Promise<void>} begin
 */
export function menuScreen(menu, begin) {
  let isOpening = false;
  /** @param {() => Promise<Frame>} request */
  async function open(request) {
    if (!isOpening) {
      isOpening = true;
      await begin(request());
      isOpening = false;
    }
  }
  /** @param {Save} save */
  const resume = (save) => open(() => ask('open', { play: save.name }));

  const seed = el('input', { placeholder: 'random', autocomplete: 'off', title: 'The same seed deals the same game' });

  /**
   * Starts a world, by way of its form if it has one.
   * @param {string} game
   * @param {string} world
   */
  async function choose(game, world) {
    if (isOpening) {
      return;
    }
    /** @type {(values: object) => Promise<Form>} */
    const check = (values) => ask('form', { game, world, values });
    /** @type {(values: object) => Promise<Frame>} */
    const start = (values) => ask('start', { game, world, values, seed: seed.value });
    isOpening = true;
    const form = await withBusyNotice(check({})).catch(showError);
    isOpening = false;
    if (form && form.fields.length > 0) {
      // The form stays open until the game has started, so that an error loses none of its values.
      setupDialog(form, check, async (values) => {
        const frame = await withBusyNotice(start(values));
        closeDialogs();
        await begin(Promise.resolve(frame));
      });
    } else {
      closeDialogs();
      await (form && open(() => start({})));
    }
  }

  const cards = menu.games.map((game) =>
    gameCard(
      game,
      (world) =>
        world.levels > 0
          ? packDialog(
              world,
              (search) => ask('levels', { game: game.id, pack: world.id, search }),
              (level) => choose(game.id, level),
            )
          : choose(game.id, world.id),
      (file) => open(() => upload(game.id, file, seed.value)),
    ),
  );
  const games = el(
    'section',
    { 'aria-label': 'Games' },
    el('header', {}, el('h2', {}, 'Games'), el('label', { class: 'seed' }, 'Seed', seed)),
    cards.length > 0
      ? el('div', { class: 'games' }, ...cards)
      : el('p', {}, "There are no games yet. Put a game's jar in the plugins folder, and reload this page."),
  );
  return screen(
    ...shelf('Continue', menu.plays, (saves) => saveList(saves, menu.games, 'title', resume)),
    games,
    ...shelf('Saved games', menu.saves, (saves) => saveList(saves, menu.games, 'name', resume)),
    ...refusals(menu.problems),
  );
}

/**
 * What stands in for the menu when the server won't give it.
 * @param {string} reason
 * @param {() => unknown} retry
 */
export function unreachableScreen(reason, retry) {
  return screen(
    el(
      'section',
      { class: 'closed card' },
      el('h2', {}, 'The parlour is closed'),
      el('p', { role: 'alert' }, reason),
      button({ class: 'primary' }, retry, 'Try again'),
    ),
  );
}

/** @param {HTMLElement[]} sections */
function screen(...sections) {
  const heading = el('h1', { tabindex: -1 }, 'Parlour');
  const masthead = el('header', { class: 'masthead' }, heading, el('p', {}, 'Pull up a chair and pick a game.'));
  return {
    element: el('div', { class: 'menu' }, masthead, el('main', {}, ...sections)),
    enter() {
      document.title = 'Parlour';
      heading.focus();
    },
    async leave() {
      closeDialogs();
    },
  };
}

/**
 * The newest few saves, and the others on request.
 * @param {string} title
 * @param {Save[]} saves
 * @param {(saves: Save[]) => HTMLElement} list
 */
function shelf(title, saves, list) {
  if (saves.length === 0) {
    return [];
  }
  const header = el('header', {}, el('h2', {}, title));
  const section = el('section', { 'aria-label': title }, header, list(saves.slice(0, FIRST_SAVES)));
  if (saves.length > FIRST_SAVES) {
    const showAll = () => {
      section.replaceChildren(el('header', {}, el('h2', {}, title)), list(saves));
      section.querySelectorAll('button')[FIRST_SAVES]?.focus();
    };
    header.append(button({}, showAll, `Show all ${saves.length}`));
  }
  return [section];
}

/** @param {string[]} problems */
function refusals(problems) {
  const title = 'Not loaded';
  const list = el('ul', { class: 'refusals card' }, ...problems.map((problem) => el('li', {}, problem)));
  const header = el('header', {}, el('h2', {}, title));
  return problems.length > 0 ? [el('section', { 'aria-label': title }, header, list)] : [];
}
