import { describeBrowser } from './other-browsers.js';
import { FIREFOX } from './webdriver.js';

describeBrowser(FIREFOX);
