/** The oldest browsers that docs/element.md promises, as a Browserslist query. The lints hold the CSS and JS to them. */
export const PROMISED_BROWSERS = ['chrome 115', 'firefox 121', 'safari 16.5', 'ios_saf 16.5'];
