/** @import {Binding, BoardWindow, Frame, Menu, PanelActions} from '../protocol.js' */
import { currentPress } from '../clicks.js';
import { closeDialogs } from '../dialog.js';
import { el } from '../dom.js';
import { keyName } from '../keyboard.js';
import { ask } from '../server.js';
import { currentNotice, dismiss, showError, notify } from '../notices.js';
import { ClickGuard } from './click-guard.js';
import { PlayHeader } from './header.js';
import { Choices } from './choices.js';
import { ClockButtons } from './clock.js';
import { CommandLine } from './command-line.js';
import { Connection } from './connection.js';
import { helpDialog, loadDialog, restartDialog, saveDialog } from './dialogs.js';
import { Ending } from './ending.js';
import { Layout } from './layout.js';
import { Transcript } from './transcript.js';

const STALE = 'The game has changed, perhaps in another tab, so your command was not sent. This is its current state.';

/** One play on the page. It passes what the player does to the server, and each frame to its parts. */
export class PlayScreen {
  #frame;
  #address;
  #connection;
  #clickGuard;
  #bar;
  #ending;
  #layout;
  #listening = new AbortController();
  #transcript = new Transcript();
  #choices = new Choices((line) => this.#sendClicked('choice', line));
  #commandLine = new CommandLine(async (line) => {
    const frame = await this.#send(line);
    return frame !== null && !frame.stale;
  });
  #clock = new ClockButtons((running, speed) => this.#change('clock', { running, speed }));
  #thinking = el('p', { class: 'thinking' });
  #tickTimer = 0;

  /** A live region that announces changed text panels to screen readers. */
  #announcer = el('div', { class: 'visually-hidden', role: 'status' });

  /**
   * @param {Frame} frame
   * @param {{toMenu: () => void, renamed: (id: string) => void}} address
   */
  constructor(frame, address) {
    this.#frame = frame;
    this.#address = address;
    this.#connection = new Connection(frame);
    this.#clickGuard = new ClickGuard(frame);
    const actions = {
      toMenu: address.toMenu,
      undo: () => this.#send('undo'),
      redo: () => this.#send('redo'),
      restart: () => this.#withClockPaused(() => restartDialog(() => this.#send('restart'))),
      save: () => this.#withClockPaused(() => saveDialog((name) => this.#save(name))),
      load: () => this.#withSaves((menu) => loadDialog(menu, (name) => this.#send(`load ${name}`))),
      help: () => this.#help(),
    };
    this.#bar = new PlayHeader(actions, this.#clock.element);
    this.#ending = new Ending((line) => this.#sendClicked('choice', line));
    const present = el('div', { class: 'play-present', tabindex: 0 });
    const parts = [this.#ending, this.#choices, this.#commandLine];
    const answers = el('div', { class: 'answers' }, this.#thinking, ...parts.map(({ element }) => element));
    const consolePane = el('div', { class: 'play-console card' }, this.#transcript.element, present, answers);
    this.#layout = new Layout(this.#panelActions(), consolePane, present);
    this.element = el('div', { class: 'play' }, this.#bar.element, this.#layout.element, this.#announcer);
  }

  enter() {
    addEventListener('keydown', (event) => this.#press(event), { signal: this.#listening.signal });
    this.element.addEventListener('pointerdown', () => this.#clickGuard.pointerDown(), { capture: true });
    this.#address.renamed(this.#frame.id);
    void this.#show(this.#frame);
  }

  leave() {
    closeDialogs();
    this.#listening.abort();
    clearTimeout(this.#tickTimer);
    this.#transcript.dispose();
    this.#layout.dispose();
    this.element.hidden = true;
    return this.#connection.close();
  }

  /** @returns {PanelActions} */
  #panelActions() {
    return {
      send: (line) => void this.#sendClicked('panel', line),
      keyLine: (name) => this.#frame.keys.all.find(({ key, action }) => key === name && action === 'game_line')?.text,
      useTool: (gesture) => {
        if (!currentPress()?.isStray) {
          void this.#command('tool', gesture);
        }
      },
      readBoard: async (request) => {
        /** @type {BoardWindow | null} */
        const cells = await this.#connection.read('board', request);
        this.#transcript.illustrate(cells);
        return cells;
      },
      readCardPictures: (request) => this.#connection.read('card-pictures', request),
      readScene: (request) => this.#connection.read('scene', request),
      readToolCaption: (request) => this.#connection.read('tool-caption', request),
    };
  }

  /** @param {string} line */
  #send(line) {
    return this.#command('send', { line });
  }

  /**
   * @param {import('./click-guard.js').Source} source
   * @param {string} line
   */
  #sendClicked(source, line) {
    return this.#command('send', { line }, this.#clickGuard.take(source, line));
  }

  /**
   * @param {'send' | 'tool'} route
   * @param {object} body
   * @param {(latest: Frame) => boolean} [isWanted]
   */
  async #command(route, body, isWanted) {
    const frame = await this.#connection.change(route, body, isWanted);
    if (frame?.quit) {
      this.#address.toMenu();
    } else if (frame) {
      if (frame.stale) {
        notify(STALE);
      } else {
        dismiss();
      }
      this.#announce(frame);
      void this.#show(frame);
    }
    return frame;
  }

  /**
   * @param {'tick' | 'clock'} route
   * @param {object} body
   */
  async #change(route, body) {
    const frame = await this.#connection.change(route, body);
    if (frame) {
      await this.#show(frame);
    }
  }

  /**
   * Draws a frame, and only then waits for the next tick, so that a game never runs ahead of the page.
   * @param {Frame} frame
   */
  async #show(frame) {
    const arrived = performance.now();
    clearTimeout(this.#tickTimer);
    if (frame.id !== this.#frame.id) {
      this.#address.renamed(frame.id);
    }
    this.#frame = frame;
    if (frame.curtain) {
      this.#commandLine.forget();
      this.#announcer.textContent = '';
    }
    this.#thinking.textContent = frame.computerToMove ? `${frame.computerToMove} is thinking…` : '';
    this.#bar.update(frame);
    this.#clock.update(frame);
    const drawn = this.#layout.update(frame.panels, frame.clock?.running ? frame.clock.beatMillis : 0);
    this.#choices.update(frame.ending ? [] : frame.choices);
    const wasOver = !this.#ending.element.hidden;
    this.#ending.update(frame);
    this.#transcript.update(frame);
    if (frame.status === 'playing' && (wasOver || (frame.whole && !frame.stale))) {
      this.#takeFocus();
    }
    this.#clickGuard.shown('choice', frame);
    await drawn;
    if (frame.spot) {
      await this.#layout.reveal(frame.spot);
    }
    if (frame === this.#frame) {
      this.#clickGuard.shown('panel', frame);
    }
    if (frame === this.#frame && frame.advanceInMillis !== undefined) {
      this.#tickTimer = setTimeout(() => this.#change('tick', {}), arrived + frame.advanceInMillis - performance.now());
    }
  }

  /** A game that uses single keys must not start in a text field. On a phone, that would also open the keyboard. */
  #takeFocus() {
    if (!this.#frame.keys.replacesTyping && matchMedia('(pointer: fine) and (min-width: 860px)').matches) {
      this.#commandLine.focus();
    } else {
      this.#bar.focus();
    }
  }

  /** @param {Frame} next */
  #announce(next) {
    /** @param {Frame} frame */
    const texts = (frame) =>
      frame.panels.flatMap((panel) => (panel.kind === 'text' ? [`${panel.title}\n${panel.text}`] : []));
    const before = texts(this.#frame);
    this.#announcer.textContent = texts(next)
      .filter((text) => !before.includes(text))
      .join('\n');
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const name = keyName(event);
    if (name === undefined) {
      return;
    }
    const { all, replacesTyping } = this.#frame.keys;
    const binding = all.find(({ key }) => key === name) ?? all.find(({ key }) => key === name.toLowerCase());
    // Space presses the button that has the focus, unless the game itself wants it.
    if (binding && !(binding.action === 'toggle_clock' && event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      // A held key must not queue moves that go on after it is let go.
      if (!(event.repeat && this.#connection.isBusy)) {
        this.#act(binding);
      }
    } else if (!replacesTyping && /^[\p{L}\p{N}]$/u.test(name)) {
      // In a text game, typing goes to the command line wherever the focus is.
      this.#commandLine.focus();
    }
  }

  /** @param {Binding} binding */
  #act({ action, text }) {
    if (action === 'toggle_clock') {
      this.#clock.toggle();
    } else if (action === 'next_speed') {
      this.#clock.nextSpeed();
    } else if (action === 'type_command') {
      this.#commandLine.focus();
    } else if (action === 'host_line' && text === 'help') {
      void this.#help();
    } else {
      void this.#send(text);
    }
  }

  /** @param {() => void} open */
  #withClockPaused(open) {
    this.#clock.pause();
    closeDialogs();
    if (!this.#listening.signal.aborted) {
      open();
    }
  }

  /** @param {(menu: Menu) => void} open */
  #withSaves(open) {
    return ask('menu').then((menu) => this.#withClockPaused(() => open(menu)), showError);
  }

  /**
   * Returns why the game was not saved, or nothing.
   * @param {string} name
   */
  async #save(name) {
    const frame = await this.#send(`save ${name}`);
    if (!frame || frame.stale) {
      // The dialog covers the notice, so the message is moved into the dialog.
      const reason = currentNotice();
      dismiss();
      return `Nothing was saved. ${reason}`;
    }
    const said = frame.entries.at(-1)?.messages.map(({ text }) => text) ?? [];
    return frame.ok ? '' : said.join(' ') || 'Nothing was saved.';
  }

  async #help() {
    const request = () => this.#connection.change('send', { line: 'help' });
    let frame = await request();
    if (frame?.stale) {
      void this.#show(frame);
      frame = await request();
    }
    if (frame) {
      const { entries, keyHelp } = frame;
      this.#withClockPaused(() => helpDialog(entries.at(-1)?.messages ?? [], keyHelp));
    }
  }
}
