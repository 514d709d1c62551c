// Scripted players for the example games. They see only `state`, and act only by holding buttons.

/** The score that counts as a win in each endless game. */
export const ENOUGH = { flier: 20, runner: 300 };

/** Runs in the page. Plays until the game ends, its score is `enough`, or `ticks` have passed. `aim` is 'win' or 'lose'. */
export function play([name, aim, enough, ticks = 12_000]) {
  const game = document.querySelector('taco-game');
  let [state, before] = [];
  const bodies = (from, roles) =>
    from.sprites
      .filter(({ role }) => roles.includes(role))
      .map((at) => ({ ...at, cx: at.x + at.w / 2, cy: at.y + at.h / 2 }));
  /** With how far each moved in the last tick. */
  const all = (...roles) =>
    bodies(state, roles).map((body) => {
      const was = !/earth|wall|lava/.test(body.role) && nearest(body, bodies(before, [body.role]));
      const [vx, vy] = was && distance(was, body) < 15 ? [body.cx - was.cx, body.cy - was.cy] : [0, 0];
      return { ...body, vx, vy };
    });
  const one = (role) => all(role)[0];
  const distance = (a, b) => Math.hypot(a.cx - b.cx, a.cy - b.cy);
  const nearest = (to, some) => some.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
  const along = (gap, slack, [less, more]) => (Math.abs(gap) > slack ? [gap < 0 ? less : more] : []);
  const toward = (me, { cx, cy }, slack = 3) => [
    ...along(cx - me.cx, slack, ['left', 'right']),
    ...along(cy - me.cy, slack, ['up', 'down']),
  ];
  /** The gap between two boxes after some ticks: negative if they overlap. */
  const gap = (a, b, ticks = 0) =>
    Math.max(
      Math.abs(a.cx + a.vx * ticks - b.cx - b.vx * ticks) - (a.w + b.w) / 2,
      Math.abs(a.cy + a.vy * ticks - b.cy - b.vy * ticks) - (a.h + b.h) / 2,
    );
  /** Of the ways that stay clear of `dangers` for a while, the one that ends nearest to `target`. */
  const dodge = (me, pace, ys, dangers, target, ticks) => {
    const ways = [-1, 0, 1].flatMap((x) =>
      ys.map((y) => ({ ...me, vx: (x * pace) / (Math.hypot(x, y) || 1), vy: (y * pace) / (Math.hypot(x, y) || 1) })),
    );
    const cost = (way) => {
      const at = (tick) => ({
        ...way,
        cx: Math.min(Math.max(way.cx + way.vx * tick, me.w / 2), state.width - me.w / 2),
        cy: way.cy + way.vy * tick,
        vx: 0,
        vy: 0,
      });
      const risk = ticks
        .filter((tick) => dangers.some((danger) => gap(at(tick), danger, tick) < 6))
        .reduce((sum, tick) => sum + 1e5 / tick, 0);
      return risk + distance(at(1), target);
    };
    const [{ vx, vy }] = ways.toSorted((a, b) => cost(a) - cost(b));
    return [...along(vx, 0, ['left', 'right']), ...along(vy, 0, ['up', 'down'])];
  };
  const SOON = [1, 3, 6, 9, 13, 17, 22, 28];
  const tapping = () => (state.tick % 2 ? ['action'] : []);
  /** For each floor, cells as [column, row]: behind the crates, over the lava, to the key, and through the door. */
  const DUNGEON_ROUTES = [
    [
      [1, 3],
      [6, 3],
      [6, 2],
      [12, 2],
      [12, 7],
      [13, 7],
      [2, 7],
    ],
    [
      [4, 7],
      [4, 3],
      [3, 3],
      [3, 2],
      [13, 2],
      [13, 1],
      [13, 2],
      [6, 2],
      [6, 7],
      [13, 7],
    ],
  ];
  /** Where the last hill is climbed by its ledges. */
  const CLIMBS = [1062, 1160, 1266];
  let route;

  const winners = {
    catcher() {
      const me = one('player');
      return dodge(
        me,
        5.7,
        [0],
        all('bomb'),
        nearest(
          me,
          all('mochi').filter(({ y }) => y < me.y),
        ) ?? me,
        SOON,
      );
    },
    enemies() {
      const [me, pearl, cthulhu] = ['player', 'pearl', 'enemy'].map(one);
      // Round Cthulhu, if he is in the way.
      const isBlocked = [0.2, 0.4, 0.6, 0.8].some(
        (part) =>
          gap({ ...me, cx: me.cx + (pearl.cx - me.cx) * part, cy: me.cy + (pearl.cy - me.cy) * part }, cthulhu) < 0,
      );
      const turn = Math.atan2(me.cy - cthulhu.cy, me.cx - cthulhu.cx) + 0.6;
      const target = isBlocked
        ? { cx: cthulhu.cx + 105 * Math.cos(turn), cy: cthulhu.cy + 95 * Math.sin(turn) }
        : pearl;
      const shrunk = { ...cthulhu, w: cthulhu.w - 10, h: cthulhu.h - 10 };
      const safe = dodge(me, 3.5, [-1, 0, 1], all('shark', 'puffer'), target, SOON.slice(0, 6));
      const step = {
        ...me,
        vx: (safe.includes('right') - safe.includes('left')) * 4,
        vy: (safe.includes('down') - safe.includes('up')) * 4,
      };
      return gap(step, shrunk, 1) < 6
        ? dodge(me, 3.5, [-1, 0, 1], [shrunk, ...all('shark', 'puffer')], target, [1, 2])
        : safe;
    },
    shooter() {
      const me = one('player');
      const led = all('alien').map((alien) => ({
        ...alien,
        cx: alien.cx + (alien.vx * (me.y - alien.y)) / 9.3,
        cy: me.cy,
      }));
      return [...dodge(me, 4.3, [0], all('bolt'), nearest(me, led), SOON), 'action'];
    },
    flier() {
      const me = one('player');
      const next = all('gap')
        .filter(({ x }) => x + 30 > me.x)
        .toSorted((a, b) => a.x - b.x)[0];
      return me.y + me.h + me.vy * 2 > (next ? next.y + next.h - 14 : 260) ? tapping() : [];
    },
    runner: () =>
      all('cactus', 'crab').some((it) => it.x > one('player').x && gap(one('player'), it, 9) < 0) ? tapping() : [],
    platformer() {
      const me = one('player');
      const [feet, floors] = [me.y + me.h, all('earth', 'ledge')];
      const floorAt = (x, ticks = 0) =>
        floors.find((it) => it.y >= feet - 1 && x > it.x + it.vx * ticks - 1 && x < it.x + it.w + it.vx * ticks + 1);
      const under = floors.find((it) => Math.abs(it.y - feet) < 1 && gap(me, it) < 1);
      if (!under) return me.vy > 0 && floorAt(me.cx - 8) && !floorAt(me.cx + 40) ? [] : ['right'];
      const isAhead = (it, reach) => it.cx > me.cx && it.x - me.x - me.w < reach && Math.abs(it.cy - me.cy) < 20;
      if (all('crab', 'spike', 'earth').some((it) => isAhead(it, it.role === 'crab' ? 34 : 20)))
        return ['right', ...tapping()];
      if (state.counters.level === 3 && CLIMBS.some((x) => Math.abs(me.cx - x) < 8)) return ['right', ...tapping()];
      if (floorAt(me.cx + 8)) return ['right'];
      const canLand = [60, 90, 115].some(
        (reach) => floorAt(me.cx + reach, 45) && floorAt(me.cx + reach + 16, 45) && floorAt(me.cx + reach, 0),
      );
      return canLand ? ['right', ...tapping()] : [];
    },
    // It meets the ball with the end of the bat, for an angle that the computer can't follow.
    tennis() {
      const [bat, ball] = [one('bat'), one('ball')];
      const unfolded = ball.y + (ball.vx < 0 ? (ball.vy * (ball.x - 34)) / -ball.vx : 0);
      const arrives = 13 + Math.abs(((((unfolded + 294) % 588) + 588) % 588) - 294);
      return along(arrives + (arrives < 160 ? -28 : 28) - bat.cy, 4, ['up', 'down']);
    },
    crossing() {
      const [frog, flower] = [one('frog'), nearest(one('frog'), all('flower'))];
      const isSafe = (dx, dy) => {
        const to = { ...frog, cx: frog.cx + dx * 40, cy: frog.cy + dy * 40, vx: 0, vy: 0 };
        const isOver = (log, ticks) =>
          Math.abs(log.cy - to.cy) < 10 && Math.abs(log.cx + log.vx * ticks - to.cx) < log.w / 2 - 12;
        if (to.cy > 40 && to.cy < 160) return all('log').some((log) => isOver(log, 3) && isOver(log, 10));
        return !all('car').some((car) => [0, 8, 16, 24, 32].some((ticks) => gap(to, car, ticks) < 4));
      };
      if (frog.vy || Math.abs(frog.vx) > 2 || state.tick % 2) return [];
      if (frog.cy < 40) return toward(frog, flower, 20);
      if (isSafe(0, -1)) return ['up'];
      const inward = frog.cx < 220 ? 1 : -1;
      if (frog.cy < 160)
        return Math.abs(frog.cx - 220) > 150 && isSafe(inward, 0) ? along(inward, 0, ['left', 'right']) : [];
      return !isSafe(0, 0) && isSafe(0, 1) ? ['down'] : [];
    },
    dungeon() {
      const me = one('player');
      const hasJumped = distance(me, bodies(before, ['player'])[0]) > 15;
      if (!route || hasJumped)
        route = DUNGEON_ROUTES[state.counters.level - 1].map(([column, row]) => ({
          cx: column * 32 + 16,
          cy: row * 32 + 16,
        }));
      const ghost = nearest(me, all('ghost'));
      if (ghost && distance(me, ghost) < 52) {
        const [dx, dy] = [ghost.cx - me.cx, ghost.cy - me.cy];
        const face = Math.abs(dx) > Math.abs(dy) ? along(dx, 0, ['left', 'right']) : along(dy, 0, ['up', 'down']);
        const isWalledOff = all('wall', 'door', 'lava').some(
          (wall) => gap({ cx: me.cx + dx / 2, cy: me.cy + dy / 2, w: 0, h: 0, vx: 0, vy: 0 }, wall) < 0,
        );
        if (!isWalledOff) return [face, ['action']][state.tick % 7] ?? [];
      }
      if (distance(me, route[0]) < 5) route.shift();
      return toward(me, route[0], 2);
    },
  };
  const seek =
    (me, ...roles) =>
    () =>
      toward(one(me), nearest(one(me), all(...roles)) ?? one(me));
  const losers = {
    catcher: seek('player', 'bomb'),
    enemies: seek('player', 'enemy'),
    platformer: () => ['right', ...(one('player').x < 230 ? tapping() : [])],
    crossing: () => ['up'],
    dungeon: () =>
      one('player').cx < 210
        ? toward(one('player'), { cx: one('player').cy < 105 ? 48 : 220, cy: 112 })
        : seek('player', 'ghost')(),
  };

  const choose = (aim === 'win' ? winners[name] : losers[name]) ?? (() => []);
  game.reset();
  before = state = game.state;
  while (!/won|lost/.test(state.phase) && !(enough && state.score >= enough) && state.tick < ticks) {
    game.step(1, choose());
    [before, state] = [state, game.state];
  }
  return { phase: state.phase, score: state.score, seconds: Math.round(state.tick / 60), counters: state.counters };
}
