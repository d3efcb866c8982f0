// The plan: how an order takes the place of others, and which orders can stand together.
import { Forces } from "./forces.mjs";
import { Levies, spareIn } from "./levy.mjs";
import { isReorganisation, reorganise } from "./reorganise.mjs";

/** @import {ForcesData, Order, Piece, Plan} from "./data.mjs" */
/** @import {Router} from "./router.mjs" */

export const mostWaypoints = 50;

/** @returns {Plan} */
export function emptyPlan() {
  return { orders: [], letters: [], sentPieces: [], recalls: [], sentLetters: [], sentText: "" };
}

/** It acts when it is read, and no later message replaces it. @param {Order} order */
export function isInstant(order) {
  return order.verb === "delegate" || order.verb === "stand-in";
}

/** Orders are tried and written phase by phase, so each finds the armies that it names. @param {Order} order */
export function phaseOf(order) {
  if (isInstant(order)) return order.verb === "stand-in" ? 0 : 1;
  return isReorganisation(order) ? 2 : order.verb === "recruit" ? 4 : 3;
}

/**
 * C3 and C4: a stand-in is too busy to be a deputy, and a player's last battle is not handed over.
 * @param {Forces} forces @param {Order[]} orders @param {Piece} piece
 */
export function helpersFor(forces, orders, piece) {
  const { player, isBarred } = forces.data;
  const standIns = orders.filter((order) => order.verb === "stand-in" && order.player !== player);
  if (piece.kind !== "battle")
    return piece.helpers.filter((ally) => !isBarred || standIns.every((order) => order.player !== ally));
  const fightsAnother = forces.pieces.some(
    (other) =>
      other.kind === "battle" &&
      other !== piece &&
      !other.deputy &&
      standIns.every((order) => order.piece !== other.id),
  );
  return piece.helpers.filter((ally) => fightsAnother || (piece.deputy && ally !== player));
}

/** @param {Order} order @param {Order} old of the same piece */
function replaces(order, old) {
  if (isInstant(order) || isInstant(old)) return isInstant(order) && isInstant(old);
  if (order.verb === "cancel" || old.verb === "cancel") return true;
  if (order.verb === "pact" || order.verb === "pay")
    return order.verb === old.verb && order.player === old.player && (order.verb === "pact" || order.name === old.name);
  if (order.verb === "recruit" && old.verb === "recruit")
    return order.type === old.type && order.army === old.army && order.name === old.name;
  return !isReorganisation(order) && !isReorganisation(old);
}

/** @param {Order[]} orders @param {Order} order */
export function withOrder(orders, order) {
  /** @param {Order} old */
  const isReplaced = (old) => old.piece === order.piece && replaces(order, old);
  const kept = orders.filter((old) => !isReplaced(old));
  const place = order.verb === "recruit" ? orders.findIndex(isReplaced) : -1;
  kept.splice(place < 0 ? kept.length : place, 0, order);
  return kept.filter((each) => each.men !== 0);
}

/**
 * Makes a move, a hold, an envoy or a commander's join the piece's standing order.
 * @param {Forces} forces @param {Piece} piece @param {Order} order
 */
function adoptMarch(forces, piece, { verb, hexes = [], army, name }) {
  if (verb === "sail" && !(forces.mayEmbark(piece) && forces.voyageTo(piece, hexes[0]))) return false;
  if (piece.isAtSea && verb !== "sail" && verb !== "hold") return false;
  if (verb === "move" && !(hexes.every((hex) => forces.router.grid.cells[hex]) && forces.routeThrough(piece, hexes)))
    return false;
  if (verb === "join" && forces.find(army)?.owner !== piece.owner) return false;
  if (verb === "envoy" && !forces.data.neutrals.some((neutral) => neutral.name === name && neutral.mayJoin))
    return false;
  // X13: until the courier is there, the old march goes on.
  piece.waits = piece.courierTurns;
  if (piece.waits) return true;
  if (verb === "move" || (verb === "join" && army !== piece.ridesWith)) piece.ridesWith = undefined;
  Object.assign(piece, { march: hexes, joining: army, envoyTo: name, marchesOn: true });
  Object.assign(piece, { isSailing: verb === "sail", isSupporting: verb === "support" });
  return true;
}

/** @param {Forces} forces @param {Order[]} earlier @param {Order} order */
function tryOrder(forces, earlier, order) {
  const piece = forces.find(order.piece);
  if (!piece) return false;
  if (isInstant(order)) return helpersFor(forces, earlier, piece).includes(order.player ?? "");
  if (order.verb === "cede") {
    const isHeir = piece.heirs.includes(order.player ?? "");
    if (isHeir && piece.kind === "army") Object.assign(piece, { march: [], isSailing: false });
    return isHeir;
  }
  if (piece.bar && !(order.verb === "cancel" && piece.heirs.length > 0)) return false;
  if (order.verb === "pay") return Number(order.sum) <= spareIn(forces, earlier, order.name);
  if (order.verb === "pact")
    return forces.data.dealings.pacts.some(({ player, word }) => player === order.player && word === order.name);
  if (isReorganisation(order)) return reorganise(forces, piece, order);
  if (order.verb === "recruit") return new Levies(forces, earlier).allows(piece, order);
  return order.verb === "cancel" || adoptMarch(forces, piece, order);
}

/**
 * The forces as the orders leave them, and the orders that stand. A piece whose orders have been sent and then taken
 * out gets a cancel, or the GM would go on holding them. Pacts and payments add up, so they always do.
 * @param {ForcesData} data @param {Router} router @param {Plan} plan
 */
export function settle(data, router, plan) {
  const forces = new Forces(data, router);
  /** @type {Order[]} */
  const orders = [];
  /** @type {Order[]} */
  const dropped = [];
  for (const order of [...plan.orders].sort((a, b) => phaseOf(a) - phaseOf(b)))
    (tryOrder(forces, orders, order) ? orders : dropped).push(order);
  /** @type {Order[]} */
  const cancels = forces.pieces
    .filter(
      ({ id, kind, bar, heirs }) =>
        plan.sentPieces.includes(id) &&
        (!bar || heirs.length > 0) &&
        (kind === "faction" || orders.every((order) => order.piece !== id || isInstant(order))),
    )
    .map(({ id }) => ({ piece: id, verb: "cancel" }));
  const recalls = plan.recalls.filter(
    ({ piece }) => forces.find(piece) && orders.every((order) => order.piece !== piece || !isInstant(order)),
  );
  return { forces, orders, dropped, cancels, recalls };
}
