// The order pad. It only composes text: the GM's app checks it against the rules.
"use strict";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{value: number, armies: {name: string, units: string[]}[]}} Levy
 * @typedef {Point & {name: string, kind: string, hex: string, size: number, levy?: Levy}} Piece
 * @typedef {{lines: string[], ap: number, target?: Point}} Plan
 * @typedef {Record<"colon" | "into" | "menFor" | "move" | "hold" | "join" | "envoy" | "recruit", string>} OrderWords
 * @typedef {{header: string, radius: number, hexes: [number, number, string][], pieces: Piece[],
 *            neutrals: {name: string, hex: string}[], troops: {id: string, word: string, label: string, ap: number}[],
 *            words: Record<string, string>, orderWords: OrderWords}} PadData
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Pans and zooms the map, and reports taps in the picture's own pixels. */
class MapWindow {
  /** @param {(point: Point) => void} onTap */
  constructor(onTap) {
    this.frame = element("window", HTMLElement);
    this.sheet = element("sheet", HTMLElement);
    const picture = element("arrows", SVGSVGElement);
    this.size = { x: picture.width.baseVal.value, y: picture.height.baseVal.value };
    this.centre = { x: this.size.x / 2, y: this.size.y / 2 };
    this.scale = 0.8;
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    this.travel = 0;
    this.frame.classList.add("live");
    this.frame.addEventListener("pointerdown", (event) => {
      if (event.target instanceof HTMLButtonElement) return;
      this.travel = this.fingers.size === 0 ? 0 : Infinity;
      this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    window.addEventListener("pointermove", (event) => this.follow(event));
    window.addEventListener("pointercancel", (event) => this.fingers.delete(event.pointerId));
    window.addEventListener("pointerup", (event) => {
      if (!this.fingers.delete(event.pointerId) || this.travel > 10) return;
      const box = this.sheet.getBoundingClientRect();
      onTap({ x: (event.clientX - box.left) / this.scale, y: (event.clientY - box.top) / this.scale });
    });
    this.frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2);
    });
    window.addEventListener("resize", () => this.zoom(1));
    element("zoom-in", HTMLElement).onclick = () => this.zoom(1.4);
    element("zoom-out", HTMLElement).onclick = () => this.zoom(1 / 1.4);
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const before = this.fingers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.fingers.values()].find((finger) => finger !== before);
    this.fingers.set(event.pointerId, now);
    this.travel += distance(before, now);
    const share = this.scale * this.fingers.size;
    this.centre = { x: this.centre.x - (now.x - before.x) / share, y: this.centre.y - (now.y - before.y) / share };
    this.zoom(other ? distance(now, other) / Math.max(1, distance(before, other)) : 1);
  }

  /** @param {number} factor */
  zoom(factor) {
    const { clientWidth: width, clientHeight: height } = this.frame;
    this.scale = Math.min(3, Math.max(Math.min(width / this.size.x, height / this.size.y), this.scale * factor));
    /** @type {(at: number, size: number, shown: number) => number} */
    const kept = (at, size, shown) => (shown >= size ? size / 2 : Math.min(size - shown / 2, Math.max(shown / 2, at)));
    this.centre = {
      x: kept(this.centre.x, this.size.x, width / this.scale),
      y: kept(this.centre.y, this.size.y, height / this.scale),
    };
    const left = width / 2 - this.centre.x * this.scale;
    const top = height / 2 - this.centre.y * this.scale;
    this.sheet.style.transform = `translate(${left}px, ${top}px) scale(${this.scale})`;
  }

  /** @param {Point} point */
  show(point) {
    this.centre = { x: point.x, y: point.y };
    this.zoom(1);
  }
}

class OrderPad {
  /** @param {PadData} data */
  constructor(data) {
    this.data = data;
    /** @type {Map<Piece, Plan>} */
    this.plans = new Map();
    /** @type {Piece | undefined} */
    this.chosen = undefined;
    element("zoom", HTMLElement).hidden = element("controls", HTMLElement).hidden = false;
    this.map = new MapWindow((point) => this.tap(point));
    this.buttons = data.pieces.map((piece) => {
      const button = document.createElement("button");
      button.textContent = piece.name;
      button.onclick = () => {
        this.map.show(piece);
        this.choose(this.chosen === piece ? undefined : piece);
      };
      return element("pieces", HTMLElement).appendChild(button);
    });
    element("type", HTMLSelectElement).append(...data.troops.map((troop) => new Option(troop.label, troop.id)));
    element("hold", HTMLElement).onclick = () => this.plan({ lines: [data.orderWords.hold], ap: 0 });
    element("reset", HTMLElement).onclick = () => this.plan(undefined);
    element("add-stand", HTMLElement).onclick = () => {
      const troop = data.troops[element("type", HTMLSelectElement).selectedIndex];
      this.recruit(`1 ${troop.word}${element("into", HTMLSelectElement).value}`, troop.ap);
    };
    element("add-men", HTMLElement).onclick = () => {
      const men = Math.max(1, Math.round(element("men", HTMLInputElement).valueAsNumber) || 1);
      this.recruit(`${men} ${data.orderWords.menFor} ${element("unit", HTMLSelectElement).value}`, 0);
    };
    element("more", HTMLElement).oninput = () => this.render();
    element("copy", HTMLElement).onclick = () => this.copy();
    this.map.show(data.pieces[0] ?? this.map.centre);
    this.render();
  }

