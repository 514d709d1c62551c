// Importing 'taco-game/vue' defines <taco-game>, and types it in Vue's templates.

import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { TacoAttributes, TacoEventMap, TacoGameElement, TacoProperties } from './taco-game.js';

type Props = Omit<Partial<TacoProperties>, keyof TacoAttributes> & TacoAttributes;
type Emits = { [Name in keyof TacoEventMap]: (event: TacoEventMap[Name]) => void };

declare module 'vue' {
  interface GlobalComponents {
    // Vue's tools read a tag's attributes from `$props` and its events from `$emit`. The element has neither.
    'taco-game': new () => TacoGameElement & {
      /** @deprecated Only for checking templates. */
      $props: HTMLAttributes & PublicProps & Props;
      /** @deprecated Only for checking templates. */
      $emit: EmitFn<Emits>;
    };
  }
}
