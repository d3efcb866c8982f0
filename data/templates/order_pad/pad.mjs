// The order pad: it holds the plan and what is chosen, and has its parts redrawn after each change.
import { Art } from "./art.mjs";
import { pieceCard, pieceChips } from "./card.mjs";
import { box, element, fillWith, fleetingNote } from "./dom.mjs";
import { isMover } from "./forces.mjs";
import { Grid } from "./grid.mjs";
import { LetterBox } from "./letter_box.mjs";
import { MapPanel } from "./map_panel.mjs";
import { orderLines, planText } from "./order_text.mjs";
import { Outbox } from "./outbox.mjs";
import { emptyPlan, isInstant, settle, withOrder } from "./plan.mjs";
import { portalEdition, PortalLine, unconfirmed } from "./portal.mjs";
import { Router } from "./router.mjs";
import { PlanStore } from "./store.mjs";
import { summaryRows } from "./summary.mjs";
import { learnWords, say } from "./words.mjs";

/** @import {Order, PadData, Piece, Plan} from "./data.mjs" */
/** @import {Child} from "./dom.mjs" */

export class Pad {
  /** @param {HTMLElement} root @param {PadData} data */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.grid = new Grid(data.ground);
    this.router = new Router(this.grid);
    this.art = new Art(data.art, data.scene);
    this.store = new PlanStore(data.key);
    this.plan = emptyPlan();
    this.forces = settle(data.forces, this.router, this.plan).forces;
    /** The plan's, and the cancels that it calls for. @type {Order[]} */
    this.orders = [];
    /** For Undo. @type {Order[][]} */
    this.past = [];
    /** @type {Piece | undefined} */
    this.chosen = undefined;
    /** What the next tap adds to the chosen piece's march. @type {"" | "via" | "onward" | "sail"} */
    this.mode = "";
    /** What the card shows in place of its buttons. @type {(() => Child[]) | undefined} */
    this.form = undefined;
    /** @type {string | undefined} */
    this.recruitsJoin = undefined;
    /** Until the orders are sent again. */
    this.isOvertaken = false;

