// The scene panel: joins the store, the camera and the tool in use to whichever painter this browser can run.

import { el } from '../dom.js';
import { setText } from '../patch.js';
import { prefersReducedMotion } from '../reduced-motion.js';
import { SceneFetcher } from './fetcher.js';
import { stride } from './footprint.js';
import { frame, reveal } from './framing.js';
import { ToolCaption } from './tool-caption.js';
import { ToolState } from './tool-state.js';
import { followKeys } from './keys.js';
import { Legend, PinnedLegend } from './legend.js';
import { canvasPainter } from './canvas-painter.js';
import { followPointer } from './pointer.js';
import { Preview } from './preview.js';
import { SceneCamera } from './camera.js';
import { webglPainter } from './webgl-painter.js';
import { Store } from './store.js';
import { cameraButtons, Toolbar } from './toolbar.js';

/** @import {Drawing, SceneChanges, ScenePanel, PanelActions} from '../protocol.js' */
/** @import {Watcher} from './store.js' */

/**
 * @typedef {object} Painter
 * @property {HTMLCanvasElement} canvas
 * @property {Watcher} watcher
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(sceneCamera: SceneCamera, gridMetres: number) => void} paint
 * @property {() => void} dispose
 */

const BRIEF_GLIDE_MILLIS = 350;
const MIN_GRID_PIXELS = 14;
const MAX_DENSITY = 2;
/** The foreground reaches this many times the camera's distance. */
const NEAR_REACH = 1.4;
const PIN_MILLIS = 4000;

/**
 * @param {PanelActions} panelActions
 * @returns {Drawing<ScenePanel>}
 */
export function create(panelActions) {
  /** @type {{panel: ScenePanel, index: number, glideMillis: number} | undefined} */
  let latest;
  let framed = false;
  let disposed = false;
  let nextPaint = 0;
  let paintedGrid = 0;
  let pinTimer = 0;

  const solid = webglPainter(repaint);
  const canOrbit = solid !== null;
  const painter = solid ?? canvasPainter();
  const legend = new Legend(canOrbit);
  const pinned = new PinnedLegend();
  const toolCaption = new ToolCaption(panelActions, () => {
    showPreview();
    if (surface.matches(':focus-visible')) {
      speak();
    }
  });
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
  const toolState = new ToolState(
    (gesture) => panelActions.useTool({ ...gesture, panel: latest?.index ?? 0 }),
    showToolState,
  );
  const fetcher = new SceneFetcher(panelActions, sight, receive);
  const sceneCamera = new SceneCamera(surface, !canOrbit, () => {
    repaint();
    if (framed) {
      fetcher.refreshSoon();
    }
  });
  const element = el(
    'div',
    { class: `scene ${canOrbit ? 'scene-solid' : 'scene-overhead'}`, 'aria-busy': 'true' },
    toolbar.element,
    surface,
    el('div', { class: 'scene-foot' }, legend.element, pinned.element, preview.caption, notice),
    cameraButtons(sceneCamera, canOrbit, home),
    spoken,
  );
  followPointer(surface, sceneCamera, store, toolState);
  followKeys(surface, sceneCamera, store, toolState, { home, moved: speak });
  const sizes = new ResizeObserver(fit);
  sizes.observe(surface);

  function sight() {
    const { x: nearX, y: nearY, width: nearWidth, depth: nearDepth } = sceneCamera.sight(NEAR_REACH);
    const near = { nearX, nearY, nearWidth, nearDepth };
    return { ...sceneCamera.sight(), ...near, grain: sceneCamera.metresPerPixel, panel: latest?.index ?? 0 };
  }

  function showPreview() {
    if (!disposed) {
      preview.show(sceneCamera, toolState, toolCaption.of(toolState, latest?.index ?? 0));
    }
  }

  function speak() {
    setText(spoken, preview.caption.textContent ?? '');
  }

  function home() {
    if (latest) {
      frame(sceneCamera, latest.panel.focus, store.things.values(), toolbar.bottom);
    }
  }

  /** Framing needs both a size and a panel, and either may come first. */
  function fit() {
    const { clientWidth: width, clientHeight: height } = surface;
    if (width * height === 0 || !latest) {
      return;
    }
    painter.resize(width, height, Math.min(MAX_DENSITY, devicePixelRatio));
    sceneCamera.resize(width, height);
    if (!framed) {
      framed = true;
      home();
    }
    // Resizing blanks a canvas, which would flash if it waited for the next frame.
    paint();
  }

  function gridMetres() {
    const { builds, tool } = toolState;
    return builds && tool ? stride(tool.snap, MIN_GRID_PIXELS * sceneCamera.metresPerPixel) : 0;
  }

  function repaint() {
    if (framed && !disposed) {
      nextPaint ||= requestAnimationFrame(paint);
    }
  }

  function paint() {
    cancelAnimationFrame(nextPaint);
    nextPaint = 0;
    if (store.advance(prefersReducedMotion() ? Infinity : performance.now())) {
      repaint();
    }
    paintedGrid = gridMetres();
    painter.paint(sceneCamera, paintedGrid);
    showPreview();
  }

  function showToolState() {
    toolbar.show(toolState);
    sceneCamera.allowDrag(!toolState.builds);
    surface.classList.toggle('scene-building', toolState.builds);
    showPreview();
    if (gridMetres() !== paintedGrid) {
      repaint();
    }
  }

  /** @param {SceneChanges} changes */
  function receive(changes) {
    setText(notice, changes.truncated ? 'Too much to show at once. Zoom in to see it all.' : '');
    if (changes.reset || changes.ids.length + changes.removed.length > 0) {
      store.apply(changes, latest?.glideMillis || BRIEF_GLIDE_MILLIS);
      legend.show(store.modelCounts);
      if (toolState.aim?.thing && !store.things.has(toolState.aim.thing.id)) {
        toolState.point({ ...toolState.aim, thing: undefined });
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
      pinned.show(panel);
      toolCaption.expire();
      toolState.tools = panel.tools;
      if (!toolState.tool) {
        toolState.take(0);
      }
      const { width, depth } = sceneCamera.ground;
      if (!framed || panel.ground.width !== width || panel.ground.depth !== depth) {
        sceneCamera.ground = panel.ground;
        framed = false;
        fit();
      }
      showToolState();
      if (framed) {
        await fetcher.refresh();
      }
    },
    reveal(spot) {
      reveal(sceneCamera, spot, toolbar.bottom);
      preview.spot = spot;
      showPreview();
      clearTimeout(pinTimer);
      pinTimer = window.setTimeout(() => {
        preview.spot = undefined;
        showPreview();
      }, PIN_MILLIS);
    },
    dispose() {
      disposed = true;
      cancelAnimationFrame(nextPaint);
      sizes.disconnect();
      fetcher.stop();
      sceneCamera.dispose();
      painter.dispose();
    },
  };
}
