// A user's TypeScript. Each line under @ts-expect-error is a mistake that the types must catch.

import 'taco-game';
import 'taco-game/standalone';
import type { TacoGameElement, TacoRole, TacoScene, TacoState } from 'taco-game';

const game: TacoGameElement = document.createElement('taco-game');
const state: TacoState | undefined = document.querySelector('taco-game')?.state;
await game.ready;
game.play();
game.pause();
game.reset();
game.step();
game.step(10, ['left', 'action']);
game.addEventListener('taco-hit', ({ detail }) => detail.roles[1] satisfies TacoRole);
game.addEventListener('click', (event) => event.clientX satisfies number);
document.addEventListener('taco-end', ({ detail }) => detail.score satisfies number);
window.addEventListener('taco-error', ({ detail }) => detail.message satisfies string);
state?.map?.layers[0].tiles satisfies number | undefined;
game.scene = 'custom';
game.scene = 'a-scene-of-my-own';
game.wonText = game.heading;
game.speed = (game.speed ?? 1) * 2;
game.count = null;
game.inspect = !game.loop;
game.replay = game.recording;
game.run('score + 5');
game.state.counters?.lives satisfies number | undefined;
game.addEventListener('taco-signal', ({ detail }) => detail.name satisfies string);
game.addEventListener('taco-warning', ({ detail }) => detail.message satisfies string);

// Programs list these in full, so they can't grow unasked.
({ move: 0, box: 0, circle: 0, snow: 0, breakout: 0, maze: 0, village: 0, swarm: 0 }) satisfies Record<TacoScene, 0>;
game.state.sprites[0].role satisfies 'player' | 'enemy' | 'wall' | 'goal' | 'pearl' | 'flake' | 'ball' | 'brick' | 'npc' | 'fish';

// @ts-expect-error: there is no such button
game.step(1, ['jump']);
// @ts-expect-error: ticks are a number
game.step('1');
// @ts-expect-error: the state is a snapshot
game.state = game.state;
// @ts-expect-error: there is no such phase
game.state.phase === 'over';
// @ts-expect-error: there is no such role
game.state.sprites[0].role === 'taco';
// @ts-expect-error: only the village has a map
game.state.map.columns;
// @ts-expect-error: a scene is named by text
game.scene = 3;
// @ts-expect-error: a recording is made by playing
game.recording = '';
// @ts-expect-error: only some scenes have counters
game.state.counters.lives;
// @ts-expect-error: a hit has no score
game.addEventListener('taco-hit', ({ detail }) => detail.score);
// @ts-expect-error: there is no such outcome
document.addEventListener('taco-end', ({ detail }) => detail.outcome === 'draw');
// @ts-expect-error: the package exports no value
(await import('taco-game')).TacoGameElement;
