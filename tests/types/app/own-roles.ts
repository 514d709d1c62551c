import 'taco-game';

declare module 'taco-game' {
  interface TacoRoles {
    bomb: true;
  }
}

document.addEventListener('taco-hit', ({ detail }) => detail.roles.includes('bomb'));
// @ts-expect-error: a misspelt role
document.addEventListener('taco-hit', ({ detail }) => detail.roles.includes('bmob'));
