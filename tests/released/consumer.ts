// TypeScript written against version 0.1.0. It must compile for ever, so never edit it.

import 'taco-game';
import 'taco-game/standalone';
import type { TacoButton, TacoEventMap, TacoGameElement, TacoMap, TacoPhase, TacoRole, TacoScene, TacoSprite, TacoState } from 'taco-game';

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


['move', 'box', 'circle', 'snow', 'breakout', 'maze', 'village', 'swarm'] satisfies TacoScene[];
['waiting', 'playing', 'paused', 'won', 'lost'] satisfies TacoPhase[];
['left', 'right', 'up', 'down', 'action'] satisfies TacoButton[];
['player', 'enemy', 'wall', 'goal', 'pearl', 'flake', 'ball', 'brick', 'npc', 'fish'] satisfies TacoRole[];
const sprite: TacoSprite = { role: 'player', x: 0, y: 0, w: 1, h: 1 };
const map: TacoMap = { columns: 1, rows: 1, blocked: 0, layers: [{ name: 'Ground', tiles: 1 }] };
({ scene: 'village', tick: 0, phase: 'won', score: 0, hit: false, width: 1, height: 1, sprites: [sprite], map }) satisfies TacoState;
game.state.phase satisfies TacoPhase;
game.state.sprites[0].role satisfies TacoRole;
game.addEventListener('taco-ready', (event: TacoEventMap['taco-ready']) => event.detail);
game.addEventListener('taco-end', ({ detail }) => detail.outcome satisfies 'won' | 'lost');
