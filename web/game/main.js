import * as Phaser from 'phaser';

import { Meadow } from './meadow.js';

export const game = new Phaser.Game({
  width: 1100,
  height: 700,
  backgroundColor: '#e6ecd0',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  input: { activePointers: 2 },
  banner: false,
  scene: Meadow,
});
