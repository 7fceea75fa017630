/** @import {Drawing, Panel, PanelActions, Spot} from '../protocol.js' */
import { el } from '../dom.js';
import * as board from '../panels/board.js';
import * as cards from '../panels/cards.js';
import * as chart from '../panels/chart.js';
import * as facts from '../panels/facts.js';
import * as map from '../panels/map.js';
import * as text from '../panels/text.js';

/** @typedef {{kind: string, card: HTMLElement, heading: HTMLElement, drawing: Promise<Drawing<Panel>>}} Slot */

const SPACIOUS = ['board', 'cards', 'scene', 'map'];

/**
 * @param {Panel['kind']} kind
 * @param {PanelActions} panelActions
 */
async function draw(kind, panelActions) {
  // three.js is most of the page's weight, and only a scene needs it.
  const painter = kind === 'scene' ? await import('../scene/scene.js') : { board, cards, chart, facts, map, text }[kind];
  return /** @type {Drawing<Panel>} */ (painter.create(panelActions));
}

/**
 * Lays out a view's panels. A board, a card table or a scene takes the middle of the page. A game without one is a text
 * game: the transcript takes the middle, with the first text panel below it.
 */
export class Layout {
  #panelActions;

  /** @type {Slot[]} */
  #slots = [];

  #stage = el('div', { class: 'play-stage' });
  #side = el('div', { class: 'play-side', tabindex: 0 });
  #longPress = el('p', { class: 'long-press', hidden: '' }, 'Long press or right click a square for its second action.');
  #present;

  /**
   * @param {PanelActions} panelActions
   * @param {HTMLElement} consolePane the transcript and the ways to answer
   * @param {HTMLElement} present the place in `consolePane` for a text game's text
   */
  constructor(panelActions, consolePane, present) {
    this.#panelActions = {
      ...panelActions,
      /** @type {PanelActions['readBoard']} */
      readBoard: async (request) => {
        const answer = await panelActions.readBoard(request);
        if (answer?.cells.flat().some(({ secondClick }) => secondClick)) {
          this.#longPress.hidden = false;
        }
        return answer;
      },
    };
    this.#present = present;
    this.element = el('main', { class: 'play-layout' }, this.#stage, this.#longPress, consolePane, this.#side);
  }

  /**
   * Settles when every panel is drawn.
   * @param {Panel[]} panels
   * @param {number} glideMillis
   */
  async update(panels, glideMillis) {
    if (panels.map(({ kind }) => kind).join() !== this.#slots.map(({ kind }) => kind).join() || panels.length === 0) {
      this.#arrange(panels);
    }
    await Promise.all(
      this.#slots.map(async (slot, index) => {
        const panel = /** @type {Panel} */ (panels[index]);
        slot.heading.textContent = panel.title;
        slot.heading.hidden = panel.title === '';
        const drawing = await slot.drawing;
        if (this.#slots.includes(slot)) {
          await drawing.update(panel, index, glideMillis);
        }
      }),
    );
  }

  /** @param {Spot} spot */
  async reveal(spot) {
    const drawing = await this.#slots.find(({ kind }) => kind === 'scene')?.drawing;
    drawing?.reveal?.(spot);
  }

  dispose() {
    this.#keep([]);
  }

  /** @param {Panel[]} panels */
  #arrange(panels) {
    this.#keep(
      panels.map(({ kind }, index) => {
        const slot = this.#slots[index];
        return slot?.kind === kind ? slot : this.#slot(kind);
      }),
    );
    const staged = this.#slots.find(({ kind }) => SPACIOUS.includes(kind));
    const isTextGame = !staged || staged.kind === 'map';
    const told = isTextGame ? this.#slots.find(({ kind }) => kind === 'text') : undefined;
    for (const slot of this.#slots) {
      const place = slot === staged ? this.#stage : slot === told ? this.#present : this.#side;
      const later = this.#slots.slice(this.#slots.indexOf(slot) + 1).find(({ card }) => card.parentNode === place);
      if (slot.card.parentNode !== place) {
        place.insertBefore(slot.card, later?.card ?? null);
      }
    }
    this.element.classList.toggle('text-game', isTextGame);
    this.element.classList.toggle('card-game', staged?.kind === 'cards');
  }

  /** @param {Slot[]} slots */
  #keep(slots) {
    for (const slot of this.#slots.filter((old) => !slots.includes(old))) {
      slot.card.remove();
      void slot.drawing.then((drawing) => drawing.dispose?.());
    }
    this.#slots = slots;
  }

  /**
   * @param {Panel['kind']} kind
   * @returns {Slot}
   */
  #slot(kind) {
    const heading = el('h2');
    const body = el('div', { class: 'play-drawing' });
    const card = el('section', { class: 'play-panel card', 'data-kind': kind }, heading, body);
    card.classList.toggle('spacious', SPACIOUS.includes(kind));
    const drawing = draw(kind, this.#panelActions).then((made) => {
      body.append(made.element);
      return made;
    });
    return { kind, card, heading, drawing };
  }
}
