// Importing the package defines <taco-game>. It exports only types.

/** The ready-made games. */
export type TacoScene = 'move' | 'box' | 'circle' | 'snow' | 'breakout' | 'maze' | 'village' | 'swarm';
/** Any scene: ready-made, declared by the element's children, or from a crate of your own. */
export type TacoSceneName = TacoScene | 'custom' | (string & {});
export type TacoPhase = 'waiting' | 'playing' | 'paused' | 'won' | 'lost';
type PlayersButton = 'left' | 'right' | 'up' | 'down' | 'action';
type CharacterOf<Text> = Text extends `${infer First}${infer Rest}` ? First | CharacterOf<Rest> : never;
/** The first player's buttons, the second's, the numerals and the letters. */
export type TacoButton = PlayersButton | `${PlayersButton}2` | CharacterOf<'0123456789'> | CharacterOf<'abcdefghijklmnopqrstuvwxyz'>;

/**
 * The roles, as keys. Add those of your own games:
 *
 * ```ts
 * declare module 'taco-game' {
 *   interface TacoRoles { bomb: true } // or, for any name, { [role: string]: true }
 * }
 * ```
 */
export interface TacoRoles {
  /** The paddle is a `player` too. */
  player: true;
  enemy: true;
  wall: true;
  goal: true;
  pearl: true;
  flake: true;
  ball: true;
  brick: true;
  npc: true;
  fish: true;
}
export type TacoRole = keyof TacoRoles & string;

