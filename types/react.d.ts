// Importing 'taco-game/react' defines <taco-game>, and types it in React's JSX. It is for React 19, which sets
// a custom element's properties and listens to its events.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TacoAttributes, TacoEventMap, TacoGameElement } from './taco-game.js';

type Listeners = { [Name in keyof TacoEventMap as `on${Name}`]?: (event: TacoEventMap[Name]) => void };

export type TacoGameProps = DetailedHTMLProps<HTMLAttributes<TacoGameElement>, TacoGameElement> & TacoAttributes & Listeners;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'taco-game': TacoGameProps;
    }
  }
}
