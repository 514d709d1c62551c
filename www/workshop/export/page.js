// The script of a page that holds only a game.

import { fillWindow } from '../common/fill-window.js';

const start = () => fillWindow(/** @type {HTMLElement} */ (document.querySelector('main')));
if (document.readyState === 'loading') addEventListener('DOMContentLoaded', start);
else start();
