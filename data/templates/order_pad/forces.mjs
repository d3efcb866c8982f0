// The player's pieces, and where they are going.
import { isSea, Voyages } from "./voyages.mjs";
import { apFigure } from "./words.mjs";

/** @import {ForcesData, Owner, Piece, Step, Troop} from "./data.mjs" */
/** @import {Mobility, Router} from "./router.mjs" */

/** @param {string} a @param {string} b */
export function sameName(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}

/** @param {Piece} piece */
export function isMover(piece) {
  return ["army", "commander", "diplomat"].includes(piece.kind);
}

/** A copy of the turn's start, for orders to be tried on. */
export class Forces {
  /** @param {ForcesData} data @param {Router} router */
  constructor(data, router) {
    this.data = data;
    this.router = router;
    /** By the hex that they start from. @type {Map<number, Voyages>} */
    this.voyages = new Map();
    /** With the armies that have been merged into others. @type {Piece[]} */
    this.all = JSON.parse(JSON.stringify(data.pieces));
  }

  get pieces() {
    return this.all.filter((piece) => !piece.isGone);
  }

  get commander() {
    return this.all.find((piece) => piece.kind === "commander");
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.all.find((piece) => piece.id === id && !piece.isGone);
  }

  /** For an id that is known to be good, although its army may be gone. @param {string | undefined} id */
  named(id) {
    return /** @type {Piece} */ (this.all.find((piece) => piece.id === id));
  }

  /** @param {Piece} piece */
  ownerOf(piece) {
    return /** @type {Owner} */ (this.data.owners.find((owner) => owner.name === piece.owner));
  }

  /** @param {string | undefined} id */
  troop(id) {
    return /** @type {Troop} */ (this.data.troops.find((troop) => troop.id === id));
  }

  /** Those of that piece's owner. @param {Piece} piece */
  fellowArmies(piece) {
    return this.pieces.filter((army) => army.kind === "army" && army !== piece && army.owner === piece.owner);
  }

  /** @param {Piece} army */
  pointsOf(army) {
    return army.units.reduce((points, unit) => points + this.worth(unit), 0);
  }

  /** In hundredths of an AP. @param {{type?: string, men?: number}} troops */
  worth({ type, men = 0 }) {
    return Math.ceil((men * this.troop(type).cost * 100) / this.data.menPerStand);
  }

  /** X4: so many men, as a number of what the campaign counts in. @param {string} type @param {number} men */
  figure(type, men) {
    const { count, menPerStand } = this.data;
    if (count === "men") return String(men);
    return apFigure(count === "points" ? this.worth({ type, men }) : Math.round((men * 100) / menPerStand));
  }

  /** "0203 (Ashford)" @param {number} hex */
  placeName(hex) {
    const place = [...this.data.towns, ...this.data.neutrals].find((each) => each.hex === hex);
    return this.router.grid.number(hex) + (place ? ` (${place.name})` : "");
  }

  /**
   * M1. Free neutrals harm only armies.
   * @param {Piece} piece @returns {Mobility}
   */
  mobilityOf(piece) {
    if (piece.points)
      return { points: piece.points, gait: piece.kind === "diplomat" ? "envoy" : "marching", avoided: [] };
    const troops = piece.units.map((unit) => this.troop(unit.type));
    const flies = troops.every((troop) => troop.flies);
    const { terrains, flyingCost } = this.router.grid.ground;
    // X6: the highest cost among its troops. Flyers never hold back those who march.
    const costs = terrains.map(({ id, cost }) => {
      const each = troops.map((troop) => troop.costs[id] ?? (flies ? flyingCost : troop.flies ? 1 : cost));
      return [id, each.includes(0) ? 0 : Math.max(...each)];
    });
    return {
      points: Math.min(...troops.map((troop) => troop.move)),
      gait: flies ? "flying" : "marching",
      avoided: this.ownerOf(piece).avoided,
      costs: Object.fromEntries(costs),
      quarters: this.restsOf(piece),
    };
  }

  /**
   * X6: the names of those of its troops that cannot go where others could.
   * @param {Piece} piece @param {number[]} waypoints
   */
  troopsBarred(piece, waypoints) {
    if (!this.router.route(piece.hex, waypoints, { points: 1, gait: "marching", avoided: [] })) return [];
    const barred = piece.units.filter((unit) => !this.routeThrough({ ...piece, units: [unit] }, waypoints));
    return [...new Set(barred.map((unit) => this.troop(unit.type).name))];
  }

  /** @param {Piece} piece @param {number[]} waypoints */
  routeThrough(piece, waypoints) {
    return this.router.route(piece.hex, waypoints, this.mobilityOf(piece));
  }

  /** The coming turns in which it does not set out. @param {Piece} piece */
  restsOf({ kind, isAtSea, isHalted }) {
    const quarters = kind === "army" && !isAtSea ? this.data.quarters : [];
    return isHalted ? [0, ...quarters] : quarters;
  }

  /** X7: the one that it stands in, if it may sail from there. @param {Piece} piece */
  portOf(piece) {
    const port = this.data.sea?.ports.find(({ hex }) => hex === piece.hex);
    return piece.kind === "diplomat" || (piece.kind === "army" && port?.ships) ? port : undefined;
  }

  /** @param {Piece} piece */
  mayEmbark(piece) {
    const port = this.portOf(piece);
    return Boolean(piece.isAtSea || (port && this.pointsOf(piece) <= port.ships));
  }

  /** @param {Piece} piece */
  voyagesOf({ hex }) {
    const voyages = this.voyages.get(hex) ?? new Voyages(this.router, hex, this.data.sea?.move ?? 1);
    this.voyages.set(hex, voyages);
    return voyages;
  }

  /** Nothing if it could not land there. @param {Piece} piece @param {number} shore */
  voyageTo(piece, shore) {
    if (shore === piece.hex || isSea(this.router, shore)) return undefined;
    const rests = this.restsOf(piece);
    let turn = 0;
    while (rests.includes(turn)) ++turn;
    return this.voyagesOf(piece).to(shore, turn);
  }

  /**
   * An envoy stops next door.
   * @param {Piece} diplomat @param {number} home
   */
  envoyRoute(diplomat, home) {
    return this.router.grid.distance(diplomat.hex, home) <= 1 ? [] : this.routeThrough(diplomat, [home])?.slice(0, -1);
  }

  /** @param {Piece} piece @returns {Step[]} */
  routeOf(piece) {
    if (piece.isSailing) return this.voyageTo(piece, piece.march[0]) ?? [];
    if (!isMover(piece) || piece.isAtSea) return [];
    const neutral = this.data.neutrals.find((each) => each.name === piece.envoyTo);
    if (neutral && piece.march.length === 0) return this.envoyRoute(piece, neutral.hex) ?? [];
    const joining = this.find(piece.joining);
    return this.routeThrough(piece, joining ? [joining.hex] : piece.march) ?? [];
  }

  /** The army that a commander travels with this turn. @param {Piece} piece */
  escortOf(piece) {
    const army = this.find(piece.joining ?? piece.ridesWith);
    return army?.hex === piece.hex ? army : undefined;
  }

  /** @param {Piece} piece @returns {number} */
  endOfTurn(piece) {
    const escort = this.escortOf(piece);
    if (escort) return this.endOfTurn(escort);
    const steps = piece.marchesOn === false ? [] : this.routeOf(piece);
    return steps.filter((step) => step.turn === 0).pop()?.hex ?? piece.hex;
  }
}
