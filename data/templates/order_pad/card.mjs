// The row of pieces, and the card of the chosen one: what it will do, and the orders that it can be given.
import { durationText, outlookOf, warningsFor } from "./advice.mjs";
import { box, button, element } from "./dom.mjs";
import { isMover } from "./forces.mjs";
import { levyForm } from "./levy_form.mjs";
import { paymentForm } from "./payment_form.mjs";
import { helpersFor } from "./plan.mjs";
import { mayReorganise, partnersOf } from "./reorganise.mjs";
import { orderRow } from "./summary.mjs";
import { transferForm } from "./transfer_form.mjs";
import { roundedAp, say } from "./words.mjs";

/** @import {Order, Piece} from "./data.mjs" */
/** @import {Child} from "./dom.mjs" */
/** @import {Pad} from "./pad.mjs" */
/** @typedef {{label: string, detail?: string, run: () => void}} Option */

/** @param {Pad} pad */
export function pieceChips(pad) {
  const isListed = (/** @type {Piece} */ piece) =>
    isMover(piece) || !piece.bar || (piece.kind === "battle" && piece.helpers.length > 0);
  return pad.forces.pieces.filter(isListed).map((piece) => {
    const mark = pad.map.shown.marks.find((each) => each.piece === piece.id);
    const isOrdered = pad.plan.orders.some((order) => order.piece === piece.id);
    const name = piece.owner === pad.data.forces.player ? piece.name : piece.subject;
    const content = [mark && pad.art.icon(mark), element("span", {}, name), isOrdered && element("b", {}, "✓")];
    const onPress = () => {
      if (piece !== pad.chosen && piece.kind !== "faction") pad.map.show(piece.hex);
      pad.choose(piece === pad.chosen ? undefined : piece);
    };
    return button(`piece ${piece.name}`, content, onPress, {
      "aria-pressed": piece === pad.chosen,
      class: piece.bar ? "pad-barred" : "",
    });
  });
}

/**
 * A button that leads to a list, if there is anything to list.
 * @param {Pad} pad @param {string} act @param {string} label @param {string} question @param {Option[]} options
 */
function listButton(pad, act, label, question, options) {
  const form = () => [
    element("p", {}, question),
    box(
      "pad-list",
      ...options.map((each) => button(`pick ${each.label}`, [each.label, element("small", {}, each.detail)], each.run)),
    ),
    box(
      "pad-actions",
      button("back", say("back"), () => pad.open(undefined)),
    ),
  ];
  return options.length > 0 && button(act, label, () => pad.open(form));
}

/** @param {Pad} pad @param {Piece} piece @param {string} label @param {Omit<Order, "piece">} order @returns {Option} */
function ordering(pad, piece, label, order, detail = "") {
  return { label, detail, run: () => pad.order({ ...order, piece: piece.id }) };
}

/** @param {Pad} pad @param {Piece} army */
function armyActions(pad, army) {
  if (army.isAtSea) return [];
  const support =
    pad.data.forces.maySupport &&
    button("support", say("support"), () => pad.order({ piece: army.id, verb: "support" }));
  if (army.courierTurns) return [support];
  const partners = partnersOf(pad.forces, army);
  const isDivisible = army.units.length > 1 || army.units[0].men > pad.data.forces.menPerStand;
  const gifts = partners.map((other) => ({ label: other.name, run: () => pad.open(transferForm(pad, army, other)) }));
  const joins = partners.map((other) => ordering(pad, army, other.name, { verb: "join", army: other.id }));
  const releases = army.captives.map((name) => ordering(pad, army, name, { verb: "release", name }));
  return [
    support,
    pad.data.forces.maySplit &&
      mayReorganise(army) &&
      isDivisible &&
      button("split", say("split"), () => pad.open(transferForm(pad, army))),
    listButton(pad, "give", say("give"), say("whichArmy"), gifts),
    listButton(pad, "join", say("join"), say("whichArmy"), joins),
    listButton(pad, "release", say("release"), say("whosePrisoners"), releases),
  ];
}

/** @param {Pad} pad @param {Piece} commander */
function commanderActions(pad, commander) {
  const joins = pad.forces.fellowArmies(commander).flatMap((army) => {
    const route = army.id !== commander.ridesWith && pad.forces.routeThrough(commander, [army.hex]);
    return route ? ordering(pad, commander, army.name, { verb: "join", army: army.id }, durationText(route)) : [];
  });
  return [listButton(pad, "join", say("rideTo"), say("whichArmy"), joins)];
}

/** @param {Pad} pad @param {Piece} diplomat */
function diplomatActions(pad, diplomat) {
  if (diplomat.isAtSea) return [];
  const { neutrals, allies, player } = pad.data.forces;
  const away = (/** @type {{hex: number}} */ { hex }) => pad.grid.distance(diplomat.hex, hex);
  const errands = neutrals
    .filter((neutral) => neutral.mayJoin)
    .sort((a, b) => away(a) - away(b))
    .flatMap(({ name, hex }) => {
      const route = pad.forces.envoyRoute(diplomat, hex);
      return route
        ? ordering(pad, diplomat, name, { verb: "envoy", name }, `${pad.grid.number(hex)} · ${durationText(route)}`)
        : [];
    });
  const name = diplomat.envoyTo;
  const masters = (name && allies.length > 0 ? [player, ...allies] : []).map((master) =>
    ordering(pad, diplomat, master, { verb: "envoy", name, player: master === player ? undefined : master }),
  );
  return [
    listButton(pad, "envoy", say("envoy"), say("whichNeutral"), errands),
    listButton(pad, "for", say("forAlly"), say("forWhom"), masters),
  ];
}