    this.map = new MapPanel(this);
    this.chips = box("pad-chips");
    this.card = box("pad-card");
    this.summary = box("pad-stack");
    this.letters = new LetterBox(this);
    this.outbox = new Outbox(data, () => this.noteSent(this.plan, (this.portal ? unconfirmed : "") + this.text()));
    this.portal = portalEdition() ? new PortalLine(this) : undefined;
    this.toast = fleetingNote("pad-toast");
    this.stage = box("pad-stage", this.map.node, box("pad-stack", this.chips, this.card));
  }

  start() {
    this.root.querySelector(".pad-asleep")?.remove();
    const whole = box(
      "pad-stack",
      this.data.forces.isBarred && element("p", { class: "pad-warning" }, say("fighting")),
      this.stage,
      element("h3", {}, say("orders")),
      this.summary,
      this.portal?.remarks,
      this.letters.node,
      this.portal?.held,
      this.outbox.node,
      !this.store.isLasting && element("p", { class: "pad-hint" }, say("notKept")),
    );
    this.root.append(whole, this.portal?.bar ?? "", this.toast.node);
    const movers = this.forces.pieces.filter((piece) => isMover(piece) && piece.owner === this.data.forces.player);
    const first = movers.find((piece) => !piece.bar && piece.kind !== "diplomat") ?? this.forces.pieces[0];
    this.map.open(first?.hex ?? this.grid.cells.length >> 1);
    this.restore();
    this.portal?.start();
    // Another tab, or a later visit from which Back has returned, may have changed the plan.
    addEventListener("storage", (event) => event.key === this.data.key && this.restore());
    addEventListener("pageshow", (event) => event.persisted && this.restore());
    // A link within the report makes a new entry in the history.
    addEventListener("hashchange", () => this.store.save(this.plan));
  }

  restore() {
    // A corrected pack for the same turn may have overtaken some of it.
    if (this.adopt(this.store.load() ?? this.plan).length === 0) return;
    this.isOvertaken = true;
    this.render();
  }

  /** Returns the orders that could not stand. @param {Plan} plan */
  adopt(plan) {
    const { forces, orders, dropped, cancels, recalls } = settle(this.data.forces, this.router, plan);
    this.plan = { ...plan, orders };
    this.forces = forces;
    const clearsTheWay = (/** @type {Order} */ cancel) => forces.find(cancel.piece)?.kind === "faction";
    this.orders = [
      ...recalls,
      ...cancels.filter(clearsTheWay),
      ...orders,
      ...cancels.filter((each) => !clearsTheWay(each)),
    ];
    this.chosen = forces.find(this.chosen?.id);
    this.open(undefined);
    return dropped;
  }

  /** @param {Order[]} orders */
  change(orders) {
    const before = this.forces;
    this.past.push(this.plan.orders);
    const dropped = this.adopt({ ...this.plan, orders });
    this.store.save(this.plan);
    this.toast.show(dropped.map((order) => say("dropped", orderLines(this.data.syntax, before, order)[0])).join(" "));
  }

  /** @param {Order} order */
  order(order) {
    const wasChosen = this.chosen;
    this.change(withOrder(this.plan.orders, order));
    if (wasChosen && !this.chosen) this.choose(this.forces.find(order.army));
  }

  /** @param {Order} order */
  remove(order) {
    this.change(this.plan.orders.filter((each) => each !== order));
  }

  undo() {
    this.adopt({ ...this.plan, orders: this.past.pop() ?? this.plan.orders });
    this.store.save(this.plan);
  }

  /** @param {string} to @param {string} text */
  write(to, text) {
    this.plan.letters = [...this.plan.letters.filter((letter) => letter.to !== to), ...(text ? [{ to, text }] : [])];

    this.store.save(this.plan);
    this.renderPost();
  }

  /** All that the GM is to be sent. */
  text() {
    return planText(this.data, this.forces, this.orders, this.plan);
  }

  /**
   * The page cannot know whether a text arrived, so a piece once sent stays so.
   * @param {Plan} sent as it left
   * @param {string} sentText
   */
  noteSent({ orders, letters }, sentText) {
    const { sentPieces, recalls, sentLetters } = this.plan;
    const pieces = orders.filter((order) => !isInstant(order) && order.verb !== "cancel").map((order) => order.piece);
    // Noted now, since a revised pack would no longer tell who it was before.
    const newRecalls = orders
      .filter((order) => isInstant(order) && recalls.every((recall) => recall.piece !== order.piece))
      .map((order) => ({ ...order, player: this.forces.named(order.piece).deputy || this.data.forces.player }));
    const isNew = (/** @type {Plan["letters"][number]} */ { to, text }) =>
      sentLetters.every((sent) => sent.to !== to || sent.text !== text);
    Object.assign(this.plan, {
      sentText,
      sentPieces: [...new Set([...sentPieces, ...pieces])],
      recalls: [...recalls, ...newRecalls],
      sentLetters: [...sentLetters, ...letters.filter(isNew)],
    });
    this.store.save(this.plan);
    this.isOvertaken = false;
    // An order that was taken out while this was on its way now needs its cancel.
    if (sentText !== this.text()) this.adopt(this.plan);
    this.renderSummary();
  }

  /** @param {Piece | undefined} piece */
  choose(piece) {
    this.chosen = piece;
    this.recruitsJoin = undefined;
    this.open(undefined);
    const chip = this.chips.querySelector('[aria-pressed="true"]');
    if (!(chip instanceof HTMLElement)) return;
    this.chips.scrollLeft = chip.offsetLeft - (this.chips.clientWidth - chip.offsetWidth) / 2;
    const { top } = this.stage.getBoundingClientRect();
    if (top < 0 || this.card.getBoundingClientRect().top > innerHeight - 150) scrollBy(0, top - 6);
  }

  /** @param {Pad["form"]} form */
  open(form) {
    this.form = form;
    this.expectTap("");
  }

  /** @param {Pad["mode"]} mode */
  expectTap(mode) {
    this.mode = mode;
    this.render();
  }

  render() {
    const act = document.activeElement?.getAttribute("data-act");
    this.map.update();
    fillWith(this.chips, ...pieceChips(this));
    fillWith(this.card, ...pieceCard(this));
    this.renderSummary();
    const again = [...this.stage.querySelectorAll("button, select")].find(
      (each) => each.getAttribute("data-act") === act,
    );
    // A phone would open a list again.
    const mayFocus = again instanceof HTMLButtonElement || matchMedia("(pointer: fine)").matches;
    if (again instanceof HTMLElement && mayFocus) again.focus({ preventScroll: true });
  }

  renderSummary() {
    fillWith(this.summary, ...summaryRows(this));
    this.renderPost();
  }

  renderPost() {
    this.letters.update();
    this.outbox.update(this.text(), this.plan.sentText.replace(/^\?/, ""));
    this.portal?.update();
  }
}

/** The app ends the script with a call of this. The pad is left on its element, for the tests. */
export function startPad() {
  const root = /** @type {HTMLElement} */ (document.getElementById("pad"));
  const data = JSON.parse(root.querySelector('script[type="application/json"]')?.textContent ?? "");
  learnWords(data);
  Object.assign(root, { pad: new Pad(root, data) }).pad.start();
}
