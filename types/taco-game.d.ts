// Importing the package defines <taco-game>. It exports only types.

export type TacoScene = 'move' | 'box' | 'circle' | 'snow' | 'breakout' | 'maze' | 'village' | 'swarm';
export type TacoPhase = 'waiting' | 'playing' | 'paused' | 'won' | 'lost';
export type TacoButton = 'left' | 'right' | 'up' | 'down' | 'action';
/** The paddle is a `player` too. */
export type TacoRole = 'player' | 'enemy' | 'wall' | 'goal' | 'pearl' | 'flake' | 'ball' | 'brick' | 'npc' | 'fish';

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
  scene: TacoScene | (string & {});
  /** Ticks of 1/60 s since the start. */
  tick: number;
  phase: TacoPhase;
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
}

/** They bubble and cross shadow roots, so any element, the document or the window can listen. */
export interface TacoEventMap {
  /** A scene and its level have loaded. */
  'taco-ready': CustomEvent<Record<never, never>>;
  /** A contact has begun. */
  'taco-hit': CustomEvent<{ roles: [TacoRole, TacoRole] }>;
  'taco-end': CustomEvent<{ outcome: 'won' | 'lost'; score: number }>;
  /** `message` is what the element shows, in its language. */
  'taco-error': CustomEvent<{ message: string }>;
}

/** Its options are attributes: use `setAttribute`. */
export interface TacoGameElement extends HTMLElement {
  /** For the current scene and level; rejects with the error that is shown. Reading it makes a lazy game load. */
  readonly ready: Promise<void>;
  /** A plain snapshot, built when read. */
  readonly state: TacoState;
  play(): void;
  pause(): void;
  reset(): void;
  /**
   * Takes over the clock until `play()`, starts the game if it is waiting, runs `ticks` ticks (default 1) with
   * the `held` buttons down, then draws once.
   * @throws {RangeError} If `ticks` is not a whole number from 0.
   */
  step(ticks?: number, held?: readonly TacoButton[]): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'taco-game': TacoGameElement;
  }

  interface GlobalEventHandlersEventMap extends TacoEventMap {}
}
