// A few skinned glTF creatures, walking round a 3D scene as paper cut-outs.

import { Color, PerspectiveCamera, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

import { Puppet } from './puppet.js';
import { ground, standees } from './scenery.js';
import { Walker } from './walker.js';

/** @type {import('./walker.js').Role[]} */
const ROLES = [
  { file: 'hero', radius: 3.4, angle: 0.1, way: 1, gait: 'walk', turn: 'wave', feeling: 'happy' },
  { file: 'fox', radius: 2.1, angle: 4.5, way: -1, gait: 'walk', turn: 'dance', feeling: 'smug' },
  { file: 'dog', radius: 2.75, angle: 1, way: 1, gait: 'run', turn: 'wag', feeling: 'excited' },
  { file: 'robot', radius: 3.4, angle: 2.2, way: 1, gait: 'walk', turn: 'think', feeling: 'neutral' },
  { file: 'kitten', radius: 3.1, angle: 5.7, way: -1, gait: 'walk', turn: 'cheer', feeling: 'starry' },
];

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const status = /** @type {HTMLElement} */ (document.querySelector('p'));

async function build() {
  // The triangles have no smoothing of their own.
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  const cast = Promise.all(ROLES.map(async (role) => new Walker(await Puppet.load(`art/${role.file}.glb`), role)));
  const [walkers, drawings] = await Promise.all([cast, standees()]);
  const scene = Object.assign(new Scene(), { background: new Color('#e9e4d4') });
  scene.add(ground(), ...drawings, ...walkers.map(({ object }) => object));
  return { renderer, scene, walkers, drawings };
}

export const { renderer, scene, walkers, drawings } = await build().catch((error) => {
  status.textContent = `This cannot be shown: ${error.message ?? 'a picture is missing'}`;
  throw error;
});
status.textContent = 'Drag to look round, and tap a creature.';

export const camera = new PerspectiveCamera(30);
camera.position.set(0, 3.4, 10.8);
const controls = Object.assign(new OrbitControls(camera, canvas), { minDistance: 6, maxDistance: 20, minPolarAngle: 0.9, maxPolarAngle: 1.5, enablePan: false });
controls.target.set(0, 0.2, 0);
controls.update();

new ResizeObserver(() => {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  camera.aspect = canvas.clientWidth / canvas.clientHeight;
  camera.zoom = Math.min(1, camera.aspect / 1.3);
  camera.updateProjectionMatrix();
}).observe(canvas);

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const tap = new Vector2(offsetX, offsetY);
  /** @param {Walker} walker */
  const gap = ({ puppet }) => {
    const { x, y } = (puppet.object.getObjectByName('neck') ?? puppet.object).getWorldPosition(new Vector3()).project(camera);
    return tap.distanceTo(new Vector2(((1 + x) * canvas.clientWidth) / 2, ((1 - y) * canvas.clientHeight) / 2));
  };
  const [nearest] = [...walkers].sort((a, b) => gap(a) - gap(b));
  if (gap(nearest) < 0.12 * canvas.clientHeight) nearest.perform();
});

/** @param {number} seconds */
export function advance(seconds) {
  for (const walker of walkers) walker.update(seconds, camera);
  for (const drawing of drawings) drawing.rotation.y = Math.atan2(camera.position.x, camera.position.z);
}

let last = performance.now();
renderer.setAnimationLoop((now) => {
  advance(Math.max(0, Math.min((now - last) / 1000, 0.1)));
  last = now;
  renderer.render(scene, camera);
});
