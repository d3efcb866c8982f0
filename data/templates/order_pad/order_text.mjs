// The plan as the text that the GM's app reads. It knows nothing of how that is sent.

/** @import {Order, PadData, Plan} from "./data.mjs" */
/** @import {Forces} from "./forces.mjs" */

// Of the 1000 characters that a line may have, the rest is for its start.
const longestRun = 700;

/**
 * Joins them into as few runs as fit a line each.
 * @param {string[]} parts @param {string} separator
 */
function runsOf(parts, separator) {
  /** @type {string[]} */
  const runs = [];
  for (const part of parts) {
    const last = runs.length - 1;
    if (last >= 0 && runs[last].length + part.length < longestRun) runs[last] += separator + part;
    else runs.push(part);
  }
  return runs;
}

/**
 * Where an army is not the subject of a line.
 * @param {Forces} forces @param {string | undefined} id
 */
function armyWord(forces, id) {
  const army = forces.named(id);
  return army.owner === forces.data.player ? army.name : army.subject;
}

/**
 * X4: in what the campaign counts, if that is a whole number; else in men.
 * @param {PadData["syntax"]} syntax @param {Forces} forces @param {{type?: string, men: number}} troops
 */
function amountText(syntax, forces, { type, men }) {
  const { count, menPerStand } = forces.data;
  const points = (forces.troop(type)?.cost * men) / menPerStand;
  if (count === "points" && Number.isInteger(points)) return `${points} ${syntax.points}`;
  if (count === "men" || men % menPerStand !== 0) return `${men} ${syntax.men}`;
  return `${men / menPerStand} ${men === menPerStand ? syntax.stand : syntax.stands}`;
}

/** @param {PadData["syntax"]} syntax @param {Forces} forces @param {Order} order */
function recruitsText(syntax, forces, { army, name, type, men = 0 }) {
  const { menPerStand } = forces.data;
  const stands = men / menPerStand;
  const what = name
    ? [amountText(syntax, forces, { type, men }), syntax.forWhom, name]
    : [stands, ...(stands < menPerStand || menPerStand === 1 ? [] : [syntax.stands]), forces.troop(type).word];
  return [...what, ...(army ? [syntax.into, armyWord(forces, army)] : [])].join(" ");
}

/**
 * What follows the piece's colon: one text, unless there are too many units for a line.
 * @param {PadData["syntax"]} syntax @param {Forces} forces @param {Order} order
 */
export function verbTexts(syntax, forces, order) {
  const verb = syntax[order.verb];
  const { hexes, units, army, name, player } = order;
  if (hexes) {
    const numbers = hexes.map((hex) => forces.router.grid.number(hex));
    return [`${verb} ${numbers.pop()}${numbers.length > 0 ? ` ${syntax.via} ${numbers.join(", ")}` : ""}`];
  }
  if (units) {
    const runs = runsOf(
      units.map((unit) =>
        unit.isWhole
          ? unit.name
          : `${unit.name} ${forces.data.count === "men" ? unit.men : amountText(syntax, forces, unit)}`,
      ),
      ", ",
    );
    const first = `${verb} ${name ?? armyWord(forces, army)}`;
    return runs.map(
      (run, index) => (index === 0 ? first : `${syntax.give} ${armyWord(forces, army)}`) + syntax.colon + run,
    );
  }
  if (order.verb === "pact") return [`${verb} ${name} ${syntax.with} ${player}`];
  if (order.verb === "pay") return [`${verb} ${player} ${order.sum} ${name}`];
  if (order.verb === "recruit") return [`${verb} ${recruitsText(syntax, forces, order)}`];
  const others = [army && armyWord(forces, army), name, name && player && syntax.forWhom, player];
  return [[verb, ...others].filter(Boolean).join(" ")];
}

/** @param {PadData["syntax"]} syntax @param {Forces} forces @param {Order} order */
export function orderLines(syntax, forces, order) {
  return verbTexts(syntax, forces, order).map((text) => forces.named(order.piece).subject + syntax.colon + text);
}

/**
 * A line for each paragraph, after one that takes back what was sent in other words.
 * @param {PadData} data @param {Plan} plan @param {PadData["addressees"][number]} addressee
 */
function letterLines(data, plan, { id, lead }) {
  const text = plan.letters.find((letter) => letter.to === id)?.text ?? "";
  const isChanged = plan.sentLetters.some((sent) => sent.to === id && sent.text !== text);
  const words = new RegExp(`\\S{1,${longestRun / 2}}`, "gu");
  const runs = text
    .split("\n")
    .flatMap((line) => runsOf(line.match(words) ?? [], " "))
    .map((run) => (/^(cancel|stornieren?|annuler)\.?$/i.test(run) ? `“${run}”` : run));
  return [...(isChanged ? [data.syntax.cancel] : []), ...runs].map((run) => lead + run);
}

/** @param {PadData} data @param {Forces} forces @param {Order[]} orders @param {Plan} plan */
export function planText(data, forces, orders, plan) {
  return [
    data.header,
    ...orders.flatMap((order) => orderLines(data.syntax, forces, order)),
    ...data.addressees.flatMap((addressee) => letterLines(data, plan, addressee)),
  ].join("\n");
}
