// Importing 'taco-game/preact' defines <taco-game>, and types it in Preact's JSX.

import type { HTMLAttributes } from 'preact';
import type { TacoAttributes, TacoEventMap, TacoGameElement } from './taco-game.js';

type Listeners = { [Name in keyof TacoEventMap as `on${Name}`]?: (event: TacoEventMap[Name]) => void };

export type TacoGameProps = HTMLAttributes<TacoGameElement> & TacoAttributes & Listeners;

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'taco-game': TacoGameProps;
    }
  }
}