  /** @param {string} key @param {(string | number)[]} values */
  say(key, ...values) {
    return this.data.words[key].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
  }

  /** @param {Piece | undefined} piece */
  choose(piece) {
    this.chosen = piece;
    const armies = piece?.levy?.armies ?? [];
    const { into } = this.data.orderWords;
    element("into", HTMLSelectElement).replaceChildren(
      new Option(this.say("newArmy"), ""),
      ...armies.map((army) => new Option(this.say("into", army.name), ` ${into} ${army.name}`)),
    );
    element("unit", HTMLSelectElement).replaceChildren(
      ...armies.flatMap((army) => army.units.map((unit) => new Option(unit, `${unit} ${into} ${army.name}`))),
    );
    element("filling", HTMLElement).hidden = armies.length === 0;
    this.render();
  }

  /** @param {Point} point */
  tap(point) {
    const piece = this.chosen;
    if (!piece || piece.levy) {
      const drawn = this.data.pieces.filter((each) => each.size > 0);
      const near = drawn.filter((each) => distance(each, point) < Math.max(each.size, 22 / this.map.scale));
      this.choose(near.sort((a, b) => distance(a, point) - distance(b, point))[0]);
      return;
    }
    /** @type {(hex: [number, number, string]) => number} */
    const away = ([x, y]) => distance({ x, y }, point);
    const nearest = this.data.hexes.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
    if (away(nearest) > this.data.radius * 1.2) return;
    const [x, y, hex] = nearest;
    const neutral = piece.kind === "diplomat" && this.data.neutrals.find((each) => each.hex === hex);
    const army = piece.kind === "commander" && this.data.pieces.find((each) => each.kind === "army" && each.hex === hex);
    const words = this.data.orderWords;
    let line = hex === piece.hex ? words.hold : `${words.move} ${hex}`;
    if (neutral) line = `${words.envoy} ${neutral.name}`;
    if (army) line = `${words.join} ${army.name}`;
    this.plan({ lines: [line], ap: 0, target: { x, y } });
  }

  /** @param {string} what @param {number} ap */
  recruit(what, ap) {
    const before = this.chosen && this.plans.get(this.chosen);
    const { hold, recruit } = this.data.orderWords;
    const lines = (before?.lines ?? []).filter((line) => line !== hold);
    this.plan({ lines: [...lines, `${recruit} ${what}`], ap: (before?.ap ?? 0) + ap });
  }

  /** @param {Plan | undefined} plan */
  plan(plan) {
    if (!this.chosen) return;
    if (plan) this.plans.set(this.chosen, plan);
    else this.plans.delete(this.chosen);
    if (!this.chosen.levy) this.chosen = undefined;
    this.render();
  }

  text() {
    const lines = this.data.pieces.flatMap((piece) =>
      (this.plans.get(piece)?.lines ?? [""]).map((line) => (piece.name + this.data.orderWords.colon + line).trim()),
    );
    return [this.data.header, ...lines, element("more", HTMLTextAreaElement).value].join("\n").trim();
  }

  /** @param {string} shape @param {Record<string, string | number>} attributes */
  draw(shape, attributes) {
    const arrows = element("arrows", SVGSVGElement);
    const node = arrows.appendChild(document.createElementNS(arrows.namespaceURI, shape));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  }

  render() {
    const piece = this.chosen;
    this.buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(this.data.pieces[index] === piece)));
    element("levy", HTMLElement).hidden = !piece?.levy;
    element("actions", HTMLElement).hidden = !piece;
    element("hint", HTMLElement).textContent = piece
      ? this.say(piece.kind, piece.name, this.plans.get(piece)?.ap ?? 0, piece.levy?.value ?? 0)
      : this.say("choose");
    element("arrows", SVGSVGElement).replaceChildren();
    for (const [from, { target }] of this.plans) {
      if (!target) continue;
      this.draw("line", { x1: from.x, y1: from.y, x2: target.x, y2: target.y });
      this.draw("circle", { cx: target.x, cy: target.y, r: this.data.radius * 0.6 });
    }
    if (piece) this.draw("circle", { cx: piece.x, cy: piece.y, r: this.data.radius, class: "chosen" });
    const text = this.text();
    const orders = element("orders", HTMLTextAreaElement);
    orders.value = text;
    orders.style.height = "0";
    orders.style.height = `${orders.scrollHeight + 2}px`;
    const body = encodeURIComponent(text.replace(/\n/g, "\r\n"));
    element("mail", HTMLAnchorElement).href = `mailto:?subject=${encodeURIComponent(this.data.words.subject)}&body=${body}`;
  }

  copy() {
    // The clipboard API is denied to pages that a phone opens from a file.
    element("orders", HTMLTextAreaElement).select();
    if (document.execCommand("copy")) element("hint", HTMLElement).textContent = this.say("copied");
  }
}

new OrderPad(JSON.parse(element("data", HTMLElement).textContent ?? ""));
