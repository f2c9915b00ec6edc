import type { Archetype, Base, Cast, Crop, Density, Emote, Expression, Material, Parameters, Pose, Shape, Species, View } from './choices.js';

export type { Archetype, Base, Cast, Crop, Density, Emote, Expression, Material, Parameters, Pose, Shape, Species, View };

export type Format = 'png' | 'svg' | 'jpg' | 'pdf' | 'gif' | 'apng' | 'glb';
export type Facing = 'left' | 'right';
/** Pixels a side, or a width and a height. At most 16,384. */
export type Size = number | `${number}x${number}` | readonly [width: number, height: number];
/** `paper`, `transparent`, or a colour as CSS writes it. */
export type Background = 'paper' | 'transparent' | (string & {});
/** Bytes that a `Blob` or a `Response` takes. */
export type Bytes = ReturnType<Uint8Array['slice']>;
/** A JSON file: parsed, as text, or as bytes. */
export type Source = object | string;

export type Attachment = 'head' | 'face' | 'neck' | 'chest' | 'back' | 'hand_left' | 'hand_right' | 'feet';
/** The parsed JSON of a pose of your own. */
export type PoseFile = { seconds: number; keys: readonly object[]; [key: string]: unknown };
/** A built-in pose, one of your own, or the name of one in `files`. */
export type AnyPose = Pose | PoseFile | `${string}.json`;

