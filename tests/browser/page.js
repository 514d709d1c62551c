// The least that a Mount needs of the JS shell, and the DOM calls that its tests make.

export function make_parts() {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; top: 0; left: 0; width: 320px';
  const root = host.attachShadow({ mode: 'open', slotAssignment: 'manual' });
  root.innerHTML = '<div><div style="height: 140px"></div></div>';
  return { host, frame: root.firstChild, stage: root.firstChild.firstChild };
}

export function make_source({ host }, attributes, children) {
  const game = Object.assign(document.createElement('template'), { innerHTML: `<div ${attributes}></div>` }).content
    .firstChild;
  host.innerHTML = children;
  return {
    scene: game.getAttribute('scene') ?? 'box',
    japanese: game.lang === 'ja',
    replay: '',
    loops: false,
    attributes: [...game.attributes],
    grids: [],
    children: [...host.children].map((element) => ({
      element,
      tag: 'b',
      text: '',
      content: 'other',
      isText: false,
      wrapped: false,
      children: [],
      attributes: [...element.attributes],
    })),
  };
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
