// X11: whom to pay, and how much.

import { box, button, element } from "./dom.mjs";
import { spareIn } from "./levy.mjs";
import { say } from "./words.mjs";

/** @import {Piece} from "./data.mjs" */
/** @import {Child} from "./dom.mjs" */
/** @import {Pad} from "./pad.mjs" */

/** @param {Pad} pad @param {Piece} faction @returns {() => Child[]} */
export function paymentForm(pad, faction) {
  const { ledgers, payees } = pad.data.forces.dealings;
  const payee = element("select", { "data-act": "payee" }, ...payees.map((name) => new Option(name)));
  const sum = element("input", { "data-act": "sum", type: "number", inputmode: "numeric", min: 1, step: 1, value: 1 });
  const problem = element("p", { class: "pad-hint" });
  const spareOf = (/** @type {string} */ word) =>
    spareIn(
      pad.forces,
      pad.plan.orders.filter((order) => order.player !== payee.value),
      word,
    );
  const showSpare = () => {
    problem.textContent = say("spare", ledgers.map(({ word }) => `${spareOf(word)} ${word}`).join(", "));
  };
  /** @param {string} name */
  const pay = (name) => {
    const amount = Number(sum.value);
    if (Number.isInteger(amount) && amount > 0 && amount <= spareOf(name))
      pad.order({ piece: faction.id, verb: "pay", player: payee.value, name, sum: amount });
    else problem.className = "pad-warning";
  };
  payee.onchange = showSpare;
  showSpare();
  return () => [
    element("label", {}, say("payTo"), payee),
    element("label", {}, say("sum"), sum),
    problem,
    box(
      "pad-actions",
      ...ledgers.map(({ word }) => button(`pay ${word}`, say("paySum", word), () => pay(word))),
      button("back", say("back"), () => pad.open(undefined)),
    ),
  ];
}
