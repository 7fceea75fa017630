// The scene panel: joins the store, the camera and the player's hand to whichever painter this browser can run.

import { el } from '../dom.js';
import { setText } from '../patch.js';
import { prefersStillness } from '../stillness.js';
import { Feed } from './feed.js';
import { stride } from './footprint.js';
import { frame } from './framing.js';
import { Hand } from './hand.js';
import { followKeys } from './keys.js';
import { Legend } from './legend.js';
import { overheadPainter } from './overhead.js';
import { followPointer } from './pointer.js';
import { describe, Preview } from './preview.js';
import { Rig } from './rig.js';
import { solidPainter } from './solid.js';
import { Store } from './store.js';
import { cameraButtons, Toolbar } from './toolbar.js';

/** @import {Drawing, SceneChanges, ScenePanel, Table} from '../protocol.js' */
/** @import {Watcher} from './store.js' */

/**
 * @typedef {object} Painter
 * @property {HTMLCanvasElement} canvas
 * @property {Watcher} watcher
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(rig: Rig, gridMetres: number) => void} paint
 * @property {() => void} dispose
 */

const BRIEF_GLIDE_MILLIS = 350;
const LEAST_GRID_PIXELS = 14;
const MOST_DENSITY = 2;

/**
 * @param {Table} table
 * @returns {Drawing<ScenePanel>}
 */
export function create(table) {
  /** @type {{panel: ScenePanel, index: number, glideMillis: number} | undefined} */
  let latest;
  let framed = false;
  let disposed = false;
  let nextPaint = 0;
  let paintedGrid = 0;

  const solid = solidPainter(repaint);
  const turns = solid !== null;
  const painter = solid ?? overheadPainter();
  const legend = new Legend(turns);
  const toolbar = new Toolbar();
  const preview = new Preview();
  const surface = el(
    'div',
    { class: 'scene-surface', tabindex: '0', role: 'application', 'aria-description': legend.keys },
    painter.canvas,
    preview.marks,
  );
  const notice = el('p', { class: 'scene-chip scene-notice', role: 'status' });
  const spoken = el('p', { class: 'visually-hidden', role: 'status' });
  const store = new Store(painter.watcher);
  const hand = new Hand((gesture) => table.useTool({ ...gesture, panel: latest?.index ?? 0 }), showHand);
  const sight = () => ({ ...rig.sight(), grain: rig.metresPerPixel, panel: latest?.index ?? 0 });
  const feed = new Feed(table, sight, receive);
  const rig = new Rig(surface, !turns, () => {
    repaint();
    if (framed) {
      feed.refreshSoon();
    }
  });
  const element = el(
    'div',
    { class: `scene ${turns ? 'scene-solid' : 'scene-overhead'}`, 'aria-busy': 'true' },
    toolbar.element,
    surface,
    el('div', { class: 'scene-foot' }, legend.element, preview.caption, notice),
    cameraButtons(rig, turns, home),
    spoken,
  );
  followPointer(surface, rig, store, hand);
  followKeys(surface, rig, store, hand, { home, moved: () => (spoken.textContent = describe(hand)) });
  const sizes = new ResizeObserver(fit);
  sizes.observe(surface);

  function home() {
    if (latest) {
      frame(rig, latest.panel.focus, store.things.values());
    }
  }

  /** Framing needs both a size and a panel, and either may come first. */
  function fit() {
    const { clientWidth: width, clientHeight: height } = surface;
    if (width * height === 0 || !latest) {
      return;
    }
    painter.resize(width, height, Math.min(MOST_DENSITY, devicePixelRatio));
    rig.resize(width, height);
    if (!framed) {
      framed = true;
      home();
    }
    // Resizing blanks a canvas, which would flash if it waited for the next frame.
    paint();
  }

  function gridMetres() {
    return hand.builds && hand.tool ? stride(hand.tool.snap, LEAST_GRID_PIXELS * rig.metresPerPixel) : 0;
  }

  function repaint() {
    if (framed && !disposed) {
      nextPaint ||= requestAnimationFrame(paint);
    }
  }

  function paint() {
    cancelAnimationFrame(nextPaint);
    nextPaint = 0;
    if (store.advance(prefersStillness() ? Infinity : performance.now())) {
      repaint();
    }
    paintedGrid = gridMetres();
    painter.paint(rig, paintedGrid);
    preview.show(rig, hand);
  }

  function showHand() {
    toolbar.show(hand);
    rig.allowDrag(!hand.builds);
    surface.classList.toggle('scene-building', hand.builds);
    preview.show(rig, hand);
    if (gridMetres() !== paintedGrid) {
      repaint();
    }
  }

  /** @param {SceneChanges} changes */
  function receive(changes) {
    setText(notice, changes.truncated ? 'Too much to show at once. Zoom in to see it all.' : '');
    if (changes.reset || changes.ids.length + changes.removed.length > 0) {
      store.apply(changes, latest?.glideMillis || BRIEF_GLIDE_MILLIS);
      legend.show(store.census);
      if (hand.aim?.thing && !store.things.has(hand.aim.thing.id)) {
        hand.point({ ...hand.aim, thing: undefined });
      }
      repaint();
    }
    if (element.hasAttribute('aria-busy')) {
      // Only now is the skyline known.
      home();
      element.removeAttribute('aria-busy');
    }
  }

  return {
    element,
    async update(panel, index, glideMillis) {
      latest = { panel, index, glideMillis };
      surface.setAttribute('aria-label', panel.title || 'Scene');
      hand.tools = panel.tools;
      if (!hand.tool) {
        hand.take(0);
      }
      if (!framed || panel.ground.width !== rig.ground.width || panel.ground.depth !== rig.ground.depth) {
        rig.ground = panel.ground;
        framed = false;
        fit();
      }
      showHand();
      if (framed) {
        await feed.refresh();
      }
    },
    dispose() {
      disposed = true;
      cancelAnimationFrame(nextPaint);
      sizes.disconnect();
      feed.stop();
      rig.dispose();
      painter.dispose();
    },
  };
}
