// Gives Node the little of a browser that the element's reader needs.

import { JSDOM } from 'jsdom';

export function provideDom() {
  const { window } = new JSDOM();
  const classes = Object.getOwnPropertyNames(window).filter((name) => /^[A-Z]/.test(name) && !(name in globalThis));
  Object.assign(globalThis, Object.fromEntries(classes.map((name) => [name, window[name]])), {
    document: window.document,
    matchMedia: () => ({ matches: false }),
  });
}
