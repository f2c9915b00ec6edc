// One of Menagerie's .glb files in three.js. This is all that a game needs to take.

import { AnimationClip, AnimationMixer, LoopOnce, LoopRepeat } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** @import {AnimationAction} from 'three' */
/** @import {GLTF} from 'three/addons/loaders/GLTFLoader.js' */

/**
 * An animation's `extras`.
 * @typedef {{loop: boolean, speed: number, events: {time: number, name: string}[]}} About
 */

/** The nodes that show and place drawings. A drawing cannot fade: it would shrink. */
const CUT = /^(show_|bone_emote|bone_flourish)/;

export class Puppet {
  #mixer;
  /** @type {Map<string, {fades: AnimationAction, cuts: AnimationAction, about: About}>} */
  #moves = new Map();
  pose = '';
  #face = '';

  /** @param {string} url */
  static async load(url) {
    return new Puppet(await new GLTFLoader().loadAsync(url));
  }

  /** @param {GLTF} gltf */
  constructor({ scene, animations }) {
    this.object = scene;
    this.#mixer = new AnimationMixer(scene);
    scene.traverse((node) => {
      // Its bounds are those of the pose that it was first seen in.
      node.frustumCulled = false;
      if ('material' in node) Object.assign(Object(node.material), { forceSinglePass: true });
    });
    for (const { name, duration, tracks, userData } of animations) {
      const about = /** @type {About} */ (userData);
      const [fades, cuts] = [false, true].map((isCut) => {
        const action = this.#mixer.clipAction(new AnimationClip(name, duration, tracks.filter((track) => CUT.test(track.name) === isCut)));
        action.clampWhenFinished = true;
        return action.setLoop(about.loop ? LoopRepeat : LoopOnce, Infinity);
      });
      this.#moves.set(name, { fades, cuts, about });
    }
  }

  /** @param {string} name */
  #move(name) {
    const move = this.#moves.get(name);
    if (!move) throw new Error(`this creature has no animation ${name}`);
    return move;
  }

  /**
   * Fades the bones to a pose, and cuts to its drawings.
   * @param {string} pose
   */
  play(pose, fadeSeconds = 0.2) {
    const { fades, cuts } = this.#move(pose);
    const old = this.#moves.get(this.pose);
    old?.cuts.stop();
    cuts.reset().play();
    fades.reset().play();
    if (old && old.fades !== fades) fades.crossFadeFrom(old.fades, fadeSeconds);
    this.pose = pose;
  }

  /**
   * Plays an expression over whatever it is doing.
   * @param {string} expression
   */
  feel(expression) {
    const { cuts } = this.#move(`face_${expression}`);
    this.#moves.get(this.#face)?.cuts.stop();
    cuts.reset().play();
    this.#face = `face_${expression}`;
  }

  /** How fast to move it along its x for its feet to stay planted, in units a second. */
  get speed() {
    return [...this.#moves.values()].reduce((sum, { fades, about }) => sum + (fades.isRunning() ? about.speed * fades.getEffectiveWeight() : 0), 0);
  }

  /**
   * Moves time on, and gives the names of the events that came meanwhile.
   * @param {number} seconds
   */
  update(seconds) {
    const { cuts, about } = this.#move(this.pose);
    const before = cuts.time;
    this.#mixer.update(seconds);
    const now = cuts.time;
    return about.events.filter(({ time }) => (now < before ? time > before || time <= now : time > before && time <= now)).map(({ name }) => name);
  }
}
