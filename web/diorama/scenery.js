// A meadow of coloured card, with crayon drawings stood on it.

import { CanvasTexture, CircleGeometry, Group, ImageLoader, Mesh, MeshBasicMaterial, PlaneGeometry, RingGeometry, SRGBColorSpace } from 'three';

/** @import {BufferGeometry} from 'three' */

/** @type {[name: string, paper: string, size: number, radius: number, angles: number[]][]} */
const DRAWINGS = [
  ['house', '#f6e7c8', 2.2, 0, [0]],
  ['tree', '#b9d193', 2, 4.5, [1.5, 2.1, 2.75, 3.5, 4.2, 4.75]],
  ['flower', '#f9e9e6', 0.45, 1.3, [0.5, 1.6, 4.6, 5.6]],
  ['flower', '#f9e9e6', 0.45, 4.2, [0.1, 0.7, 1.15, 3.1, 5.15, 5.7]],
  ['grass', '#dde6bd', 0.45, 4.5, [0.35, 0.95, 2.4, 3.9, 5.4, 6]],
];

/**
 * Something that lies on the floor. They are painted in their `order`, and before all that stands.
 * @param {BufferGeometry} shape
 * @param {string} color
 * @param {number} order
 */
function lying(shape, color, order, opacity = 1) {
  const mesh = new Mesh(shape.rotateX(-Math.PI / 2), new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false }));
  return Object.assign(mesh, { renderOrder: order - 10 });
}

/** @param {number} radius */
export function shadow(radius) {
  return lying(new CircleGeometry(radius, 24).scale(1, 0.6, 1), '#2b2724', 3, 0.14);
}

export function ground() {
  return new Group().add(lying(new CircleGeometry(5.1, 48), '#cfd9a8', 0), lying(new RingGeometry(1.75, 3.75, 48), '#e6d9b4', 1));
}

/**
 * A drawing on a piece of paper that is cut close round it.
 * @param {HTMLImageElement} drawing
 * @param {string} paper
 */
function cutOut(drawing, paper) {
  const { width, height } = drawing;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  context.drawImage(drawing, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  const margin = 0.008 * width;
  Object.assign(context, { fillStyle: paper, globalCompositeOperation: 'destination-over' });
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width).map((pixel) => pixel >>> 31);
    const [left, right] = [row.indexOf(1), row.lastIndexOf(1)];
    if (left >= 0) context.fillRect(left - margin, y - margin, right - left + 2 * margin, 2 * margin);
  }
  return canvas;
}

/** The drawings, each of which turns about its foot. */
export async function standees() {
  const stood = DRAWINGS.map(async ([name, paper, size, radius, angles]) => {
    const drawing = await new ImageLoader().loadAsync(`art/${name}.png`);
    const map = Object.assign(new CanvasTexture(cutOut(drawing, paper)), { colorSpace: SRGBColorSpace });
    const card = new PlaneGeometry(size, size).translate(0, 0.3 * size, 0);
    return angles.map((angle) => {
      const mesh = new Mesh(card, new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
      mesh.position.setFromCylindricalCoords(radius, angle, 0);
      return mesh;
    });
  });
  return (await Promise.all(stood)).flat();
}
