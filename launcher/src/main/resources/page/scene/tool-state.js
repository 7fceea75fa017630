// The tool in use and the gesture under way, whether a pointer or the keyboard makes it.

import { covered } from './footprint.js';

/** @import {ToolUse, Tool} from '../protocol.js' */
/** @import {Point} from './footprint.js' */
/** @import {Thing} from './store.js' */

/** @typedef {Point & {z?: number, thing?: Thing}} Aim a point of the ground, the thing pointed at over it, and how high */

export class ToolState {
  /** @type {Tool[]} */
  tools = [];
  index = 0;
  /** @type {Aim | null} where the gesture started */
  start = null;
  /** @type {Aim | null} */
  aim = null;
  #use;
  #changed;

  /**
   * @param {(gesture: Omit<ToolUse, 'panel'>) => void} use
   * @param {() => void} changed
   */
  constructor(use, changed) {
    this.#use = use;
    this.#changed = changed;
  }

  /** @returns {Tool | undefined} */
  get tool() {
    return this.tools[this.index];
  }

  /** Whether a drag belongs to the tool. The first tool only inspects, and leaves drags to the camera. */
  get builds() {
    return this.index > 0;
  }

  /** The ground that the tool would cover now, unless it is just pointing at a thing. */
  get footprint() {
    const { tool, start, aim } = this;
    if (!tool || !aim || (tool.needsInstance && (!start || tool.gesture === 'click'))) {
      return null;
    }
    return covered(tool, start ?? aim, aim);
  }

  /** The thing that the tool would act on now. */
  get subject() {
    if (this.tool?.needsInstance) {
      return (this.start ?? this.aim)?.thing;
    }
    return this.tool?.aimsAtThings && this.aim?.thing?.height ? this.aim.thing : undefined;
  }

  /** @param {number} index */
  take(index) {
    this.index = index;
    this.drop();
  }

  /** @param {Aim | null} aim */
  point(aim) {
    this.aim = aim;
    this.#changed();
  }

  press() {
    this.start = this.tool?.needsInstance && !this.aim?.thing ? null : this.aim;
    this.#changed();
  }

  release() {
    const { tool, start, aim } = this;
    if (tool && start && aim) {
      this.#use({ tool: this.index, x1: start.x, y1: start.y, x2: aim.x, y2: aim.y, instance: start.thing?.id ?? '' });
    }
    this.drop();
  }

  drop() {
    this.start = null;
    this.#changed();
  }
}
