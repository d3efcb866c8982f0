// What a piece will do, and what the player can foresee going wrong, in words.
import { isMover } from "./forces.mjs";
import { isSea } from "./voyages.mjs";
import { say } from "./words.mjs";

/** @import {Order, Piece, SceneData, Step} from "./data.mjs" */
/** @import {Forces} from "./forces.mjs" */

/** @param {Step[]} route */
export function durationText(route) {
  const turns = 1 + (route[route.length - 1]?.turn ?? 0);
  return turns === 1 ? say("thisTurn") : say("turns", turns);
}

/** @param {Forces} forces @param {Piece} piece */
export function outlookOf(forces, piece) {
  const escort = forces.escortOf(piece);
  if (escort) return say("ridesWith", escort.name);
  if (piece.waits) return piece.waits === 1 ? say("byCourierNext") : say("byCourier", piece.waits);
  if (piece.isSupporting) return say("supports", forces.placeName(piece.hex));
  const route = forces.routeOf(piece);
  const errand = piece.envoyTo ? `${say("speaksTo", piece.envoyTo)} ` : "";
  if (route.length === 0) return errand || say("stays", forces.placeName(piece.hex));
  const last = route[route.length - 1];
  const goal = forces.placeName(last.hex);
  if (route[0].turn > 0)
    return piece.isHalted ? say("heldUp", goal, last.turn + 1) : say("inQuarters", goal, last.turn + 1);
  return (
    errand +
    (last.turn === 0
      ? say("arrives", goal)
      : say("takesTurns", goal, last.turn + 1, forces.placeName(forces.endOfTurn(piece))))
  );
}

/**
 * S1 and S2.
 * @param {Forces} forces @param {Piece} army @param {number} hex
 */
function hungerAt(forces, army, hex) {
  const forage = { hexes: [hex], capacity: forces.router.grid.terrain(hex).forage ?? Infinity, load: 0 };
  const pool = forces.data.supply.find(({ hexes }) => hexes.includes(hex)) ?? forage;
  const load = forces.pieces
    .filter(
      (each) =>
        each === army || (each.kind === "army" && !each.isFighting && pool.hexes.includes(forces.endOfTurn(each))),
    )
    .reduce((points, each) => points + forces.pointsOf(each), pool.load);
  return load > pool.capacity ? say("hunger", forces.placeName(hex), pool.capacity / 100, Math.ceil(load / 100)) : "";
}

/**
 * C1: the first halt that is out of range.
 * @param {Forces} forces @param {Piece} army
 */
function rangeWarning(forces, army) {
  const { commander } = forces;
  const { range, player } = forces.data;
  if (
    range === null ||
    forces.data.hasCouriers ||
    !commander ||
    army.owner !== player ||
    [commander.ridesWith, commander.joining].includes(army.id)
  )
    return "";
  const route = forces.routeOf(army);
  const halts = route.filter((step, index) => route[index + 1]?.turn !== step.turn).map((step) => step.hex);
  const headquarters = forces.endOfTurn(commander);
  const beyond = [forces.endOfTurn(army), ...halts].find(
    (hex) => !isSea(forces.router, hex) && forces.router.grid.distance(headquarters, hex) > range,
  );
  return beyond === undefined ? "" : say("outOfRange", forces.placeName(beyond));
}

/** @param {Forces} forces @param {SceneData} scene @param {Piece} army */
function armyWarnings(forces, scene, army) {
  const route = forces.routeOf(army).map((step) => step.hex);
  const battle = scene.marks.find((mark) => mark.kind === "battle" && route.includes(mark.hex));
  const stops = new Set([forces.endOfTurn(army), ...route.slice(-1)]);
  const held = route.slice(0, -1).find((hex) => forces.data.enemies.includes(hex));
  return [
    held !== undefined && say("meetsEnemy", forces.placeName(held)),
    battle && say("meetsBattle", battle.about),
    rangeWarning(forces, army),
    ...[...stops].map((hex) => !isSea(forces.router, hex) && hungerAt(forces, army, hex)),
    ...(army.isSailing ? voyageWarnings(forces, army) : []),
  ];
}

/** @param {Forces} forces @param {Piece} army */
function voyageWarnings(forces, army) {
  const ships = forces.portOf(army)?.ships ?? Infinity;
  const sailing = forces.pieces.filter((each) => each.isSailing && each.hex === army.hex);
  return [
    new Set(forces.routeOf(army).map((step) => step.turn)).size > 1 && say("storms"),
    sailing.reduce((points, each) => points + forces.pointsOf(each), 0) > ships && say("portFull", ships / 100),
  ];
}

/**
 * C5: he rides to where the army stands at the start of the turn.
 * @param {Forces} forces @param {Piece} commander
 */
function missedArmy(forces, commander) {
  const army = forces.find(commander.joining);
  if (!army || army.hex === commander.hex) return "";
  const end = forces.endOfTurn(army);
  return [army.hex, forces.endOfTurn(commander)].includes(end)
    ? ""
    : say("missesArmy", army.name, forces.placeName(end));
}

/**
 * R1: the levy comes after the marches.
 * @param {Forces} forces @param {Order} levy
 */
function lostRecruits(forces, levy) {
  const [army, town] = [forces.find(levy.army), forces.named(levy.piece)];
  return army && forces.endOfTurn(army) !== town.hex ? say("marchesAway", army.name, town.name) : "";
}

/** @param {Forces} forces @param {SceneData} scene @param {Order[]} orders @param {Piece} piece */
export function warningsFor(forces, scene, orders, piece) {
  if (piece.bar) return [];
  const left = forces.data.pieces.find((each) => each.id === piece.id)?.ridesWith;
  const levies = orders.filter((order) => order.verb === "recruit" && [order.piece, order.army].includes(piece.id));
  const warnings = [
    ...(piece.kind === "army" ? armyWarnings(forces, scene, piece) : []),
    isMover(piece) && left && !piece.ridesWith && !piece.joining && say("ridesAlone", forces.named(left).name),
    missedArmy(forces, piece),
    forces.data.neutrals.find((neutral) => neutral.name === piece.envoyTo)?.warning,
    ...levies.map((levy) => lostRecruits(forces, levy)),
  ];
  return [...new Set(warnings.flatMap((warning) => (warning ? [warning] : [])))];
}
