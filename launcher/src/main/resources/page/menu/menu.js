/** @import {Form, Frame, Menu, Save} from '../protocol.js' */
import { button, el } from '../dom.js';
import { showError, withBusyNotice } from '../notices.js';
import { closeDialogs } from '../dialog.js';
import { ask, upload } from '../server.js';
import { gameCard } from './card.js';
import { installButton, installDrops } from './install-world.js';
import { continueDialog } from './continue.js';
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
  const today = button({ 'aria-pressed': false, title: 'The same game for everyone today' }, toggleToday, "Today's");

  function toggleToday() {
    seed.readOnly = !seed.readOnly;
    seed.value = seed.readOnly ? menu.todaysSeed : '';
    today.ariaPressed = String(seed.readOnly);
  }

  /**
   * Starts a world, or opens its form if it has one.
   * @param {string} game
   * @param {string} world
   */
  async function choose(game, world) {
    if (isOpening) {
      return;
    }
    if (today.ariaPressed === 'true') {
      closeDialogs();
      await open(() => ask('start-todays', { game, world }));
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
  menu.games.forEach((game, index) => installDrops(cards[index], game.id));
  const games = el(
    'section',
    { 'aria-label': 'Games' },
    el('header', {}, el('h2', {}, 'Games'), ...installButton(), el('label', { class: 'seed' }, 'Seed', seed), today),
    cards.length > 0
      ? el('div', { class: 'games' }, ...cards)
      : el('p', {}, "There are no games yet. Put a game's jar in the plugins folder, and reload this page."),
  );

  const plays = el('div', { class: 'shelf' });
  const saves = el('div', { class: 'shelf' });
  /** @param {Menu} now */
  function fillShelves(now) {
    const showAll = () => continueDialog(menu.games, resume, () => ask('menu').then(fillShelves, showError));
    /** @param {Save[]} all */
    const list = (all) => saveList(all.slice(0, FIRST_SAVES), menu.games, resume);
    plays.replaceChildren(...(now.plays.length > 0 ? [shelf('Continue', list(now.plays), showAll)] : []));
    saves.replaceChildren(...(now.saves.length > 0 ? [shelf('Saved games', list(now.saves), showAll)] : []));
  }
  fillShelves(menu);

  const shared = sharedLine((line) => open(() => ask('start-line', { line })));
  return screen(plays, games, saves, shared, ...refusals(menu.problems));
}

/**
 * Creates the field where a shared line is pasted.
 * @param {(line: string) => unknown} start
 */
function sharedLine(start) {
  const title = 'Play a shared game';
  const line = el('input', {
    'aria-label': 'Shared line',
    placeholder: 'Paste its line, or type: city hard --seed 316367',
    required: '',
    autocomplete: 'off',
    autocapitalize: 'off',
  });
  const form = el('form', { class: 'shared' }, line, el('button', {}, 'Play it'));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    start(line.value);
  });
  return el('section', { 'aria-label': title }, el('header', {}, el('h2', {}, title)), form);
}

/**
 * Creates the error screen that is shown when the menu can't be loaded.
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
  const element = el('div', { class: 'menu' }, masthead, el('main', {}, ...sections));
  installDrops(element, '');
  return {
    element,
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
 * Creates a section with the newest saves and a button that lists them all.
 * @param {string} title
 * @param {HTMLElement} list
 * @param {() => unknown} showAll
 */
function shelf(title, list, showAll) {
  const header = el('header', {}, el('h2', {}, title), button({}, showAll, 'All plays and saves'));
  return el('section', { 'aria-label': title }, header, list);
}

/** @param {string[]} problems */
function refusals(problems) {
  const title = 'Not loaded';
  const list = el('ul', { class: 'refusals card' }, ...problems.map((problem) => el('li', {}, problem)));
  const header = el('header', {}, el('h2', {}, title));
  return problems.length > 0 ? [el('section', { 'aria-label': title }, header, list)] : [];
}