/** @param {Pad} pad @param {Piece} piece */
function moverActions(pad, piece) {
  /** @type {(mode: Pad["mode"], label: string) => Child} */
  const extending = (mode, label) =>
    (mode === "sail" ? Boolean(pad.forces.portOf(piece)) : piece.march.length > 0 && !piece.isSailing) &&
    button(mode, label, () => pad.expectTap(pad.mode === mode ? "" : mode), { "aria-pressed": pad.mode === mode });
  const own = piece.kind === "army" ? armyActions : piece.kind === "commander" ? commanderActions : diplomatActions;
  return [
    button("hold", say("hold"), () => pad.order({ piece: piece.id, verb: "hold" })),
    extending("via", say("via")),
    extending("onward", say("onward")),
    extending("sail", say("sail")),
    ...own(pad, piece),
  ];
}

/** @param {Pad} pad @param {Piece} piece */
function giftAction(pad, piece) {
  const gifts = piece.heirs.map((player) => ordering(pad, piece, player, { verb: "cede", player }));
  return listButton(pad, "cede", say("cede"), say("cedeToWhom"), gifts);
}

/** @param {Pad} pad @param {Piece} faction */
function dealingActions(pad, faction) {
  const { pacts, ledgers } = pad.data.forces.dealings;
  const choices = pacts.map(({ player, word, label }) =>
    ordering(pad, faction, label, { verb: "pact", player, name: word }),
  );
  return [
    listButton(pad, "pact", say("pact"), say("whichPact"), choices),
    ledgers.length > 0 && button("pay", say("pay"), () => pad.open(paymentForm(pad, faction))),
  ];
}

/** @param {Pad} pad @param {Piece} piece */
function helperAction(pad, piece) {
  const isBattle = piece.kind === "battle";
  const verb = isBattle ? "stand-in" : "delegate";
  const options = helpersFor(pad.forces, pad.plan.orders, piece).map((player) => {
    const label = player !== pad.data.forces.player ? player : isBattle ? say("myself") : say("nearestAlly");
    return ordering(pad, piece, label, { verb, player }, player === piece.deputy ? "✓" : "");
  });
  return listButton(
    pad,
    verb,
    isBattle ? say("standIn") : say("deputy"),
    isBattle ? say("whoFights") : say("whoDeputises"),
    options,
  );
}

/** @param {Pad} pad @param {Piece} piece */
function factsOf({ forces }, piece) {
  return [
    piece.kind !== "faction" && forces.router.grid.number(piece.hex),
    piece.kind === "army" && say("ap", roundedAp(forces.pointsOf(piece))),
    isMover(piece) && say("move", forces.mobilityOf(piece).points),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Pad} pad @param {Piece} piece */
function hintFor({ mode, data }, { kind, isAtSea, isSailing }) {
  if (mode === "sail" || isAtSea) return say("tapShore");
  if (isSailing && !mode) return say("goesByShip");
  if (mode) return mode === "via" ? say("tapVia") : say("tapOnward");
  if (kind === "army" && data.forces.quarters.includes(0)) return say("tapInQuarters");
  return kind === "army" ? say("tapForArmy") : kind === "commander" ? say("tapForCommander") : say("tapForDiplomat");
}

/** @param {Pad} pad @param {Piece} piece @returns {Child[]} */
function cardBody(pad, piece) {
  const { forces, plan } = pad;
  const isFree = !piece.bar;
  const moves = isFree && isMover(piece);
  const isTown = piece.kind === "settlement";
  const orders = pad.orders.filter(
    (order) => order.piece === piece.id || (order.army === piece.id && order.verb !== "recruit"),
  );
  // An army's note names its deputy.
  const hasNewDeputy = piece.kind === "army" && orders.some((order) => order.verb === "delegate");
  const warnings = [...warningsFor(forces, pad.data.scene, plan.orders, piece), ...(hasNewDeputy ? [] : piece.notes)];
  return [
    piece.bar && element("p", { class: isMover(piece) ? "pad-warning" : "" }, piece.bar),
    moves && element("p", { class: "pad-outlook" }, outlookOf(forces, piece)),
    moves && element("p", { class: pad.mode ? "pad-outlook" : "pad-hint" }, hintFor(pad, piece)),
    ...(isTown ? levyForm(pad, piece) : []),
    box(
      "pad-actions",
      ...(moves ? moverActions(pad, piece) : []),
      isTown && isFree && button("hold", say("raiseNothing"), () => pad.order({ piece: piece.id, verb: "hold" })),
      ...(piece.kind === "faction" ? dealingActions(pad, piece) : []),
      giftAction(pad, piece),
      helperAction(pad, piece),
      isFree && button("cancel", say("cancel"), () => pad.order({ piece: piece.id, verb: "cancel" })),
    ),
    ...warnings.map((warning) => element("p", { class: "pad-warning" }, warning)),
    ...orders.map((order) => orderRow(pad, order)),
  ];
}

/** @param {Pad} pad @returns {Child[]} */
export function pieceCard(pad) {
  const piece = pad.chosen;
  if (!piece) {
    const hasRange = pad.data.forces.range !== null;
    return [
      element("p", { class: "pad-outlook" }, say("tapPiece")),
      element("p", { class: "pad-hint" }, say("keyReach"), hasRange && ` ${say("keyRange")}`),
    ];
  }
  const title = box("", element("b", {}, piece.name), " ", element("small", {}, factsOf(pad, piece)));
  return [
    box(
      "pad-title",
      title,
      // In a form, it would be taken for the button that gives the order.
      !pad.form && button("done", say("done"), () => pad.choose(undefined)),
    ),
    ...(pad.form?.() ?? cardBody(pad, piece)),
  ];
}
