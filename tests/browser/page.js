// The least that a Mount needs of the JS shell, and the DOM calls that its tests make.

export function make_frame() {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; top: 0; left: 0; width: 320px';
  const root = host.attachShadow({ mode: 'open', slotAssignment: 'manual' });
  root.innerHTML = '<div><div id="stage" style="height: 140px"></div><div id="bar"></div><div id="panel"></div></div>';
  return root.firstChild;
}

export function remove_frame(frame) {
  frame.getRootNode().host.remove();
}

export function describe_level(frame, attributes, children) {
  const { host } = frame.getRootNode();
  const { content } = Object.assign(document.createElement('template'), { innerHTML: `<div ${attributes}></div>` });
  host.innerHTML = children;
  return {
    host: content.firstChild,
    japanese: content.firstChild.lang === 'ja',
    grids: [...host.querySelectorAll('pre')].map((pre) => pre.textContent),
    sprites: [...host.querySelectorAll('[data-role]')].map((element) => ({ element, content: 'other' })),
  };
}

export function send(target, type, options) {
  const Kind = type.startsWith('key') ? KeyboardEvent : type.startsWith('focus') ? FocusEvent : PointerEvent;
  return !target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...JSON.parse(`{${options}}`) }));
}

export function count_writes(frame, action) {
  const observer = new MutationObserver(() => {});
  observer.observe(frame, { subtree: true, attributes: true, childList: true, characterData: true });
  action();
  const writes = observer.takeRecords().length;
  observer.disconnect();
  return writes;
}

/** Resolves after the next frame, and after its observers have reported. */
export function next_frame() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
