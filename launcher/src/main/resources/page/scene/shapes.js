// The geometry of each shape: one metre each way, with the middle of its base at the origin.

import {
  BoxGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  PlaneGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from 'three';

/** @import {BufferGeometry} from 'three' */
/** @import {Part} from '../protocol.js' */

/** @type {Record<Part['shape'], () => BufferGeometry>} */
export const SHAPES = {
  rectangle: () => new PlaneGeometry().rotateX(-Math.PI / 2),
  disc: () => new CircleGeometry(0.5, 24).rotateX(-Math.PI / 2),
  box: () => new BoxGeometry().translate(0, 0.5, 0),
  cylinder: () => new CylinderGeometry(0.5, 0.5, 1, 10).translate(0, 0.5, 0),
  cone: () => new ConeGeometry(0.5, 1, 10).translate(0, 0.5, 0),
  ball: () => new SphereGeometry(0.5, 12, 8).translate(0, 0.5, 0),
  roof: () => {
    const gable = new Shape([new Vector2(-0.5, 0), new Vector2(0.5, 0), new Vector2(0, 1)]);
    return new ExtrudeGeometry(gable, { depth: 1, bevelEnabled: false }).translate(0, 0, -0.5).rotateY(Math.PI / 2);
  },
};
