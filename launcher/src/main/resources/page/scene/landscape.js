// What every scene stands in: sky, sun, haze, the ground and the country around it.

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
import { REACH } from './rig.js';
import { SHAPES } from './shapes.js';

/** @import {Rig} from './rig.js' */

export const LAWN = '#a3c475';
export const COUNTRY = '#86ab69';

const HAZE = '#e3edf0';
const TO_SUN = new Vector3(-0.62, 0.74, 0.42).normalize();
const SHADOW_PIXELS = 2048;

export class Landscape {
  scene = new Scene();
  #haze = new Fog(HAZE);
  #sun = new DirectionalLight(0xfff0d8, 2.5);
  #skyPicture = picture(paintSky);
  #gridPicture = picture(paintGrid);
  #sky = new Mesh(
    new SphereGeometry(1, 24, 16),
    new MeshBasicMaterial({ map: this.#skyPicture, side: BackSide, fog: false, depthWrite: false }),
  );
  #country = new Mesh(SHAPES.disc(), new MeshLambertMaterial({ color: COUNTRY, depthWrite: false }));
  #lawn = new Mesh(SHAPES.rectangle(), new MeshLambertMaterial({ color: LAWN, depthWrite: false }));
  #grid = new Mesh(
    SHAPES.rectangle(),
    new MeshBasicMaterial({ map: this.#gridPicture, transparent: true, opacity: 0.3, depthWrite: false }),
  );

  constructor() {
    [this.#lawn, this.#country, this.#sky].forEach((mesh, below) => {
      mesh.renderOrder = LOWEST_LAYER - 1 - below;
      mesh.receiveShadow = true;
    });
    this.#gridPicture.wrapS = this.#gridPicture.wrapT = RepeatWrapping;
    this.#gridPicture.flipY = false;
    this.#gridPicture.anisotropy = 8;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.set(SHADOW_PIXELS, SHADOW_PIXELS);
    this.#sun.shadow.radius = 2;
    this.scene.fog = this.#haze;
    this.scene.add(new HemisphereLight(0xdbe8ff, 0xb9ae8e, 1.55), this.#sun, this.#sun.target);
    this.scene.add(this.#sky, this.#country, this.#lawn, this.#grid);
  }

  /**
   * @param {Rig} rig
   * @param {number} gridMetres 0 for no grid
   */
  follow(rig, gridMetres) {
    const { camera, distance, target } = rig;
    const { x, y, width, depth } = rig.ground;
    this.#haze.near = 1.3 * distance;
    this.#haze.far = REACH * distance;
    this.#sky.position.copy(camera.position);
    this.#sky.scale.setScalar(REACH * distance);
    this.#country.position.copy(target);
    this.#country.scale.setScalar(4 * REACH * distance);
    for (const mesh of [this.#lawn, this.#grid]) {
      mesh.position.set(x + width / 2, 0, y + depth / 2);
      mesh.scale.set(width, 1, depth);
    }
    this.#grid.visible = gridMetres > 0;
    if (gridMetres > 0) {
      // A picture starts at the south edge, and the lines must count from the north one.
      this.#gridPicture.repeat.set(width / gridMetres, depth / gridMetres);
      this.#gridPicture.offset.set(0, -depth / gridMetres);
    }
    this.#aimSun(rig);
  }

  dispose() {
    this.#sun.dispose();
    this.#skyPicture.dispose();
    this.#gridPicture.dispose();
    for (const mesh of [this.#sky, this.#country, this.#lawn, this.#grid]) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }

  /**
   * Spends the shadow map on what is in sight. It moves by whole pixels of its own, or shadows' edges would crawl.
   * @param {Rig} rig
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
  const blue = pen.createLinearGradient(0, 0, 0, PICTURE_PIXELS / 2);
  blue.addColorStop(0, '#5b9bd8');
  blue.addColorStop(0.85, '#9cc8ec');
  blue.addColorStop(1, HAZE);
  pen.fillStyle = blue;
  pen.fillRect(0, 0, PICTURE_PIXELS, PICTURE_PIXELS);
}

/** @param {CanvasRenderingContext2D} pen */
function paintGrid(pen) {
  pen.strokeStyle = '#1d3a1f';
  pen.lineWidth = 4;
  pen.strokeRect(0, 0, PICTURE_PIXELS, PICTURE_PIXELS);
}
