// In a page: plays a glb in three.js, and compares pictures.

import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const PAPER = '#e9e4d4';
const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
/** It shows what `examples/model_frames.rs` does. */
const camera = new THREE.OrthographicCamera(-1.5, 1.5, 2.5, -0.5, -1, 1);

/** A picture's pixels as they are, and on paper. */
export function pixelsOf(source) {
  const { width, height } = source;
  return [null, PAPER].map((ground) => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (ground) Object.assign(context, { fillStyle: ground }).fillRect(0, 0, width, height);
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  });
}

export async function picture(name) {
  return createImageBitmap(await (await fetch(name)).blob());
}

/** The share of two silhouettes that is in both, and the mean error of a channel over all that is in either. */
export function compare([a, aOnPaper], [b, bOnPaper]) {
  let [both, either, error] = [0, 0, 0];
  for (let at = 0; at < a.length; at += 4) {
    const count = (a[at + 3] > 127) + (b[at + 3] > 127);
    if (count === 0) continue;
    both += count - 1;
    either += 1;
    for (const channel of [0, 1, 2]) error += Math.abs(aOnPaper[at + channel] - bOnPaper[at + channel]);
  }
  return { overlap: both / either, error: error / either / 3 };
}

export async function open(name) {
  const { scene, animations } = await new GLTFLoader().loadAsync(name);
  const mixer = new THREE.AnimationMixer(scene);
  /** Draws some animations together, on a canvas that is good until the next time. */
  const draw = (names, seconds) => {
    mixer.stopAllAction();
    for (const each of names) mixer.clipAction(THREE.AnimationClip.findByName(animations, each)).play();
    mixer.setTime(seconds);
    renderer.setSize(3 * scene.userData.pixelsPerUnit, 3 * scene.userData.pixelsPerUnit, false);
    renderer.render(scene, camera);
    return renderer.domElement;
  };
  return { scene, animations, draw };
}
