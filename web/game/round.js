// A round: six chicks have strayed among the monsters, and follow whoever finds them, two at a time.

import * as Phaser from 'phaser';

import { Narrator } from './narrator.js';
import { FIELD, REACH, Walker } from './walker.js';

const { Vector2 } = Phaser.Math;
export const HERO = '14';
export const FOES = ['9', '17', '20'];
export const CHICKS = ['1', '2'];
const HOME = { x: 130, y: 200 };
const STRAYS = [[520, 150], [1020, 170], [760, 380], [1000, 590], [560, 580], [110, 560]];
const LAIRS = [[700, 200], [950, 420], [420, 520], [800, 560], [600, 380], [1000, 220]];
const MOST_FOLLOWERS = 2;
const REVIVAL_SECONDS = 9;

class Chick extends Walker {
  /** @type {'lost' | 'found' | 'home'} */
  plight = 'lost';
}

export class Round {
  /** @type {'playing' | 'won' | 'lost'} */
  outcome = 'playing';
  /** The seconds since it ended. */
  afterward = 0;
  wantsToSwing = false;
  dice = new Phaser.Math.RandomDataGenerator(['meadow']);

  /**
   * @param {Phaser.Scene} scene
   * @param {number} wins each brings another foe
   */
  constructor(scene, wins) {
    this.wins = wins;
    this.scene = scene;
    this.plant();
    const hero = new Walker(scene, HOME.x + 130, HOME.y + 60, HERO);
    hero.health = 3;
    this.hero = hero;
    this.hearts = [0, 1, 2].map((index) => scene.add.image(970 + 45 * index, 36, 'heart').setDepth(2000));
    this.foes = LAIRS.slice(0, 3 + wins).map(([x, y], index) => new Walker(scene, x, y, FOES[index % 3]));
    this.chicks = STRAYS.map(([x, y], index) => new Chick(scene, x, y, CHICKS[index % 2]));
    hero.on('step', () => hero.sounds(this.dice.pick(['step1', 'step2']), 0.3));
    hero.on('hit', () => this.foes.forEach((foe) => hero.strike(foe, REACH, 0.2)));
    for (const foe of this.foes) foe.on('hit', () => this.outcome === 'playing' && foe.strike(hero, 0.75 * REACH, 1.5));

    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (scene.input.keyboard);
    this.arrows = keyboard.createCursorKeys();
    const swing = () => (this.wantsToSwing = true);
    keyboard.on('keydown-SPACE', swing);
    scene.input.on('pointerdown', () => scene.input.pointer2.isDown && swing());
    this.narrator = new Narrator(scene);
    this.narrator.say('plea', 'worried');
  }

  plant() {
    const { add } = this.scene;
    for (let index = 0; index < 34; index++) {
      add.image(this.dice.between(20, 1080), this.dice.between(90, 690), index % 3 ? 'grass' : 'flower').setAlpha(0.55);
    }
    for (const x of [300, 430, 640, 830]) add.image(x, this.dice.between(45, 65), 'tree');
    add.image(HOME.x, HOME.y - 90, 'house');
    add.image(550, 682, 'keys');
  }

  /** @param {number} seconds */
  update(seconds) {
    this.narrator.update(seconds);
    if (this.hero.tick(seconds) && this.outcome === 'playing') this.steer(seconds);
    for (const foe of this.foes) this.prowl(foe, seconds);
    this.herd(seconds);
    this.hearts.forEach((heart, index) => heart.setAlpha(index < this.hero.health ? 1 : 0.15));
    if (this.outcome !== 'playing') {
      this.afterward += seconds;
      if (this.afterward > (this.outcome === 'won' ? 7 : 4)) this.scene.scene.restart({ wins: this.wins + Number(this.outcome === 'won') });
    } else if (this.hero.health === 0) {
      this.outcome = 'lost';
      this.narrator.say('sorry', 'worried');
    } else if (this.chicks.every((chick) => chick.plight === 'home')) {
      this.outcome = 'won';
      this.hero.heading.set(0, 1);
      this.hero.act('dance');
      this.narrator.say('thanks', 'happy');
    }
  }

  /** @param {number} seconds */
  steer(seconds) {
    const { hero, arrows } = this;
    const { input } = this.scene;
    const finger = input.pointer1.isDown ? input.pointer1 : input.mousePointer;
    const way = new Vector2(+arrows.right.isDown - +arrows.left.isDown, +arrows.down.isDown - +arrows.up.isDown);
    if (finger.isDown && hero.wayTo(finger).length() > 20) way.copy(hero.wayTo(finger));
    if (this.wantsToSwing) {
      this.wantsToSwing = false;
      const foe = this.foes.find((foe) => foe.health > 0 && hero.wayTo(foe).length() < REACH);
      if (foe) hero.heading = hero.wayTo(foe).normalize();
      hero.sounds('swing');
      hero.act('attack', 0.4);
    } else if (way.length() > 0) {
      hero.go('run', way, seconds);
    } else if (!hero.anims.isPlaying || hero.anims.repeat === -1) {
      hero.act('idle');
    }
  }

  /**
   * A foe wanders, chases a hero who comes near, and in time gets up again.
   * @param {Walker} foe
   * @param {number} seconds
   */
  prowl(foe, seconds) {
    if (foe.health === 0 && foe.busy < -REVIVAL_SECONDS) foe.health = 2;
    if (!foe.tick(seconds)) return;
    const way = foe.wayTo(this.hero);
    const distance = this.outcome === 'playing' && this.hero.wayTo(HOME).length() > 150 ? way.length() : Infinity;
    if (distance < 60) {
      foe.heading = way.normalize();
      foe.act('attack', 1.1);
    } else if (distance < 280) {
      foe.go('walk', way, seconds, 85);
    } else {
      const isStraying = foe.x < 380 || !FIELD.contains(foe.x + 40 * foe.heading.x, foe.y + 40 * foe.heading.y);
      const onward = isStraying ? foe.wayTo({ x: 700, y: this.dice.between(200, 550) }) : foe.heading;
      foe.go('walk', foe.x < 380 && foe.heading.x > 0.5 ? foe.heading : onward, seconds, 45);
    }
  }

  /**
   * The chicks that have been found go in a line, and scatter if their hero is hurt.
   * @param {number} seconds
   */
  herd(seconds) {
    /** @type {Walker} */
    let leader = this.hero;
    this.chicks.forEach((chick, index) => {
      chick.tick(seconds);
      const hasRoom = this.chicks.filter(({ plight }) => plight === 'found').length < MOST_FOLLOWERS;
      if (chick.plight === 'lost' && hasRoom && this.hero.grace <= 0 && chick.wayTo(this.hero).length() < 55) {
        chick.plight = 'found';
        chick.sounds('greeting');
      } else if (chick.plight === 'found' && this.hero.grace > 0) {
        chick.plight = 'lost';
        chick.shove = new Vector2(1, 0).setAngle(this.dice.rotation()).scale(1100);
      } else if (chick.plight === 'found' && this.hero.wayTo(HOME).length() < 110) {
        chick.plight = 'home';
        this.hero.sounds('pickup', 0.4);
      }
      const perch = { x: HOME.x - 90 + 38 * index, y: HOME.y + 10 };
      const way = chick.wayTo(chick.plight === 'home' ? perch : leader);
      const gap = { lost: Infinity, found: 40, home: 4 }[chick.plight];
      if (way.length() > gap) chick.go('run', way, seconds, Math.min(240, 40 + 6 * (way.length() - gap)));
      else chick.act(chick.plight === 'home' ? 'cheer' : 'idle');
      if (chick.plight === 'found') leader = chick;
    });
  }
}
