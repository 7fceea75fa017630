// The background of every scene: the sky, sunlight, fog and ground.

import {
  BackSide,
  CanvasTexture,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RepeatWrapping,
  Scene,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { LOWEST_LAYER } from './meshes.js';
import { REACH } from './camera.js';
import { SHAPES } from './shapes.js';

/** @import {SceneCamera} from './camera.js' */

export const LAWN = '#98c46a';
export const HAZE = '#b4d7ee';

const TO_SUN = new Vector3(-0.5, 0.72, 0.6).normalize();
const SHADOW_PIXELS = 2048;

export class Landscape {
  scene = new Scene();
  #haze = new Fog(HAZE);
  #sun = new DirectionalLight(0xfff0d8, 2.3);
  #skyPicture = picture(paintSky);
  #gridPicture = picture(paintGrid);
  #sky = new Mesh(
    new SphereGeometry(1, 24, 16),
    new MeshBasicMaterial({ map: this.#skyPicture, side: BackSide, fog: false, depthWrite: false }),
  );
  #soil = new Mesh(SHAPES.box(), new MeshLambertMaterial({ color: 0x96704c, depthWrite: false }));
  #lawn = new Mesh(SHAPES.box(), new MeshLambertMaterial({ color: LAWN, depthWrite: false }));
  #grid = new Mesh(
    SHAPES.rectangle(),
    new MeshBasicMaterial({ map: this.#gridPicture, transparent: true, opacity: 0.28, depthWrite: false }),
  );

  constructor() {
    [this.#lawn, this.#soil, this.#sky].forEach((mesh, below) => {
      mesh.renderOrder = LOWEST_LAYER - 1 - below;
    });
    this.#lawn.receiveShadow = true;
    this.#gridPicture.wrapS = this.#gridPicture.wrapT = RepeatWrapping;
    this.#gridPicture.flipY = false;
    this.#gridPicture.anisotropy = 8;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS);
    this.scene.fog = this.#haze;
    this.scene.add(new HemisphereLight(0xe4edff, 0xe0d2b4, 1.75), this.#sun, this.#sun.target);
    this.scene.add(this.#sky, this.#soil, this.#lawn, this.#grid);
  }

  /**
   * @param {SceneCamera} sceneCamera
   * @param {number} gridMetres 0 for no grid
   */
  follow(sceneCamera, gridMetres) {
    const { camera, distance } = sceneCamera;
    const { x, y, width, depth } = sceneCamera.ground;
    this.#haze.near = 1.3 * distance;
    this.#haze.far = REACH * distance;
    this.#sky.position.copy(camera.position);
    this.#sky.scale.setScalar(REACH * distance);
    const thickness = Math.min(8, Math.min(width, depth) / 16);
    [this.#grid, this.#lawn, this.#soil].forEach((mesh, below) => {
      const down = thickness * (below / 2) ** 2;
      mesh.position.set(x + width / 2, -down, y + depth / 2);
      mesh.scale.set(width, down || 1, depth);
    });
    this.#grid.visible = gridMetres > 0;
    if (gridMetres > 0) {
      // A picture starts at the south edge, and the lines must count from the north one.
      this.#gridPicture.repeat.set(width / gridMetres, depth / gridMetres);
      this.#gridPicture.offset.set(0, -depth / gridMetres);
    }
    this.#aimSun(sceneCamera);
  }

  dispose() {
    this.#sun.dispose();
    this.#skyPicture.dispose();
    this.#gridPicture.dispose();
    for (const mesh of [this.#sky, this.#soil, this.#lawn, this.#grid]) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }

  /**
   * Fits the shadow map to the visible area. It moves by whole pixels of its own, or shadows' edges would crawl.
   * @param {SceneCamera} sceneCamera
   */
  #aimSun({ camera, distance, target }) {
    const { shadow } = this.#sun;
    const half = 1.25 ** Math.ceil(Math.log(0.62 * distance * Math.max(1.2, camera.aspect)) / Math.log(1.25));
    const pixel = (2 * half) / SHADOW_PIXELS;
    const across = new Vector3(0, 1, 0).cross(TO_SUN).normalize();
    const middle = this.#sun.target.position.copy(target);
    for (const axis of [across, TO_SUN.clone().cross(across)]) {
      middle.addScaledVector(axis, -(middle.dot(axis) % pixel));
    }
    const away = 2 * half + 500;
    this.#sun.position.copy(middle).addScaledVector(TO_SUN, away);
    Object.assign(shadow.camera, { left: -half, right: half, top: half, bottom: -half, far: away + 2 * half });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = 1.5 * pixel;
  }
}

const PICTURE_PIXELS = 128;

/** @param {(pen: CanvasRenderingContext2D) => void} paint */
function picture(paint) {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = PICTURE_PIXELS;
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** @param {CanvasRenderingContext2D} pen */
function paintSky(pen) {
  const blue = pen.createLinearGradient(0, 0, 0, PICTURE_PIXELS);
  blue.addColorStop(0, '#3f86cf');
  blue.addColorStop(0.4, '#79b2e4');
  blue.addColorStop(0.5, HAZE);
  blue.addColorStop(0.58, HAZE);
  blue.addColorStop(0.8, '#f3eedf');
  pen.fillStyle = blue;
  pen.fillRect(0, 0, PICTURE_PIXELS, PICTURE_PIXELS);
}

/** @param {CanvasRenderingContext2D} pen */
function paintGrid(pen) {
  pen.strokeStyle = '#1d3a1f';
  pen.lineWidth = 4;
  pen.strokeRect(0, 0, PICTURE_PIXELS, PICTURE_PIXELS);
}
