// The map with its buttons: it paints the plan, and reports taps.
import { inks, penOf } from "./art.mjs";
import { Counters, marksOf } from "./counters.mjs";
import { box, button, element, fillWith, fleetingNote } from "./dom.mjs";
import { isMover } from "./forces.mjs";
import { noHex } from "./grid.mjs";
import { paintGround, paintHexNumbers } from "./ground_painter.mjs";
import { paintArea, paintRoute } from "./overlay_painter.mjs";
import { aboutHex, tapHex } from "./taps.mjs";
import { followGestures, thumbRadius, Viewport } from "./viewport.mjs";
import { say } from "./words.mjs";

/** @import {Line, Mark, Point} from "./data.mjs" */
/** @import {Area} from "./overlay_painter.mjs" */
/** @import {Pad} from "./pad.mjs" */
/** @typedef {{act: string, label: string, run: () => void}} Choice */

/** Command range as it is, and as it will be if the commander moves; and the chosen piece's reach. @param {Pad} pad */
function areasOf({ forces, grid, data, chosen, mode }) {
  const { commander } = forces;
  const { range } = data.forces;
  const { colour } = data.scene;
  /** @type {Area[]} */
  const areas = [];
  if (commander && range !== null) {
    const next = forces.endOfTurn(commander);
    areas.push({
      holds: (hex) => grid.distance(hex, commander.hex) > range,
      fill: `${inks.ink}22`,
      edge: colour,
      dashes: [5, 5],
    });
    if (next !== commander.hex)
      areas.push({
        holds: (hex) => grid.distance(hex, next) <= range,
        fill: "#0000",
        edge: `${colour}b0`,
        dashes: [0.1, 5],
      });
  }
  if (chosen && isMover(chosen) && !chosen.bar) {
    const sails = chosen.isAtSea || mode === "sail";
    const reach = new Set([
      chosen.hex,
      ...(sails ? forces.voyagesOf(chosen).reach() : forces.router.reach(chosen.hex, forces.mobilityOf(chosen))),
    ]);
    // Gold on the sea would look like grass.
    areas.push({ holds: (hex) => reach.has(hex), fill: sails ? "#ffffff55" : `${inks.gold}55`, edge: "#b88a12" });
  }
  return areas;
}

export class MapPanel {
  /** @param {Pad} pad */
  constructor(pad) {
    this.pad = pad;
    this.view = new Viewport(pad.grid);
    /** @type {{marks: Mark[], areas: Area[], routes: Line[]}} */
    this.shown = { marks: [], areas: [], routes: [] };
    this.cursor = noHex;
    this.isPaintDue = false;
    this.canvas = element("canvas", { tabindex: 0, role: "application", "aria-label": say("mapKeys") });
    this.note = fleetingNote("pad-note");
    this.menu = box("pad-menu");
    this.undo = button("undo", `↶ ${say("undo")}`, () => pad.undo(), { class: "pad-undo" });
    /** @type {(sign: string, label: string, factor: number) => HTMLElement} */
    const zoom = (sign, label, factor) =>
      button(`zoom ${sign}`, sign, () => this.look(this.view.middle, this.view.radius * factor), {
        "aria-label": label,
      });
    const zooms = box("pad-zoom", zoom("+", say("zoomIn"), 1.5), zoom("−", say("zoomOut"), 1 / 1.5));
    this.node = box("pad-map", this.canvas, zooms, this.undo, this.note.node, this.menu);
    const { picture } = pad.data.ground;
    this.picture = picture ? Object.assign(new Image(), { onload: () => this.repaint(), src: picture.url }) : undefined;
    followGestures(
      this.canvas,
      this.view,
      () => this.repaint(),
      (point) => this.tap(point),
    );
    this.canvas.onkeydown = (event) => this.press(event);
  }

  /** Once it is on the page. @param {number} hex */
  open(hex) {
    const fit = () => {
      const { clientWidth: width, clientHeight: height } = this.canvas;
      Object.assign(this.view, { width, height });
      Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    };
    fit();
    this.look(this.pad.grid.centre(hex), thumbRadius);
    new ResizeObserver(() => {
      fit();
      this.look(this.view.middle, this.view.radius);
    }).observe(this.canvas);
  }

  /** @param {Point} point @param {number} radius */
  look(point, radius) {
    this.view.centreOn(point, radius);
    this.repaint();
  }

  /** @param {number} hex */
  show(hex) {
    this.look(this.pad.grid.centre(hex), Math.max(this.view.radius, thumbRadius));
  }

