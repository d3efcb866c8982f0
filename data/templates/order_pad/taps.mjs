// What a tap on the map means. Where it could mean several things, the player is asked.
import { isMover } from "./forces.mjs";
import { mostWaypoints } from "./plan.mjs";
import { say } from "./words.mjs";

/** @import {Mark, Piece} from "./data.mjs" */
/** @import {Choice} from "./map_panel.mjs" */
/** @import {Pad} from "./pad.mjs" */

/** @param {Pad} pad @param {number} hex */
export function aboutHex({ grid, map, data }, hex) {
  const things = [...map.shown.marks, ...data.scene.sightings].filter((each) => each.hex === hex && each.about);
  return [...new Set([`${grid.number(hex)} ${grid.terrain(hex).name}`, ...things.map((each) => each.about)])].join(
    " · ",
  );
}

/** @param {Pad} pad @param {Piece} piece @param {number} hex */
function sail(pad, piece, hex) {
  const { forces, map } = pad;
  if (!forces.mayEmbark(piece)) map.tell(hex, say("tooLargeToShip", Number(forces.portOf(piece)?.ships) / 100));
  else if (!forces.voyageTo(piece, hex)) map.tell(hex, say("noVoyage", forces.placeName(hex)));
  else pad.order({ piece: piece.id, verb: "sail", hexes: [hex] });
}

/** @param {Pad} pad @param {Piece} piece @param {number} hex the one that was tapped @param {number[]} waypoints */
function march(pad, piece, hex, waypoints) {
  const { forces, grid, map } = pad;
  const hexes = waypoints.filter((each, index) => each !== (waypoints[index - 1] ?? piece.hex));
  const isOverseas = forces.portOf(piece) && !forces.routeThrough(piece, hexes) && forces.voyageTo(piece, hex);
  if (hexes.length === 1 && (piece.isAtSea || isOverseas)) sail(pad, piece, hex);
  else if (hexes.length > 0 && !forces.router.canStand(hex)) map.tell(hex, say("impassable", grid.number(hex)));
  else if (hexes.length > mostWaypoints) map.tell(hex, say("mostWaypoints", mostWaypoints));
  else if (!forces.routeThrough(piece, hexes)) {
    const barred = forces.troopsBarred(piece, hexes).join(", ");
    map.tell(hex, barred ? say("barred", forces.placeName(hex), barred) : say("noWay", forces.placeName(hex)));
  } else pad.order(hexes.length > 0 ? { piece: piece.id, verb: "move", hexes } : { piece: piece.id, verb: "hold" });
}

/** @param {Pad} pad @param {Piece} piece @returns {Choice} */
function choosing(pad, piece) {
  return { act: `choose ${piece.name}`, label: say("choose", piece.name), run: () => pad.choose(piece) };
}

/**
 * @param {Pad} pad @param {Piece} piece @param {number} hex @param {Piece | undefined} tapped @param {number} beneath
 */
function tapWithMover(pad, piece, hex, tapped, beneath) {
  const { forces, data } = pad;
  const neutral = data.forces.neutrals.find((each) => each.hex === hex && each.mayJoin);
  if (piece.kind === "diplomat" && !piece.isAtSea && neutral && forces.envoyRoute(piece, hex))
    return pad.order({ piece: piece.id, verb: "envoy", name: neutral.name });
  const armies = piece.kind === "commander" ? forces.fellowArmies(piece).filter((army) => army.hex === hex) : [];
  /** @type {Choice[]} */
  const choices = (tapped && armies.includes(tapped) ? [tapped] : armies)
    .filter(() => forces.routeThrough(piece, [hex]))
    .map((army) => ({
      act: `join ${army.name}`,
      label: say("joinArmy", army.name),
      run: () => pad.order({ piece: piece.id, verb: "join", army: army.id }),
    }));
  const battle = data.scene.marks.find((mark) => mark.kind === "battle" && mark.hex === hex);
  const label = hex === piece.hex ? say("hold") : battle ? say("goToBattle", battle.about) : say("goHere", piece.name);
  choices.push({ act: "go", label, run: () => march(pad, piece, hex, [hex]) });
  if (tapped && !(tapped.kind === "settlement" && tapped.bar)) choices.push(choosing(pad, tapped));
  if (choices.length === 1 && !battle && hex !== piece.hex) return choices[0].run();
  if (beneath !== hex && beneath !== piece.hex)
    choices.push({
      act: "beneath",
      label: say("meant", forces.placeName(beneath)),
      run: () => march(pad, piece, beneath, [beneath]),
    });
  pad.map.ask(hex, choices);
}

/** @param {Pad} pad @param {number} beneath the finger @param {Mark | undefined} mark whose counter or name was hit */
export function tapHex(pad, beneath, mark) {
  const hex = mark?.hex ?? beneath;
  const { forces, chosen, map } = pad;
  const tapped = forces.find(mark?.piece);
  if (chosen && pad.mode === "sail") return sail(pad, chosen, hex);
  if (chosen && pad.mode === "via")
    return march(pad, chosen, hex, [...chosen.march.slice(0, -1), hex, ...chosen.march.slice(-1)]);
  if (chosen && pad.mode === "onward") return march(pad, chosen, hex, [...chosen.march, hex]);
  if (chosen && tapped === chosen) return pad.choose(undefined);
  if (chosen && isMover(chosen) && !chosen.bar && !pad.form) return tapWithMover(pad, chosen, hex, tapped, beneath);
  const here = tapped ? [tapped] : mark ? [] : forces.pieces.filter((piece) => piece.hex === hex && !piece.ridesWith);
  if (here.length > 1)
    return map.ask(
      hex,
      here.map((piece) => choosing(pad, piece)),
    );
  if (here.length > 0 || !pad.form) pad.choose(here[0] ?? (chosen?.bar && isMover(chosen) ? chosen : undefined));
  if (here.length === 0) map.tell(hex, pad.chosen?.bar ? pad.chosen.bar : aboutHex(pad, hex));
}
