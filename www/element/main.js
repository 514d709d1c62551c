// Defines <taco-game>. Importing it twice, or on a server, does nothing.

import { defineElement } from './element.js';

if (globalThis.customElements && !customElements.get('taco-game')) defineElement();
