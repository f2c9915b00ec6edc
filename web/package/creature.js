// A living creature for a game, which draws its triangles itself.

import { Life } from './life.js';
import { isRecord, textOf } from './options.js';

/** @import {Request} from './engine.js' */
/** @import * as Api from './types/index.js' */

/** @implements {Api.Creature} */
export class Creature {
  #life;
  /** @type {Api.Acting} */
  #acting;

  /**
   * @param {Request} request
   * @param {Api.Acting} [acting]
   */
  constructor(request, { pose, expression, view } = {}) {
    this.#life = new Life(request);
    this.#acting = { pose, expression, view };
  }

  /** @param {Api.Acting} changes */
  act(changes) {
    const acting = { ...this.#acting, ...changes };
    if (Object.entries(acting).every(([name, value]) => value === this.#acting[/** @type {keyof Api.Acting} */ (name)])) return;
    this.#life.order({ ...acting, act: true });
    this.#acting = acting;
  }

  /** @param {Api.Facing} side */
  face(side) {
    this.#life.order({ facing: textOf('side', side) });
  }

  /** @param {Api.Pose | Api.PoseFile} pose */
  play(pose) {
    return this.#life.order({ play: isRecord(pose) ? pose : textOf('pose', pose) }).value;
  }

  /** @param {Api.Emote} emote */
  emote(emote) {
    this.#life.order({ emote: textOf('emote', emote) });
  }

  /** @param {Api.Point | null} point */
  lookAt(point) {
    this.#life.engine.exports.look_at(this.#life.place, point?.x ?? NaN, point?.y ?? NaN, false);
  }

  /** @param {string | Api.Media | null} source */
  talk(source) {
    return this.#life.talk(/** @type {string | HTMLMediaElement | null} */ (source));
  }

  /** @param {number} seconds */
  advance(seconds) {
    return this.#life.advance(seconds);
  }

  triangles() {
    return this.#life.engine.triangles(this.#life.place);
  }
}
