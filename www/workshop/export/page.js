// The script of a downloaded game's page.

import { fillWindow } from '../common/fill-window.js';

addEventListener('DOMContentLoaded', () => fillWindow(/** @type {HTMLElement} */ (document.querySelector('main'))));
