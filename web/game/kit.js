// A Menagerie kit in Phaser: loading it, and a sprite that plays it.

import * as Phaser from 'phaser';

/** @typedef {{ name: string, from: number, to: number, loop: boolean, fps: number, speed: number }} Tag */
/** @typedef {{ events: string[], hitbox: { x: number, y: number, w: number, h: number }, mouth?: string }} Facts */

/**
 * @param {Phaser.Scene} scene
 * @param {string} key what the kit's files are named after
 * @param {string[]} sounds
 */
export function loadKit(scene, key, sounds) {
  scene.load.atlas(key, `${key}.png`, `${key}.atlas.json`);
  for (const sound of sounds) scene.load.audio(`${key}/${sound}`, `${key}.${sound}.wav`);
}

/** A creature. Its position is the point between its feet. */
export class KitSprite extends Phaser.GameObjects.Sprite {
  /** @type {Map<string, Tag>} */
  tags = new Map();

  /**
   * @param {Phaser.Scene} scene
   * @param {number} x
   * @param {number} y
   * @param {string} key
   */
  constructor(scene, x, y, key) {
    super(scene, x, y, key);
    scene.add.existing(this);
    this.key = key;
    const { meta } = /** @type {{ meta: { frameTags: Tag[] } }} */ (this.texture.customData);
    for (const tag of meta.frameTags) {
      const frames = scene.anims.generateFrameNames(key, { start: tag.from, end: tag.to });
      this.anims.create({ key: tag.name, frames, frameRate: tag.fps, repeat: tag.loop ? -1 : 0 });
      this.tags.set(tag.name, tag);
    }
    // Phaser has one event for an animation's first frame, and another for the rest.
    const announce = () => this.facts.events.forEach((event) => this.emit(event));
    this.on('animationstart', announce).on('animationupdate', announce);
  }

  /** What the atlas says of the frame that shows. */
  get facts() {
    return /** @type {Facts} */ (this.frame.customData);
  }

  /**
   * @param {string} sound
   * @param {number} volume
   */
  sounds(sound, volume = 0.7) {
    const key = `${this.key}/${sound}`;
    if (this.scene.cache.audio.exists(key) && !this.scene.sound.locked) this.scene.sound.play(key, { volume });
  }
}