  /** @param {number} hex @param {string} text */
  tell(hex, text) {
    this.cursor = hex;
    this.note.show(text);
    // Away from the finger.
    this.note.node.classList.toggle("pad-low", this.view.centreOf(hex).y < this.view.height / 3);
    this.repaint();
  }

  /** @param {number} hex @param {Choice[]} choices */
  ask(hex, choices) {
    this.cursor = hex;
    const buttons = choices.map(({ act, label, run }) => button(act, label, run));
    fillWith(this.menu, element("b", {}, this.pad.forces.placeName(hex)), ...buttons);
    this.menu.classList.toggle("pad-high", this.view.centreOf(hex).y > this.view.height * 0.55);
    buttons[0].focus({ preventScroll: true });
    this.repaint();
  }

  hush() {
    this.cursor = noHex;
    this.note.show("");
    this.menu.replaceChildren();
    this.repaint();
  }

  /** @param {Point} point */
  tap(point) {
    const wasAsking = this.menu.hasChildNodes();
    this.hush();
    if (wasAsking) return;
    const { chosen } = this.pad;
    const hit = this.counters().hitAt(point);
    // The names around a marching army lie on the hexes next to it, which are what is meant.
    const mark =
      hit.isName && chosen?.kind === "army" && !chosen.bar && hit.mark?.hex === chosen.hex ? undefined : hit.mark;
    const beneath = this.pad.grid.hexAt(this.view.toMap(point));
    if (mark || beneath !== noHex) tapHex(this.pad, beneath === noHex && mark ? mark.hex : beneath, mark);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { grid, chosen } = this.pad;
    const { rows } = grid.ground;
    const hex = this.cursor === noHex ? (chosen?.hex ?? grid.hexAt(this.view.middle)) : this.cursor;
    const step = new Map([
      ["ArrowUp", -1],
      ["ArrowDown", 1],
      ["ArrowLeft", -rows],
      ["ArrowRight", rows],
    ]).get(event.key);
    if (event.key === "Escape") this.pad.choose(undefined);
    else if (event.key === "Enter" && hex !== noHex) tapHex(this.pad, hex, undefined);
    else if (!step) return;
    else if (grid.cells[hex + step] && grid.distance(hex, hex + step) === 1) {
      if (!this.view.isNear(hex + step, -2 * this.view.radius)) this.show(hex + step);
      this.tell(hex + step, aboutHex(this.pad, hex + step));
    }
    event.preventDefault();
  }

  update() {
    const { forces, data, chosen } = this.pad;
    const marks = marksOf(data.scene, forces);
    const own = marks.flatMap(({ piece: id, colour }) => {
      const piece = forces.find(id);
      if (!piece) return [];
      const isFaint = chosen !== undefined && piece !== chosen;
      return { start: piece.hex, steps: forces.routeOf(piece), colour, waypoints: piece.march.slice(0, -1), isFaint };
    });
    const routes = [...data.scene.routes.map((line) => ({ ...line, isFaint: true })), ...own];
    this.shown = {
      marks,
      areas: areasOf(this.pad),
      routes: routes.sort((a, b) => Number(b.isFaint) - Number(a.isFaint)),
    };
    this.undo.hidden = this.pad.past.length === 0;
    this.hush();
  }

  counters() {
    const { forces, data, chosen } = this.pad;
    const { commander } = forces;
    // A commander with an army is the star on its counter.
    const marks = this.shown.marks.filter((mark) => !(commander?.ridesWith && mark.piece === commander.id));
    return new Counters(penOf(this.canvas), this.view, marks, data.scene, chosen?.ridesWith ?? chosen?.id);
  }

  repaint() {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    requestAnimationFrame(() => {
      this.isPaintDue = false;
      this.paint();
    });
  }

  paint() {
    const { view } = this;
    const pen = penOf(this.canvas);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.fillStyle = inks.paper;
    pen.fillRect(0, 0, view.width, view.height);
    paintGround(pen, view, this.pad.art, this.picture?.naturalWidth ? this.picture : undefined);
    for (const area of this.shown.areas) paintArea(pen, view, area);
    if (this.cursor !== noHex)
      paintArea(pen, view, { holds: (hex) => hex === this.cursor, fill: "#fff6", edge: inks.ink });
    paintHexNumbers(pen, view);
    for (const line of this.shown.routes) paintRoute(pen, view, line);
    this.counters().paint(this.pad.art);
  }
}
