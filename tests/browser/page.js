// The least that a Mount needs of the JS shell, and the DOM calls that its tests make.

export function make_parts() {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; top: 0; left: 0; width: 320px';
  const root = host.attachShadow({ mode: 'open', slotAssignment: 'manual' });
  root.innerHTML = '<div><div id="stage" style="height: 140px"></div><div id="bar"></div><div id="panel"></div></div>';
  const [stage, bar, panel] = root.firstChild.children;
  return { host, frame: root.firstChild, stage, bar, panel };
}

export function make_source({ host }, attributes, children) {
  const game = Object.assign(document.createElement('template'), { innerHTML: `<div ${attributes}></div>` }).content
    .firstChild;
  host.innerHTML = children;
  return {
    scene: game.getAttribute('scene') ?? 'box',
    japanese: game.lang === 'ja',
    touch: false,
    inspect: game.hasAttribute('inspect'),
    replay: '',
    loops: false,
    attributes: [...game.attributes],
    grids: [],
    children: [...host.children].map((element) => ({
      element,
      tag: 'b',
      text: '',
      content: 'other',
      wrapped: false,
      attributes: [...element.attributes],
    })),
  };
}

export function send(target, type, options, listener) {
  const Kind = type.startsWith('key') ? KeyboardEvent : PointerEvent;
  target.addEventListener(type, listener, { once: true });
  return !target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...JSON.parse(`{${options}}`) }));
}

export const sprite_list = () => ({ add() {} });

export function count_writes(frame, action) {
  const observer = new MutationObserver(() => {});
  observer.observe(frame, { subtree: true, attributes: true, childList: true, characterData: true });
  action();
  const writes = observer.takeRecords().length;
  observer.disconnect();
  return writes;
}
