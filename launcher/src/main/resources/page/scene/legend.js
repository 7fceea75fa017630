// The legend, which names the visible colours and explains the camera controls.

import { el } from '../dom.js';
import { mainColour } from './pieces.js';

/** @import {Model, ScenePanel} from '../protocol.js' */

const MAX_SWATCHES = 5;

export class Legend {
  #list = el('ul', {});
  /** @type {Model[]} */
  #shown = [];

  /** @param {boolean} canOrbit whether the camera can orbit */
  constructor(canOrbit) {
    const pointer = canOrbit
      ? 'Drag to pan, drag with the right button or two fingers to turn, and scroll or pinch to zoom.'
      : 'This browser has no WebGL, so the map is seen from above. Drag to pan, and scroll or pinch to zoom.';
    this.keys =
      'Arrows move the cursor. Enter clicks, or starts and ends a drag, and Escape drops it. ' +
      `${canOrbit ? 'Shift and an arrow turns, ' : ''}+ and − zoom, and Home resets the view.`;
    this.element = el(
      'details',
      { class: 'scene-chip scene-legend' },
      el('summary', {}, 'Legend'),
      this.#list,
      el('p', {}, pointer),
      el('p', {}, this.keys),
    );
  }

  /** @param {Map<Model, number>} modelCounts */
  show(modelCounts) {
    const models = [...modelCounts.keys()].filter((model) => modelCounts.get(model));
    if (models.length === this.#shown.length && models.every((model, index) => model === this.#shown[index])) {
      return;
    }
    this.#shown = models;
    const names = [...new Set(models.map((model) => model.name))].sort();
    this.#list.replaceChildren(
      ...names.map((name) => {
        const colours = new Set(models.filter((model) => model.name === name).map(({ parts }) => mainColour(parts)));
        return el('li', {}, name, ...[...colours].slice(0, MAX_SWATCHES).map(swatch));
      }),
    );
  }
}

/** The part of the legend that the game wants always in sight, such as an overlay's grades. */
export class PinnedLegend {
  element = el('p', { class: 'scene-chip scene-pinned', role: 'status' });
  #shown = '';

  /** @param {ScenePanel} panel */
  show({ legendTitle, legend }) {
    const wanted = JSON.stringify([legendTitle, legend]);
    if (wanted !== this.#shown) {
      this.#shown = wanted;
      const entries = legend.map(({ name, parts }) => el('span', {}, swatch(mainColour(parts)), ` ${name} `));
      this.element.replaceChildren(...(legend.length > 0 ? [el('strong', {}, `${legendTitle} `), ...entries] : []));
    }
  }
}

/** @param {string} colour */
function swatch(colour) {
  const patch = el('span', { class: 'scene-swatch' });
  patch.style.background = colour;
  return patch;
}
