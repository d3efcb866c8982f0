// A settlement's levy: new stands, and men for units. It offers only what can be raised and paid for.
import { box, button, element, stepperRow } from "./dom.mjs";
import { Levies } from "./levy.mjs";
import { apFigure, say } from "./words.mjs";

/** @import {Order, Piece, Troop, Unit} from "./data.mjs" */
/** @import {Child} from "./dom.mjs" */
/** @import {Pad} from "./pad.mjs" */

const stepsInStand = 10;

/**
 * One line of the levy: the men that it has, the most that it could have, and a way to change it.
 * @param {Pad} pad @param {Piece} town @param {Troop} troop @param {string} [army] @param {string} [name] of a unit
 */
function levyLine(pad, town, troop, army, name) {
  const { orders } = pad.plan;
  /** @type {Order} */
  const line = { piece: town.id, verb: "recruit", type: troop.id, army, name };
  const old = orders.find(
    (each) => each.piece === town.id && each.type === troop.id && each.army === army && each.name === name,
  );
  const others = new Levies(
    pad.forces,
    orders.filter((each) => each !== old),
  );
  const most = others.mostMen(town, troop, Boolean(name));
  /** @param {number} men */
  const whyNot = (men) =>
    men > others.menAllowed(town, troop) ? say("onlyLosses", troop.name) : say("tooDear", town.name);
  /** @param {number} men */
  const set = (men) => (men > most ? pad.toast.show(whyNot(men)) : pad.order({ ...line, men }));
  return { men: old?.men ?? 0, most, set };
}

/** @param {Pad} pad @param {Piece} town @param {Troop} troop @param {string | undefined} army */
function standButton(pad, town, troop, army) {
  const { men, most, set } = levyLine(pad, town, troop, army);
  const { menPerStand } = pad.data.forces;
  const content = [
    troop.name,
    element("small", {}, say("ap", troop.cost), men > 0 && element("b", {}, ` × ${men / menPerStand}`)),
  ];
  return button(`raise ${troop.id}`, content, () => set(men + menPerStand), {
    class: men > 0 ? "pad-picked" : men >= most ? "pad-barred" : "",
  });
}

/** @param {Pad} pad @param {Piece} town @param {Piece} army @param {Unit} unit */
function fillingRow(pad, town, army, unit) {
  const troop = pad.forces.troop(unit.type);
  const { men, most, set } = levyLine(pad, town, troop, army.id, unit.name);
  const { menPerStand } = pad.data.forces;
  const figure = (/** @type {number} */ count) => pad.forces.figure(unit.type, count);
  return stepperRow({
    act: `fill ${unit.name}`,
    label: unit.name,
    detail: `${troop.name} · ${figure(unit.men)}`,
    figure,
    value: men,
    most,
    step: troop.isSingle ? menPerStand : Math.ceil(menPerStand / stepsInStand),
    // Enough to fill its last stand.
    first: (menPerStand - (unit.men % menPerStand)) % menPerStand,
    onChange: set,
  });
}

/** @param {Pad} pad @param {Piece} town @returns {Child[]} */
export function levyForm(pad, town) {
  const { forces } = pad;
  const isOrdered = pad.plan.orders.some(
    (order) => order.piece === town.id && ["recruit", "hold"].includes(order.verb),
  );
  const standing = element(
    "p",
    { class: isOrdered ? "pad-hint" : "" },
    town.lastLevy ? say("repeats", town.lastLevy) : say("repeatsNothing"),
  );
  if (town.bar) return [town.lastLevy && standing];
  const levies = new Levies(forces, pad.plan.orders);
  const [spent, budget] = [levies.spent(town), levies.budget(town)];
  const armies = forces.fellowArmies(town).filter((army) => forces.endOfTurn(army) === town.hex);
  const army = armies.find((each) => each.id === pad.recruitsJoin);
  const mayRaise = (/** @type {Troop} */ troop) => new Levies(forces, []).menAllowed(town, troop) > 0;
  const troops = forces.data.troops.filter((troop) => mayRaise(troop) && troop.cost * 100 <= budget);
  /** @param {Piece} [target] */
  const targetButton = (target) => {
    const pick = () => {
      pad.recruitsJoin = target?.id;
      pad.render();
    };
    return button(`into ${target?.name ?? ""}`, target ? say("into", target.name) : say("asNewArmy"), pick, {
      "aria-pressed": target === army,
    });
  };
  const units = army?.units.filter((unit) => mayRaise(forces.troop(unit.type))) ?? [];
  return [
    standing,
    box(
      "pad-budget",
      say("budget", apFigure(spent), apFigure(budget)),
      element("progress", { value: spent, max: budget || 1 }),
    ),
    armies.length > 0 && box("pad-actions", targetButton(), ...armies.map(targetButton)),
    !army?.isNeutral &&
      box(
        "pad-troops",
        ...troops
          .sort((a, b) => a.cost - b.cost || a.name.localeCompare(b.name))
          .map((troop) => standButton(pad, town, troop, army?.id)),
      ),
    armies.length > 0 && element("p", { class: "pad-hint" }, army ? say("fillUnits") : say("pickToFill")),
    ...(army ? units.map((unit) => fillingRow(pad, town, army, unit)) : []),
  ];
}
