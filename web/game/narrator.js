// The keeper of the chicks, who speaks with his lips in time.

import { KitSprite } from './kit.js';

export const KEEPER = '18';
export const LINES = ['plea', 'thanks', 'sorry'];

/** @typedef {{ seconds: number, mouths: { start: number, end: number, mouth: string }[] }} Timings */

export class Narrator {
  /** @type {{ timings: Timings, expression: string, at: number } | undefined} */
  saying;

  /** @param {import('phaser').Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.portrait = new KitSprite(scene, 110, 700, KEEPER);
    this.words = scene.add.image(590, 655, LINES[0]);
    const card = scene.add.rectangle(550, 655, 1100, 90, 0xfaf6ea);
    this.panel = scene.add.container(0, 0, [card, this.words, this.portrait]).setDepth(2000);
  }

  /**
   * @param {string} line
   * @param {string} expression
   */
  say(line, expression) {
    this.saying = { timings: this.scene.cache.json.get(line), expression, at: 0 };
    this.words.setTexture(line);
    this.panel.setVisible(true);
    if (!this.scene.sound.locked) this.scene.sound.play(line);
  }

  /** @param {number} seconds */
  update(seconds) {
    if (!this.saying) return;
    const { timings, expression } = this.saying;
    const at = (this.saying.at += seconds);
    const mouth = timings.mouths.find(({ end }) => at < end)?.mouth ?? 'closed';
    const frames = this.portrait.anims.get(`${expression}_talk`).frames;
    const shape = frames.find(({ frame }) => /** @type {import('./kit.js').Facts} */ (frame.customData).mouth === mouth);
    if (shape) this.portrait.setFrame(shape.textureFrame);
    this.panel.setVisible(at < timings.seconds + 1);
  }
}
