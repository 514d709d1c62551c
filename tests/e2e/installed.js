// Finds the browsers on this machine. As a command, `node installed.js firefox` succeeds if there is one.

import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inFolders = (folders, names) =>
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
export const onPath = (...names) => inFolders(process.env.PATH.split(delimiter), names);
const macApp = (...names) => inFolders(['/Applications', join(homedir(), 'Applications')], names);

/** WebKitGTK's own small browser, which is in a folder of libraries. */
function miniBrowser() {
  const folders = ['/usr/libexec', '/usr/lib', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))];
  return inFolders(
    folders,
    ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].map((name) => `${name}/MiniBrowser`),
  );
}

/** Each gives the program's path, or nothing. */
export const installed = {
  chromium: () =>
    process.env.CHROMIUM ||
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ||
    macApp('Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'),
  /** The same engine without the browser's own interface, which opens a page in much less time. */
  shell: () => !process.env.CHROMIUM && onPath('chromium-headless-shell'),
  firefox: () => onPath('firefox', 'firefox-esr') || macApp('Firefox.app/Contents/MacOS/firefox'),
  webkit: () => onPath('WebKitWebDriver') && onPath('Xvfb') && miniBrowser(),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = installed[process.argv[2]]() ? 0 : 1;
