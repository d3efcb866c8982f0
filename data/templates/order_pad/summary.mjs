// The orders as lines, each of which can be taken out.
import { warningsFor } from "./advice.mjs";
import { box, button, element } from "./dom.mjs";
import { orderLines } from "./order_text.mjs";
import { say } from "./words.mjs";

/** @import {Order} from "./data.mjs" */
/** @import {Pad} from "./pad.mjs" */

/** @param {Pad} pad @param {Order} order */
export function orderRow(pad, order) {
  const text = orderLines(pad.data.syntax, pad.forces, order).join("\n");
  const piece = pad.forces.find(order.piece) ?? pad.forces.find(order.army);
  const { hexes = [], men = 0, name } = order;
  const { menPerStand } = pad.data.forces;
  const goal = hexes.length > 0 ? pad.forces.placeName(hexes[hexes.length - 1]) : "";
  const isAutomatic = !pad.plan.orders.includes(order);
  const remark = order.verb === "cancel" ? say("cancelMeans") : goal.includes("(") && goal;
  const show = () => {
    if (piece && piece.kind !== "faction") pad.map.show(piece.hex);
    pad.choose(piece);
  };
  /** @type {Order | false} */
  const shorter =
    hexes.length > 1
      ? { ...order, hexes: hexes.filter((_, index) => index !== hexes.length - 2) }
      : !name && men > menPerStand && { ...order, men: men - menPerStand };
  return box(
    "pad-line",
    button(
      `show ${text}`,
      [text, pad.portal ? pad.portal.verdictOn(text) : remark && element("small", {}, remark)],
      show,
    ),
    shorter &&
      button(`less ${order.piece} ${order.type ?? ""}`, "−", () => pad.order(shorter), {
        "aria-label": men ? say("standLess") : say("waypointLess"),
      }),
    !isAutomatic && button(`remove ${text}`, "✕", () => pad.remove(order), { "aria-label": say("remove", text) }),
  );
}

/** @param {Pad} pad */
export function summaryRows(pad) {
  const { forces, data, orders } = pad;
  // The portal has those of the real rules.
  const warnings = (pad.portal ? [] : forces.pieces).flatMap((piece) =>
    warningsFor(forces, data.scene, orders, piece).map((warning) =>
      element("p", { class: "pad-warning" }, element("b", {}, piece.name + data.syntax.colon), warning),
    ),
  );
  const idleTowns = forces.pieces.filter(
    (town) =>
      town.kind === "settlement" && !town.bar && !town.lastLevy && orders.every((order) => order.piece !== town.id),
  );
  const knowsAll = !pad.portal?.hasOrdersFromElsewhere();
  return [
    pad.isOvertaken && element("p", { class: "pad-warning" }, say("overtaken")),
    ...orders.map((order) => orderRow(pad, order)),
    knowsAll && element("p", { class: "pad-hint" }, orders.length > 0 ? say("othersCarryOn") : say("noOrders")),
    knowsAll &&
      idleTowns.length > 0 &&
      element("p", { class: "pad-hint" }, say("idleTowns", idleTowns.map((town) => town.name).join(", "))),
    ...warnings,
  ];
}
