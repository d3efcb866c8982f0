// T4: split, give, join and release, tried on the forces.
import { sameName } from "./forces.mjs";
import { say } from "./words.mjs";

/** @import {Order, Piece, Unit} from "./data.mjs" */
/** @import {Forces} from "./forces.mjs" */

const mostUnits = 200;
const mostMenInUnit = 1000000;
export const longestName = 60;

/** @param {Order} order */
export function isReorganisation(order) {
  return ["split", "give", "join", "release"].includes(order.verb) && order.piece.startsWith("army:");
}

/** @param {Piece} army */
export function mayReorganise(army) {
  return army.kind === "army" && !army.bar && !army.isNeutral && !army.isAtSea && !army.courierTurns;
}

/**
 * The armies to which this one may hand men.
 * @param {Forces} forces @param {Piece} army
 */
export function partnersOf(forces, army) {
  return forces.fellowArmies(army).filter((other) => other.hex === army.hex && [army, other].every(mayReorganise));
}

/**
 * `wanted`, or the first of "wanted 2", "wanted 3"... that is free.
 * @param {string} wanted @param {(name: string) => boolean} isTaken
 */
export function freeName(wanted, isTaken) {
  let name = wanted;
  for (let number = 2; isTaken(name); ++number) name = `${wanted} ${number}`;
  return name;
}

/**
 * Why a new army cannot be called so, if it cannot.
 * @param {Forces} forces @param {string} name
 */
export function nameFault(forces, name) {
  if (!/^\p{L}[\p{L}\p{N} '’-]*$/u.test(name)) return say("oddName");
  /** As the reader of orders compares them. @param {string} text */
  const key = (text) =>
    text
      .normalize("NFKD")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toLowerCase();
  const { takenNames, towns, neutrals } = forces.data;
  const taken = [...takenNames, ...[...towns, ...neutrals, ...forces.all].map((each) => each.name)];
  const isTurnLine = /^(turn|runde|zug|tour)\d/.test(key(name));
  return isTurnLine || taken.some((other) => key(other) === key(name)) ? say("takenName", name) : "";
}

/**
 * Merges into a unit of the same name and type, or else renames it if need be.
 * @param {Unit[]} units @param {Unit} unit
 */
function addMen(units, unit) {
  /** @param {string} name */
  const called = (name) => units.find((other) => sameName(other.name, name));
  const name = freeName(unit.name, (each) => {
    const other = called(each);
    return Boolean(other && (other.type !== unit.type || other.men + unit.men > mostMenInUnit));
  });
  const same = called(name);
  if (same) same.men += unit.men;
  else units.push({ ...unit, name });
}

/** @param {Forces} forces @param {Piece} parent @param {Order} order @returns {Piece | undefined} */
function newArmy(forces, parent, { army = "", name = "" }) {
  if (!forces.data.maySplit || !mayReorganise(parent) || nameFault(forces, name)) return undefined;
  const subject = parent.owner === forces.data.player ? name : `${parent.owner}/${name}`;
  return {
    ...parent,
    id: army,
    name,
    subject,
    march: [],
    units: [],
    captives: [],
    helpers: [],
    isSailing: false,
    isSupporting: false,
    origin: parent.origin ?? parent.id,
  };
}

/**
 * An army with no men left is gone; its commander and prisoners go with the men.
 * @param {Forces} forces @param {Piece} giver @param {Piece} taker
 */
function absorb(forces, giver, taker) {
  giver.isGone = true;
  taker.captives = [...new Set([...taker.captives, ...giver.captives])];
  const { commander } = forces;
  if (commander?.ridesWith === giver.id) commander.ridesWith = taker.id;
  if (commander?.joining === giver.id) commander.joining = taker.id;
}

/**
 * Carries it out, or changes nothing and returns false.
 * @param {Forces} forces @param {Piece} giver @param {Order} order
 */
export function reorganise(forces, giver, order) {
  if (order.verb === "release") {
    const held = giver.captives.length;
    giver.captives = giver.captives.filter((name) => name !== order.name);
    return giver.captives.length < held;
  }
  const isSplit = order.verb === "split";
  const taker = isSplit
    ? newArmy(forces, giver, order)
    : partnersOf(forces, giver).find((army) => army.id === order.army);
  if (!taker) return false;
  const [left, joined] = [giver, taker].map((army) => army.units.map((unit) => ({ ...unit })));
  for (const item of order.units ?? giver.units.map((unit) => ({ ...unit, isWhole: true }))) {
    const unit = left.find((each) => each.name === item.name);
    if (!unit || (!item.isWhole && (item.men > unit.men || item.men % forces.data.menPerStand !== 0))) return false;
    const men = item.isWhole ? unit.men : item.men;
    addMen(joined, { ...unit, men });
    unit.men -= men;
  }
  if (joined.length > mostUnits) return false;
  giver.units = left.filter((unit) => unit.men > 0);
  taker.units = joined;
  taker.isHalted ||= giver.isHalted;
  if (isSplit) forces.all.splice(forces.all.indexOf(giver) + 1, 0, taker);
  if (giver.units.length === 0) absorb(forces, giver, taker);
  return true;
}
