// The crate, as a Rust programmer gets it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copyOfProject, folderWith, run } from './outside.js';

const MAIN = `
use taco_game::collide::{Circle, Rect, Sweep, Vec2, sweep};
use taco_game::{Button, Game, Options, Role};

fn main() {
    let (ball, wall) = (Circle::new(0.0, 0.0, 10.0), Rect::new(260.0, -50.0, 1.0, 100.0));
    if let Sweep::Hit(hit) = sweep(ball, Vec2::new(1000.0, 0.0), wall) {
        println!("hit at {}, x {}", hit.time, hit.point.x);
    }

    let mut game = Game::new(Options::new("maze").level("#####\\n#PoG#\\n#####")).unwrap();
    println!("{} pearl", game.state().with_role(Role::Pearl).count());
    game.step(600, &[Button::Right]);
    println!("{} pearl, {}", game.state().with_role(Role::Pearl).count(), game.state().phase.name());
}`;

const project = await copyOfProject('crate');
/** Nothing here runs for long, and optimising it takes a minute. */
const UNOPTIMISED = ['CARGO_PROFILE_DEV_OPT_LEVEL=0', 'CARGO_PROFILE_DEV_DEBUG=0'];

test('cargo package verifies, and takes the licences', async () => {
  await run(project, 'env', ...UNOPTIMISED, 'cargo', 'package', '--locked');
  const paths = (await run(project, 'cargo', 'package', '--list')).split('\n');
  assert.deepEqual(
    paths.filter((path) => path.startsWith('LICENSE')),
    ['LICENSE-APACHE', 'LICENSE-MIT'],
  );
});

test('a new crate that depends on the git URL sweeps a ball and steps a scene', async () => {
  const crate = await folderWith({
    'Cargo.toml': `[package]\nname = "taco-user"\nedition = "2024"\n\n[dependencies]\ntaco-game = { git = "${pathToFileURL(project)}" }\n`,
    'src/main.rs': MAIN,
  });
  assert.equal(
    await run(crate, 'env', ...UNOPTIMISED, 'cargo', 'run', '--quiet'),
    'hit at 0.25, x 260\n1 pearl\n0 pearl, won\n',
  );
});
