import 'taco-game';

declare module 'taco-game' {
  interface TacoRoles {
    [role: string]: true;
  }
}

document.addEventListener('taco-hit', ({ detail }) => detail.roles.includes(location.hash));
