// Someone who goes about the meadow, and can fight.

import * as Phaser from 'phaser';

import { KitSprite } from './kit.js';

const { Vector2 } = Phaser.Math;
export const FIELD = new Phaser.Geom.Rectangle(30, 110, 1040, 540);
/** How far away a blow is felt, in pixels. */
export const REACH = 105;

export class Walker extends KitSprite {
  heading = new Vector2(0, 1);
  /** How it was last pushed, in pixels a second. */
  shove = new Vector2();
  /** The seconds until it can move again, and until it can be hurt again. */
  busy = 0;
  grace = 0;
  health = 2;

  /** @param {string} pose */
  tagFor(pose) {
    const { x, y } = this.heading;
    const view = Math.abs(x) >= 0.9 * Math.abs(y) ? 'side' : y > 0 ? 'front' : 'back';
    return /** @type {import('./kit.js').Tag} */ (this.tags.get(`${pose}_${view}`) ?? this.tags.get(`${pose}_quarter`));
  }

  /** @param {string} pose */
  show(pose) {
    const { name, loop } = this.tagFor(pose);
    this.setFlipX(this.heading.x < 0 && !/front|back/.test(name)).play(name, loop);
  }

  /**
   * Goes some way at the speed that its feet were drawn for, or faster with the animation sped up to match.
   * @param {string} pose
   * @param {Phaser.Math.Vector2} way
   * @param {number} seconds
   * @param {number} [speed]
   */
  go(pose, way, seconds, speed) {
    this.heading = way.clone().normalize();
    this.show(pose);
    const own = this.tagFor(pose).speed;
    this.anims.timeScale = (speed ?? own) / own;
    this.moveBy(this.heading, (speed ?? own) * seconds);
  }

  /**
   * Does something on the spot, and nothing else for so many seconds.
   * @param {string} pose
   */
  act(pose, seconds = 0) {
    this.anims.timeScale = 1;
    this.busy = seconds;
    this.show(pose);
  }

  /**
   * @param {Phaser.Math.Vector2} way
   * @param {number} times
   */
  moveBy(way, times) {
    this.x = Phaser.Math.Clamp(this.x + way.x * times, FIELD.left, FIELD.right);
    this.y = Phaser.Math.Clamp(this.y + way.y * times, FIELD.top, FIELD.bottom);
    this.setDepth(this.y);
  }

  /** @param {{ x: number, y: number }} other */
  wayTo(other) {
    return new Vector2(other.x - this.x, other.y - this.y);
  }

  /**
   * Moves its clocks on, and says whether it is free to act.
   * @param {number} seconds
   */
  tick(seconds) {
    this.busy -= seconds;
    this.grace -= seconds;
    this.moveBy(this.shove.scale(0.002 ** seconds), seconds);
    return this.health > 0 && this.busy <= 0;
  }

  /**
   * Hurts another if that is in front of it, and near.
   * @param {Walker} other
   * @param {number} reach
   * @param {number} grace
   */
  strike(other, reach, grace) {
    const way = this.wayTo(other);
    if (other.health === 0 || other.grace > 0 || way.length() > reach || way.dot(this.heading) < -15) return;
    other.health -= 1;
    other.grace = grace;
    other.shove = way.setLength(330);
    this.sounds('hit');
    other.sounds(other.health > 0 ? 'hurt' : 'death');
    other.act(other.health > 0 ? 'hurt' : 'die', 0.45);
  }
}
