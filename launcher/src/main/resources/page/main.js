// The router. It shows a play if the URL has #play=ID, and otherwise the menu.

/** @import {Frame, Menu} from './protocol.js' */
import { watchClicks } from './clicks.js';
import { menuScreen, unreachableScreen } from './menu/menu.js';
import { PlayScreen } from './play/screen.js';
import { ask, messageOf } from './server.js';
import { dismiss, notify, showError, withBusyNotice } from './notices.js';

/** @typedef {{element: HTMLElement, enter: () => void, leave?: () => Promise<void>}} Screen */

/** @type {Screen | undefined} */
let screen;

/** Counts navigations, so that a late response to an earlier one is ignored. */
let latestNavigation = 0;

/** @param {string} id */
function addressOf(id) {
  return `#${new URLSearchParams({ play: id })}`;
}

const MENU_ADDRESS = location.pathname + location.search;

/** @param {Screen} next */
function show(next) {
  screen?.element.remove();
  screen = next;
  document.body.append(next.element);
  scrollTo(0, 0);
  next.enter();
}

/** @param {Frame} frame */
function showPlay(frame) {
  show(new PlayScreen(frame, { toMenu, renamed: (id) => history.replaceState(null, '', addressOf(id)) }));
}

function toMenu() {
  history.pushState(null, '', MENU_ADDRESS);
  void follow();
}

/**
 * Goes from the menu to a play. If it can't be opened, the menu stays as it is.
 * @param {Promise<Frame>} opening
 */
async function begin(opening) {
  const navigation = ++latestNavigation;
  dismiss();
  try {
    const frame = await withBusyNotice(opening);
    if (navigation === latestNavigation) {
      history.pushState(null, '', addressOf(frame.id));
      showPlay(frame);
    }
  } catch (error) {
    showError(error);
  }
}

async function follow() {
  const navigation = ++latestNavigation;
  const play = new URLSearchParams(location.hash.slice(1)).get('play');
  dismiss();
  await screen?.leave?.();
  try {
    /** @type {Frame | void} */
    const frame = play ? await withBusyNotice(ask('open', { play })).catch(showError) : undefined;
    /** @type {Menu | undefined} */
    const menu = frame ? undefined : await withBusyNotice(ask('menu'));
    if (navigation !== latestNavigation) {
      return;
    }
    if (frame) {
      showPlay(frame);
    } else if (menu) {
      history.replaceState(null, '', MENU_ADDRESS);
      show(menuScreen(menu, begin));
      if (menu.warnings.length > 0) {
        notify(menu.warnings.join(' '));
      }
    }
  } catch (error) {
    dismiss();
    show(unreachableScreen(messageOf(error), follow));
  }
}

watchClicks();
addEventListener('popstate', follow);
void follow();