/** A body's top-left corner and size, in world px. */
export interface TacoSprite {
  role: TacoRole;
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface TacoMap {
  columns: number;
  rows: number;
  /** How many cells can't be walked on. */
  blocked: number;
  /** Each tile layer, bottom first and hidden ones too, with its number of non-empty cells. */
  layers: { name: string; tiles: number }[];
}

export interface TacoState {
  /** If the `scene` attribute names no scene, this is what it says. */
  scene: TacoSceneName;
  /** Ticks of 1/60 s since the start. */
  tick: number;
  phase: TacoPhase;
  /** In `custom` it may be negative or fractional. */
  score: number;
  /** Whether the player is in a hit now. */
  hit: boolean;
  /** The world's width in px; 0 until the game has loaded. */
  width: number;
  /** The world's height in px; 0 until the game has loaded. */
  height: number;
  /** Every body in the world, drawn or not. Tiles are not listed. */
  sprites: TacoSprite[];
  /** Only in the village. */
  map?: TacoMap;
  /** Each counter's value, in a scene that has counters, such as `custom`. */
  counters?: Record<string, number>;
}

/** Something wrong with a game. */
export interface TacoProblem {
  /** The cause and the remedy, in the element's language. */
  message: string;
  /** Where the mistake is, if that is known: in the game or a child, and in an attribute or a grid. Lines and columns are from 1. */
  readonly place?: { element: Element; attribute?: string; start?: number; end?: number; line?: number; column?: number };
}

export interface TacoCheckOptions {
  /** The longest that it may play for. The default is 10. */
  seconds?: number;
  /** Cancels it. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told up to ten times a second how many ticks it has played, and how far it has got. */
  onProgress?(progress: { ticks: number; level: number; levels: number; isWon: boolean }): void;
}

/** Something that the play-tester noticed. */
export interface TacoFinding extends TacoProblem {
  kind: 'unfinished-level' | 'unreached' | 'unused-rule' | 'idle-win' | 'quick-loss' | 'dead-end' | 'runaway';
  /** A run that shows it, where one helps. */
  recording?: string;
}

export interface TacoCheck {
  /** `not-won`: it found no win, though there may be one. `impossible`: it tried every state. `endless`: the game has no win. */
  verdict: 'won' | 'not-won' | 'impossible' | 'endless';
  /** The verdict in plain words, in the element's language. */
  message: string;
  /** The win, the furthest run or the best score, for `replay`. */
  recording: string;
  findings: TacoFinding[];
}

export interface TacoPlayed {
  /** The reader took this game over from a recording. */
  fromReplay?: true;
}

/** They bubble and cross shadow roots, so any element, the document or the window can listen. */
export interface TacoEventMap {
  /** A scene and its level have loaded. */
  'taco-ready': CustomEvent<Record<never, never>>;
  /** A contact has begun. */
  'taco-hit': CustomEvent<{ roles: [TacoRole, TacoRole] } & TacoPlayed>;
  /** The game is won or lost. */
  'taco-end': CustomEvent<{ outcome: 'won' | 'lost'; score: number } & TacoPlayed>;
  /** The game has something to tell the page. */
  'taco-signal': CustomEvent<{ name: string } & TacoPlayed>;
  /** The end card is getting its buttons. Set `link` to an address that shows `recording`, and the card offers to copy that. */
  'taco-link': CustomEvent<{ readonly recording: string; link: string }>;
  /** The game can't start, has crashed, or lacks a picture. */
  'taco-error': CustomEvent<TacoProblem>;
  /** The game plays, but something that the author wrote looks wrong. */
  'taco-warning': CustomEvent<TacoProblem>;
}

/** The attributes, as a template or JSX writes them. */
export interface TacoAttributes {
  /** Which game. The default is `box`. */
  scene?: TacoSceneName;
  /** The world's width in px, or the stage's where the level sets the world. */
  width?: number | string;
  /** The world's height in px, or the stage's where the level sets the world. */
  height?: number | string;
  /** The side of a grid's cell in px, in a scene that takes one, such as `custom`. */
  cell?: number | string;
  /** A text grid on one line, with `/` between rows. */
  level?: string;
  /** The address of a text grid or a Tiled map. `custom` takes several maps, with commas between. */
  src?: string;
  /** The Tiled layers that block, with commas between. `auto` stands for the automatic rules. */
  walls?: string;
  /** A whole number that makes every game the same. */
  seed?: number | string;
  /** Multiplies every speed: 0.25 to 20. */
  speed?: number | string;
  /** How many flakes, villagers or fish. */
  count?: number | string;
  /** In `custom`, the controls forgive nothing: no easing round corners, and no grace for a late jump. */
  exact?: boolean;
  /** Your own heading for the start card. */
  heading?: string;
  /** Your own instructions for the start card. */
  help?: string;
  /** Your own words for a win. */
  'won-text'?: string;
  /** Your own words for a loss. */
  'lost-text'?: string;
  /** A `recording` to show. It starts when in view, without taking focus. */
  replay?: string;
  /** Repeats the `replay`. */
  loop?: boolean;
  /** Sound is on from the reader's first press. */
  sound?: boolean;
  /** In `custom`, scores float up, what is removed bursts, what is hurt flashes, and the stage shakes. */
  effects?: boolean;
  /** Games on one site with the same name here share their kept counters. */
  'keep-as'?: string;
  /** Starts with the inspector open. */
  inspect?: boolean;
}

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Name;

type Reflected<Value> = boolean extends Value ? boolean : number extends Value ? number | null : string;

/** Each attribute is reflected as a property: `won-text` as `wonText`. Without the attribute it is `''`, `null` or `false`. */
export type TacoProperties = {
  [Name in keyof TacoAttributes as CamelCase<Name>]-?: Name extends 'scene' ? TacoSceneName : Reflected<TacoAttributes[Name]>;
};

/** A mini-game that plays in the page. */
export interface TacoGameElement extends HTMLElement, TacoProperties {
  /** For the current scene and level; rejects with the error that is shown. Reading it makes a lazy game load. */
  readonly ready: Promise<void>;
  /** A plain snapshot, built when read. */
  readonly state: TacoState;
  /** The game so far, as a short URL-safe string for `replay`. */
  readonly recording: string;
  /** Starts or resumes. After an end it starts again, and after a failure to load it tries again. */
  play(): void;
  /** Pauses a game that is playing. */
  pause(): void;
  /** Goes back to the start screen. After a failure to load it tries again. */
  reset(): void;
  /**
   * Takes over the clock until `play()`, starts the game if it is waiting, runs `ticks` ticks (default 1) with
   * the `held` buttons down, then draws once. With `replay` set, it runs that many ticks of the recording.
   * @throws {RangeError} If `ticks` is not a whole number from 0.
   */
  step(ticks?: number, held?: readonly TacoButton[]): void;
  /**
   * In `custom`, carries out actions written as in `data-then`, such as `'score + 5, spawn bomb at top'`.
   * @throws If the text has a mistake, naming the word.
   */
  run(actions: string): void;
  /**
   * Has the play-tester play a copy of the game, in a worker, and tells whether it can be won. The game on the page is left alone.
   * It rejects if the game has a mistake.
   */
  check(options?: TacoCheckOptions): Promise<TacoCheck>;
}

declare global {
  interface HTMLElementTagNameMap {
    'taco-game': TacoGameElement;
  }

  interface GlobalEventHandlersEventMap extends TacoEventMap {}
}
