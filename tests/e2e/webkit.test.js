import { describeBrowser } from './other-browsers.js';
import { WEBKIT } from './webdriver.js';

describeBrowser(WEBKIT);
