// The scene of frame.js's `builtIn` case in Phaser and KAPLAY: fish that bounce off the world's edges.

const FISH = '/sized/fish.svg';
const between = (/** @type {number} */ low, /** @type {number} */ high) => low + Math.random() * (high - low);

/** @param {number} count */
async function phaser(count) {
  const script = Object.assign(document.createElement('script'), {
    src: '/benches/node_modules/phaser/dist/phaser-arcade-physics.min.js',
  });
  await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
  await new Promise((resolve) => {
    const scene = {
      preload() {
        this.load.svg('fish', FISH);
      },
      create() {
        for (let made = 0; made < count; made++) {
          const fish = this.physics.add.image(between(12, 612), between(8, 468), 'fish');
          fish.setVelocity(between(-90, 90), between(-90, 90)).setBounce(1).setCollideWorldBounds(true);
        }
        resolve(null);
      },
    };
    // One step a frame, as the others take.
    const physics = { default: 'arcade', arcade: { fixedStep: false } };
    new window.Phaser.Game({
      type: window.Phaser.WEBGL,
      width: 640,
      height: 480,
      audio: { noAudio: true },
      physics,
      scene,
    });
  });
}

/** @param {number} count */
async function kaplay(count) {
  const k = (await import('/benches/node_modules/kaplay/dist/kaplay.mjs')).default({
    width: 640,
    height: 480,
    global: false,
    loadingScreen: false,
  });
  await k.loadSprite('fish', FISH);
  const school = Array.from({ length: count }, () =>
    k.add([
      k.sprite('fish'),
      k.pos(between(0, 600), between(0, 460)),
      { velocity: k.vec2(between(-90, 90), between(-90, 90)) },
    ]),
  );
  k.onUpdate(() => {
    for (const fish of school) {
      fish.move(fish.velocity);
      if (fish.pos.x < 0 || fish.pos.x > 616) fish.velocity.x = Math.abs(fish.velocity.x) * -Math.sign(fish.pos.x);
      if (fish.pos.y < 0 || fish.pos.y > 464) fish.velocity.y = Math.abs(fish.velocity.y) * -Math.sign(fish.pos.y);
    }
  });
}

/**
 * As in frame.js. These engines ask for their own frames, and get none while another page has its turn.
 * @param {'phaser' | 'kaplay'} name
 * @param {number} count
 */
export async function prepare(name, count) {
  await { phaser, kaplay }[name](count);
  const request = requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // Their clock stands still too, or they would try to catch up.
  let now = await new Promise(request);
  window.runFrames = async (/** @type {number} */ frames) => {
    while (frames-- > 0) {
      await new Promise(request);
      now += 1000 / 60;
      waiting.splice(0).forEach((next) => next(now));
    }
  };
}
