// Picks the men who form a new army, or go to another: whole units, or whole stands.
import { box, button, element, stepperRow } from "./dom.mjs";
import { freeName, longestName, nameFault } from "./reorganise.mjs";
import { apFigure, say } from "./words.mjs";

/** @import {Piece, Unit} from "./data.mjs" */
/** @import {Pad} from "./pad.mjs" */

/** @param {Pad} pad @param {Piece} giver @param {Piece} [taker] none for a split */
export function transferForm(pad, giver, taker) {
  const { forces } = pad;
  const going = giver.units.map((unit) => ({ ...unit, men: 0 }));
  const field = element("input", {
    "data-act": "name",
    maxlength: longestName,
    autocapitalize: "words",
    autocomplete: "off",
  });
  field.value = freeName(say("detachment"), (name) => nameFault(forces, name) !== "");
  const fault = element("p", { class: "pad-warning", role: "alert" });

  const confirm = () => {
    const name = field.value.normalize().trim().replace(/\s+/g, " ");
    const units = going.map((unit, index) => ({
      name: unit.name,
      type: unit.type,
      men: unit.men,
      isWhole: unit.men === giver.units[index].men,
    }));
    const order = { piece: giver.id, units: units.filter((unit) => unit.men > 0) };
    fault.textContent = taker ? "" : nameFault(forces, name);
    if (fault.textContent) return;
    if (taker) return pad.order({ ...order, verb: "give", army: taker.id });
    pad.order({ ...order, verb: "split", name, army: `army:new/${name}` });
    pad.choose(pad.forces.find(`army:new/${name}`));
  };

  /** @param {Unit} unit @param {number} index */
  const row = (unit, index) =>
    stepperRow({
      act: `unit ${unit.name}`,
      label: unit.name,
      detail: `${forces.troop(unit.type).name} · ${forces.figure(unit.type, unit.men)}`,
      figure: (men) => forces.figure(unit.type, men),
      value: going[index].men,
      most: unit.men,
      step: forces.data.menPerStand,
      onChange: (men) => {
        going[index].men = men;
        pad.render();
      },
    });

  return () => {
    const points = forces.pointsOf({ ...giver, units: going });
    const label = taker ? say("giveTo", apFigure(points), taker.name) : say("splitOff", apFigure(points));
    return [
      !taker && element("label", {}, say("newName"), field),
      element("p", { class: "pad-hint" }, say("whichMen")),
      ...giver.units.map(row),
      fault,
      box(
        "pad-actions",
        button("back", say("back"), () => pad.open(undefined)),
        button("confirm", label, confirm, { class: "pad-main", disabled: going.every((unit) => unit.men === 0) }),
      ),
    ];
  };
}
