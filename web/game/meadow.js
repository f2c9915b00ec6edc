// The scene: it loads everything, and plays one round after another.

import * as Phaser from 'phaser';

import { loadKit } from './kit.js';
import { KEEPER, LINES } from './narrator.js';
import { CHICKS, FOES, HERO, Round } from './round.js';

export class Meadow extends Phaser.Scene {
  preload() {
    if (this.round) return;
    this.load.setPath('art');
    loadKit(this, HERO, ['step1', 'step2', 'swing', 'hit', 'hurt', 'death', 'pickup']);
    for (const foe of FOES) loadKit(this, foe, ['hit', 'hurt', 'death']);
    for (const key of [...CHICKS, KEEPER]) loadKit(this, key, ['greeting']);
    for (const name of ['house', 'tree', 'flower', 'grass', 'heart', 'keys', ...LINES]) this.load.image(name, `${name}.png`);
    for (const line of LINES) this.load.audio(line, `${line}.wav`).json(line, `${line}.json`);
  }

  /** @param {{ wins?: number }} record */
  create({ wins = 0 }) {
    this.round = new Round(this, wins);
  }

  /**
   * @param {number} _
   * @param {number} milliseconds
   */
  update(_, milliseconds) {
    this.round?.update(Math.min(milliseconds, 100) / 1000);
  }
}
