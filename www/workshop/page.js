// The script of a downloaded game's page.

import { fillIfAlone } from './alone.js';

addEventListener('DOMContentLoaded', () => fillIfAlone(/** @type {HTMLElement} */ (document.querySelector('main'))));
