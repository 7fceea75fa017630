// Paints a scene in three dimensions.

import { PCFSoftShadowMap, WebGLRenderer } from 'three';
import { Landscape } from './landscape.js';
import { Meshes } from './meshes.js';

/** @import {Painter} from './scene.js' */

/**
 * Returns null without WebGL. The context is asked for here because three.js would log its absence as an error.
 * @param {() => void} repaint
 * @returns {Painter | null}
 */
export function webglPainter(repaint) {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
  if (!context) {
    return null;
  }
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = PCFSoftShadowMap;
  const landscape = new Landscape();
  const meshes = new Meshes();
  landscape.scene.add(meshes.group);
  canvas.addEventListener('webglcontextrestored', repaint);
  return {
    canvas,
    watcher: meshes,
    resize(width, height, density) {
      renderer.setDrawingBufferSize(width, height, density);
    },
    paint(sceneCamera, gridMetres) {
      landscape.follow(sceneCamera, gridMetres);
      meshes.flush(2 * sceneCamera.metresPerPixel);
      renderer.render(landscape.scene, sceneCamera.camera);
    },
    dispose() {
      meshes.cleared();
      landscape.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
