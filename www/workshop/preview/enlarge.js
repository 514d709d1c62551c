// On a phone, the preview is small so that the tools fit under it. A game with thumb keys gets the
// whole screen from when it is touched until a tab is chosen.

import { byId } from '../common/dom.js';
import { sceneOf } from '../document/outline.js';

const PHONE = matchMedia('(pointer: coarse) and (((width < 900px) and (orientation: portrait)) or (height < 560px))');

/** @param {import('../document/model.js').Model} model */
export function enlargeWhilePlaying(model) {
  const { classList } = byId('bench');
  /** Where the author was working. */
  let scrolled = 0;
  const enlarge = () => {
    const isForGame =
      document.activeElement?.parentElement === byId('preview') && sceneOf(model.outline.game) === 'custom';
    if (!isForGame || !PHONE.matches || classList.contains('playing')) return;
    scrolled = scrollY;
    classList.add('playing');
    byId('bench').scrollIntoView();
  };
  // The page loses the focus to the frame. Not at once, or the game would move from under the tap that starts it.
  addEventListener('blur', () => setTimeout(enlarge));
  const shrink = () => {
    if (!classList.contains('playing')) return;
    classList.remove('playing');
    scrollTo(0, scrolled);
  };
  byId('tabs').addEventListener('click', shrink);
  model.addEventListener('open', shrink);
}