/** Your own picture, hung on a creature. */
export interface Extra {
  /** Its text or its bytes. */
  svg: Source;
  at: Attachment;
  /** From 0.1 to 4 times the usual size for that point. */
  scale?: number;
  /** As shares of that usual size. */
  offset?: readonly [right: number, up: number];
  /** Clockwise, in degrees. */
  angle?: number;
  behind?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** An `<audio>` or a `<video>`. */
export interface Media {
  readonly currentSrc: string;
  currentTime: number;
}

type Some<T> = T | readonly T[];
/** `a:3` is three times as likely as `a`, and `0.2..0.4` is a range. */
type Dice<T> = Some<T | `${T & (string | number | boolean)}:${number}`> | (T extends number ? `${number}..${number}` : never);

/** Everything about one creature. */
export interface Recipe {
  format: number;
  kind: 'creature';
  cast?: string;
  seed: number;
  name?: string;
  species: string;
  archetype?: string;
  base: Base;
  parts: Record<string, { params: Record<string, string | number | boolean>; lock: boolean; reroll: number }>;
  extras?: ({ name?: string; art: object } & Omit<Extra, 'svg'>)[];
}

export interface Board {
  format: number;
  kind: 'board';
  cast?: string;
  seed: number;
  columns: number;
  creatures: Recipe[];
}

/** What is rolled from. */
export interface DiceOptions {
  /** A built-in cast, or the parsed JSON of your own. */
  cast?: Cast | `${string}.json` | object;
  /** Built-in species, or the parsed JSON of your own. */
  species?: Some<Species | `${string}.json` | { id: string; [key: string]: unknown }>;
  /** Breeds or callings, such as `tabby` or `pirate`. */
  archetype?: Some<Archetype>;
  /** How it stands. */
  base?: Base;
  /** Replaces parameters' dice: `{ 'hat.style': 'top' }`, or `'hat.style=top'`. */
  set?: { [P in keyof Parameters]?: Dice<Parameters[P]> } | Some<`${keyof Parameters}=${string}`>;
  /** Choices that are never rolled: `{ 'hat.style': ['pirate', 'top'] }`. */
  without?: { [P in keyof Parameters]?: Some<Parameters[P]> } | Some<`${keyof Parameters}=${string}`>;
  /** Pictures of your own for everyone to wear, or `hat.svg@head` for one in `files`. */
  wear?: Some<Extra | `${string}@${string}`>;
  /** The files that these options, a cast or a species of your own name, by those names. */
  files?: Record<string, Source>;
}

/** Who is drawn. With none of these it is someone new. */
export interface WhoOptions extends DiceOptions {
  /** A whole number from 0 to 2^53 - 1. */
  seed?: number | bigint;
  /** Stands for a seed, in every release. */
  name?: string;
  /** What `roll({ compact: true })` gave. */
  code?: string;
  /** A recipe or a board, or the bytes of a PNG or a glb that carries one. */
  recipe?: Source;
}

export interface BoardOptions {
  /** A board of so many columns and rows. */
  grid?: `${number}x${number}` | readonly [columns: number, rows: number];
}

export interface Acting {
  pose?: Pose | PoseFile;
  expression?: Expression;
  /** The side that it is seen from. The usual is `quarter`. */
  view?: View;
}

/** The cast is `people` unless another is named. */
export interface AvatarOptions extends DiceOptions {
  /** Pixels a side. The usual is 256. */
  size?: number;
  shape?: Shape;
  /** Each avatar takes one that it shows up on. The usual are its cast's. */
  background?: Some<Background>;
  expression?: Expression;
  /** The one tool that it is drawn with. */
  material?: Material;
  /** Its SVG boils and blinks. */
  animate?: boolean;
  /** Its PNG carries its recipe. */
  embed?: boolean;
  /** Leaves out hijabs, turbans, kippahs, bindis and the like, unless `set` asks for one. */
  noReligiousDress?: boolean;
}

/** The cast is `classic` unless another is named. */
export interface RenderOptions extends WhoOptions, BoardOptions, Pick<Acting, 'view'> {
  /** Only a glb can have several. With none, it has them all. */
  pose?: Some<AnyPose>;
  /** The same goes for these. */
  expression?: Some<Expression>;
  /** The usual is 512 for a creature, and 1600 by 1000 for a board. For a glb it is the detail. */
  size?: Size;
  background?: Background;
  /** Draws it so many seconds into its life, and not held still. */
  at?: number;
  crop?: Crop;
  /** Swaps left and right. */
  flip?: boolean;
  /** About how long a GIF or an APNG is. */
  seconds?: number;
  /** A GIF's or an APNG's frames a second. */
  fps?: number;
  /** Its SVG boils and blinks. */
  animate?: boolean;
  /** Leaves out the sign that goes with an expression or a pose. */
  noEmote?: boolean;
  /** Leaves the recipe out of a PNG, an APNG or a glb. */
  noEmbed?: boolean;
  /** Adjusts a glb's translucent marks for an engine that blends in linear light. */
  linear?: boolean;
}

export interface RedrawOptions extends Pick<RenderOptions, 'background' | 'at' | 'flip' | 'seconds' | 'fps' | 'animate'> {
  /** The usual is `crayon`. */
  material?: Material;
  /** The usual is `black` for dark colours, and `hatch` for the rest. */
  density?: Density;
  /** What lies under the marks: a tint of each colour, or all of it. */
  ground?: 'bare' | 'filled';
  mode?: 'full' | 'spot' | 'mono';
  /** What `currentColor` stands for, and the one colour of `spot`. */
  color?: string;
  /** Other marks for the same picture. */
  seed?: number | bigint;
  /** Makes a nine-slice panel whose edges tile. In pixels of the result. */
  slice?: number | readonly [left: number, top: number, right: number, bottom: number];
  /** It is as large as fits in this, with no margin. The usual is its own size. */
  size?: Size;
  /** Menagerie's fonts for other scripts than Latin, Greek, Cyrillic and Devanagari, such as `NotoSansKR.ttf`. */
  files?: Record<string, Source>;
}

export interface RollOptions extends WhoOptions, BoardOptions {
  /** Gives a short code in place of the recipe. */
  compact?: boolean;
}

export interface SheetOptions extends WhoOptions {
  /** The usual are idle, walk, run, hop, attack, hurt and sleep. */
  pose?: Some<AnyPose>;
  expression?: Expression;
  view?: Some<View>;
  /** Of one frame. The usual is 320. */
  size?: Size;
  /** The usual is 12. */
  fps?: number;
  /** Face left. */
  flip?: boolean;
  /** The name that the atlas gives the picture. The usual is `sheet.png`. */
  image?: string;
}

/** The cast is `storybook` unless another is named. */
export interface CreatureOptions extends WhoOptions, Acting {
  /** It is drawn as finely as a picture of this size would need. The usual is 256. */
  size?: Size;
}

/** Each method draws it anew, and gives the bytes that the command line writes. */
export interface Picture<Who = Recipe, Code = string> {
  readonly recipe: Who;
  /** A short text that stands for the recipe. A board has none. */
  readonly code: Code;
  png(): Bytes;
  svg(): string;
  /** For an `<img>`. It is a PNG unless the picture is animated. */
  dataUri(format?: 'png' | 'svg'): string;
  /** Any format. A `glb` is skinned and animated, and is of `render`'s creature alone. The code for those other than PNG and SVG is loaded when one is first asked for. */
  file(format: Format): Promise<Bytes>;
}

export interface Sheet {
  /** Aseprite's JSON, which Phaser and PixiJS both load. */
  readonly atlas: { frames: Record<string, any>; animations: Record<string, string[]>; meta: any };
  png(): Bytes;
  dataUri(): string;
}

export interface Listing {
  casts: Cast[];
  species: Species[];
  archetypes: Record<string, Archetype[]>;
  bases: Base[];
  materials: Material[];
  densities: Density[];
  poses: Pose[];
  expressions: Expression[];
  views: View[];
  emotes: Emote[];
  sounds: string[];
  parts: Record<string, Record<string, { kind: 'number' | 'flag' | 'choice' | 'color'; doc: string; min?: number; max?: number; choices?: string[] }>>;
}

/** Blend them in order, as straight alpha, with no depth test and no culling. The arrays are yours to keep. */
export interface Triangles {
  /** x and y for each vertex, from between the feet, with y up. A standing biped is about 1 tall. */
  positions: Float32Array;
  /** sRGB red, green, blue and straight alpha for each vertex. */
  colors: Uint8Array;
  /** Three to a triangle. */
  indices: Uint32Array;
}

/** A creature that breathes, blinks, and does as it is told. */
export interface Creature {
  /** Fades to a pose or an expression, or turns to a view. What is left out stays as it is. */
  act(acting: Acting): void;
  /** Turns to the side that it walks toward. */
  face(side: Facing): void;
  /** Plays a pose once, and returns how many seconds that takes. */
  play(pose: Pose | PoseFile): number;
  /** Shows a sign over its head for two seconds. */
  emote(emote: Emote): void;
  /** Watches a point, in the units of its triangles. With `null` it looks where it likes. */
  lookAt(point: Point | null): void;
  /** Moves its mouth through a text, or with a recording as that plays. `null` stops it. Returns a text's seconds. */
  talk(source: string | Media | null): number;
  /** Moves time on. It walks on the spot: this returns how far its feet went along x, or toward us if it is seen from the front or the back. */
  advance(seconds: number): number;
  triangles(): Triangles;
}

/** A small portrait for any key: an address, a UUID, a hash, an id. A key keeps its face in every release. */
export function avatar(key: string | number | bigint, options?: AvatarOptions): Promise<Picture>;
/** The same for a code that was stored. */
export function avatar(options: AvatarOptions & { code: string }): Promise<Picture>;

/** A picture of a board. */
export function render(options: RenderOptions & Required<BoardOptions>): Promise<Picture<Board, undefined>>;
/** A picture of whatever a recipe holds. */
export function render(options: RenderOptions & { recipe: Source }): Promise<Picture<Recipe | Board, string | undefined>>;
/** A picture of a whole creature. */
export function render(options?: RenderOptions): Promise<Picture>;

/** Your own SVG, as text or bytes, drawn again by hand. The code that reads one is loaded when it is first called. */
export function redraw(svg: Source, options?: RedrawOptions): Promise<Omit<Picture, 'recipe' | 'code'>>;

/** A creature's short code. */
export function roll(options: RollOptions & { compact: true }): Promise<string>;
/** A board. */
export function roll(options: RollOptions & (Required<BoardOptions> | { recipe: Board })): Promise<Board>;
/** A creature's recipe, or a `recipe` with changes. */
export function roll(options?: RollOptions): Promise<Recipe>;

/** A sprite sheet, and its atlas. */
export function sheet(options?: SheetOptions): Promise<Sheet>;

/** Everything that can be chosen. */
export function list(options?: Pick<DiceOptions, 'cast' | 'files'>): Promise<Listing>;

/** A living creature, for a game that draws the triangles itself. */
export function creature(options?: CreatureOptions): Promise<Creature>;
