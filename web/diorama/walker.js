// A cut-out that strolls round a ring, always flat to the camera, and stops now and then to do a turn.

import { Group, MathUtils, Vector3 } from 'three';

import { shadow } from './scenery.js';

/** @import {Camera} from 'three' */
/** @import {Puppet} from './puppet.js' */

/** @typedef {{file: string, radius: number, angle: number, way: number, gait: string, turn: string, feeling: string}} Role */

/** Every so many steps it stops, for so long. */
const STEPS = 22;
const PAUSE_SECONDS = 3;

export class Walker {
  object = new Group();
  #role;
  #angle;
  #steps;
  #pause = 0;

  /**
   * @param {Puppet} puppet
   * @param {Role} role
   */
  constructor(puppet, role) {
    this.puppet = puppet;
    this.#role = role;
    this.#angle = role.angle;
    this.#steps = 3 * role.angle;
    this.object.add(puppet.object, shadow(0.36));
    puppet.play(role.gait);
    puppet.update(role.angle);
  }

  perform() {
    this.#pause = PAUSE_SECONDS;
    this.#steps = 0;
    this.puppet.play(this.#role.turn);
  }

  /**
   * @param {number} seconds
   * @param {Camera} camera
   */
  update(seconds, camera) {
    const { puppet, object } = this;
    const { radius, way, gait, feeling } = this.#role;
    this.#steps += puppet.update(seconds).filter((event) => event === 'step').length;
    this.#pause -= seconds;
    if (this.#steps >= STEPS) this.perform();
    if (this.#pause <= 0 && puppet.pose !== gait) {
      puppet.play(gait);
      puppet.feel(feeling);
    }
    this.#angle += (way * puppet.speed * seconds) / radius;
    object.position.setFromCylindricalCoords(radius, this.#angle, 0);
    object.rotation.y = Math.atan2(camera.position.x, camera.position.z);
    // It is flipped over when it begins to cross the picture the other way.
    const heading = new Vector3().setFromCylindricalCoords(way, this.#angle + Math.PI / 2 - object.rotation.y, 0);
    puppet.object.scale.x = MathUtils.damp(puppet.object.scale.x, heading.x < 0 ? -1 : 1, 12, seconds);
  }
}
