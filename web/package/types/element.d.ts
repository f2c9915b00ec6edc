import type { Archetype, Base, Cast, Crop, Emote, Expression, Point, Pose, Source, Species, View } from './index.js';

/** The attributes of `<menagerie-creature>`. Each can be changed at any time. */
export interface CreatureAttributes {
  /** Stands for a seed, in every release. With no name, seed or code it is someone new. */
  name?: string;
  seed?: number | string;
  code?: string;
  /** The usual is `storybook`. */
  cast?: Cast;
  species?: Species | `${Species},${string}`;
  archetype?: Archetype | `${Archetype},${string}`;
  base?: Base;
  /** Such as `hat.style=top; eyes.size=0.2`. */
  set?: string;
  /** Such as `hat.style=pirate,top`. */
  without?: string;
  crop?: Crop;
  flip?: boolean | '';
  pose?: Pose;
  expression?: Expression;
  view?: View;
  'follow-pointer'?: boolean | '';
}

type Reflected = { [Name in Exclude<keyof CreatureAttributes, 'flip' | 'follow-pointer'>]-?: CreatureAttributes[Name] | null };

export interface CreatureElement extends Reflected {}

/** A living creature. Its methods may be called at once: each waits until it is `ready`. */
export class CreatureElement extends HTMLElement {
  flip: boolean;
  followPointer: boolean;
  /** A whole recipe, in place of the attributes that say who it is. */
  recipe: Source | null;
  /** Settles when it shows what its attributes ask for. If they are wrong it rejects, and there is an `error` event. */
  readonly ready: Promise<void>;
  /** Plays a pose once. Resolves as that begins, with how many seconds it takes. */
  play(pose: Pose): Promise<number>;
  /** Shows a sign over its head for two seconds. */
  emote(emote: Emote): Promise<void>;
  /** Moves its mouth through a text, or with a recording as that plays. `null` stops it. Resolves as it begins, with a text's seconds. */
  talk(source: string | HTMLMediaElement | null): Promise<number>;
  /** Watches an element or a point of the viewport. With `null` it goes back to the pointer, or to its own glances. */
  lookAt(target: Element | Point | null): void;
  lookAt(x: number, y: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'menagerie-creature': CreatureElement;
  }
}
