// Moves bodies on the preview, by mouse, finger or keyboard. Meanwhile the game stands at its start, under a sheet of glass.

import { byId, say } from '../common/dom.js';
import { addAnother, bodiesOf, moveBody, removeBody, shifted, stepOf } from '../document/bodies.js';
import { roleLabel } from '../document/cast.js';
import { kindsOf } from '../document/kinds.js';
import { roleOf, valueOf } from '../document/outline.js';

/** @typedef {import('../document/bodies.js').Body} Body */

/** How far from a body a finger may land, in CSS px. */
const REACH = 16;
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Body} body What tells it from the others, after the HTML has been read again. */
const keyOf = ({ tag, x, y }) => `${roleOf(tag)} ${x.toFixed(2)} ${y.toFixed(2)}`;

/** @param {Body[]} bodies So that a keyboard reaches the hero before a hundred cells of ground. */
function fewestFirst(bodies) {
  const counts = new Map();
  for (const { tag } of bodies) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return bodies.sort((a, b) => counts.get(a.tag) - counts.get(b.tag));
}

export class Arranger {
  #model;
  #preview;
  #thumbnails;
  #glass = byId('glass');
  #selected = '';
  /** @type {{ pointer: number, from: number[], body: Body, to: Body } | undefined} */
  #drag;
  /** @type {import('./sandbox.js').View | undefined} */
  #view;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./preview.js').Preview} preview
   * @param {import('../panels/thumbnails.js').Thumbnails} thumbnails
   */
  constructor(model, preview, thumbnails) {
    this.#model = model;
    this.#preview = preview;
    this.#thumbnails = thumbnails;
    const glass = this.#glass;
    glass.addEventListener('pointerdown', (event) => this.#press(event));
    glass.addEventListener('pointermove', (event) => this.#follow(event));
    glass.addEventListener('pointerup', (event) => this.#release(event, true));
    glass.addEventListener('pointercancel', (event) => this.#release(event, false));
    glass.addEventListener('keydown', (event) => this.#type(event));
    byId('preview').addEventListener('view', (event) => {
      this.#view = /** @type {CustomEvent} */ (event).detail;
      this.#draw();
    });
    byId('arrange').addEventListener('click', () => {
      this.isOn = !this.isOn;
      glass.focus({ preventScroll: true });
    });
    byId('play').addEventListener('click', () => this.#leave());
    byId('copy-body').addEventListener('click', () => {
      const body = this.#body;
      if (body) this.selectNew(roleOf(body.tag), () => model.edit(addAnother(model.outline, roleOf(body.tag), body)));
    });
    byId('remove-body').addEventListener('click', () => this.#remove());
    model.addEventListener('change', () => ((this.#drag = undefined), this.#draw()));
    model.addEventListener('open', () => ([this.isOn, this.#view] = [false, undefined]));
  }

  get isOn() {
    return this.#preview.isStill;
  }

  set isOn(isOn) {
    this.#preview.isStill = isOn;
    byId('arrange').setAttribute('aria-pressed', String(isOn));
    byId('arranging').hidden = this.#glass.hidden = !isOn;
    this.#draw();
  }

  /** @type {(role: string, add: () => void) => void} Selects the body that `add` adds. */
  selectNew(role, add) {
    const before = new Set(bodiesOf(this.#model.outline).map(keyOf));
    add();
    const added = bodiesOf(this.#model.outline).find((body) => roleOf(body.tag) === role && !before.has(keyOf(body)));
    if (added) [this.#selected, this.isOn] = [keyOf(added), true];
  }

  get #body() {
    return bodiesOf(this.#model.outline).findLast((body) => keyOf(body) === this.#selected);
  }

  #leave() {
    this.isOn = false;
    byId('arrange').focus({ preventScroll: true });
  }

  #remove() {
    const body = this.#body;
    if (body) this.#model.edit(removeBody(this.#model.outline, body));
  }

  /** @type {(body: Body, by: number[]) => Body} */
  #shifted(body, by) {
    const { width = 0, height = 0 } = this.#preview.start ?? {};
    return shifted(this.#model.outline, body, by, [width, height]);
  }

  /** @type {(body: Body, to: Body) => void} */
  #move(body, to) {
    this.#selected = keyOf(to);
    this.#model.edit(moveBody(this.#model.outline, body, to));
    this.#draw();
  }

  /** @param {PointerEvent} event In the world's px. */
  #pointOf({ clientX, clientY }) {
    const [{ left, top }, { x = 0, y = 0, scale = 1 } = {}] = [this.#glass.getBoundingClientRect(), this.#view];
    return [(clientX - left - x) / scale, (clientY - top - y) / scale];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#drag || event.button || !this.#view) return;
    const [x, y] = this.#pointOf(event);
    const gap = (/** @type {Body} */ body) =>
      Math.hypot(Math.max(body.x - x, 0, x - body.x - body.w), Math.max(body.y - y, 0, y - body.y - body.h));
    // Of those under the pointer, the smallest, since a large one can be reached elsewhere.
    const [nearest] = bodiesOf(this.#model.outline).sort((a, b) => gap(a) - gap(b) || a.w * a.h - b.w * b.h);
    const body = nearest && gap(nearest) * this.#view.scale <= REACH ? nearest : undefined;
    this.#selected = body ? keyOf(body) : '';
    this.#drag = body && { pointer: event.pointerId, from: [x, y], body, to: body };
    this.#glass.setPointerCapture(event.pointerId);
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drag;
    if (event.pointerId !== drag?.pointer) return;
    const by = this.#pointOf(event).map((at, axis) => at - drag.from[axis]);
    drag.to = this.#shifted(drag.body, by);
    this.#draw();
  }

  /** @type {(event: PointerEvent, isDropped: boolean) => void} */
  #release({ pointerId }, isDropped) {
    const drag = this.#drag;
    if (pointerId !== drag?.pointer) return;
    this.#drag = undefined;
    this.#move(drag.body, isDropped ? drag.to : drag.body);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ key }, body, { outline }] = [event, this.#body, this.#model];
    if (key === ' ' || key === 'Enter') {
      const keys = [...new Set(fewestFirst(bodiesOf(outline)).map(keyOf))];
      const index = keys.indexOf(this.#selected);
      this.#selected = keys.at((event.shiftKey ? Math.max(index, 0) - 1 : index + 1) % keys.length) ?? '';
      this.#draw();
    } else if (STEPS[key] && body) {
      // It passes over a cell that is taken, so that a walk across the level leaves the rest in place.
      const others = bodiesOf(outline).map(({ cell }) => String(cell));
      const by = (/** @type {number} */ steps) =>
        this.#shifted(
          body,
          STEPS[key].map((way) => way * steps * stepOf(outline, body)),
        );
      let steps = 1;
      const isTaken = () => body.cell && others.includes(String(by(steps).cell));
      while (isTaken() && keyOf(by(steps + 1)) !== keyOf(by(steps))) steps++;
      if (!isTaken()) this.#move(body, by(steps));
    } else if (key === 'Delete' || key === 'Backspace') this.#remove();
    else if (key === 'Escape') this.#leave();
    else return;
    event.preventDefault();
  }

  #draw() {
    if (!this.isOn) return;
    const [body, view, marker] = [this.#drag?.to ?? this.#body, this.#view, byId('marker')];
    for (const id of ['copy-body', 'remove-body']) byId(id).setAttribute('aria-disabled', String(!body));
    this.#glass.setAttribute('aria-label', say('The things on the stage', 'ステージの上のもの'));
    const place = body?.cell
      ? say(`row ${body.cell[1] + 1}, column ${body.cell[0] + 1}`, `${body.cell[1] + 1} 行 ${body.cell[0] + 1} 列`)
      : body && `x ${+body.x.toFixed(2)}, y ${+body.y.toFixed(2)}`;
    const news = body
      ? `${say(...roleLabel(valueOf(body.tag, 'data-role')))}: ${place}`
      : say('Drag a thing to move it', 'ものをドラッグして動かせます');
    if (byId('body-news').textContent !== news) byId('body-news').textContent = news;
    marker.hidden = !body || !view;
    if (!body || !view) return;
    const [left, top, width, height] = [
      view.x + body.x * view.scale,
      view.y + body.y * view.scale,
      body.w * view.scale,
      body.h * view.scale,
    ].map((px) => `${px}px`);
    Object.assign(marker.style, { left, top, width, height });
    if (!this.#drag) marker.replaceChildren();
    else if (!marker.firstChild) {
      const kind = kindsOf(this.#model.outline).find(({ id }) => id === roleOf(body.tag));
      marker.append(this.#thumbnails.of(kind?.picture ?? {}));
    }
  }
}
