// What the workshop offers for each scene: the groups of controls that apply, and a level to start from.

/** @type {Record<string, { uses: string[], level?: string[] }>} */
export const SCENES = {
  move: { uses: ['size'] },
  box: { uses: ['size'] },
  circle: { uses: ['size'] },
  snow: { uses: ['size', 'count', 'seed'] },
  breakout: {
    uses: ['grid', 'seed'],
    level: ['.........', '..22.22..', '.2222222.', '.222#222.', '..22222..', '...222...', '....2....'],
  },
  maze: {
    uses: ['grid', 'size', 'seed'],
    level: ['P..#.....o..', '.#.#.###.##.', '.#...#o#....', '.###.#.#.##.', '.o.#...#.#G.', '.#.###.#.###', '.#.........E'],
  },
  village: {
    uses: ['grid', 'size', 'count', 'seed'],
    level: ['##############', '#....#.......#', '#.N..#..N.##.#', '#.......P.##.#', '#..##........#', '#..##...#..N.#', '#.......#....#', '##############'],
  },
  swarm: { uses: ['size', 'count', 'seed'] },
};
