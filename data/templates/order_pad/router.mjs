// M2 and M3, as campaign/map/router.cpp has them. order_pad_test holds the two to the same routes.
import { hasSide, noHex, sides } from "./grid.mjs";

/** @import {Step} from "./data.mjs" */
/** @import {Grid} from "./grid.mjs" */
/**
 * @typedef {object} Mobility
 * @property {number} points
 * @property {"marching" | "flying" | "envoy"} gait
 * @property {number[]} avoided
 * @property {Record<string, number>} [costs] X6: by terrain
 * @property {number[]} [quarters] X3
 */

export class Router {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** @type {Map<string, number[] | undefined>} */
    this.legs = new Map();
  }

  /** @param {number} hex */
  canStand(hex) {
    return hex !== noHex && (this.grid.terrain(hex).isPassable || this.grid.waysIn(hex).roads !== 0);
  }

  /**
   * 0 where there is no way.
   * @param {number} from @param {number} side @param {Mobility} mobility
   */
  stepCost(from, side, { gait, costs }) {
    const { grid } = this;
    const to = grid.neighbour(from, side);
    if (to === noHex) return 0;
    const terrain = grid.terrain(to);
    if (gait === "flying") return costs?.[terrain.id] ?? grid.ground.flyingCost;
    const here = grid.waysIn(from);
    if (hasSide(here.roads, side)) return gait === "envoy" ? 1 : grid.ground.roadCost;
    const cost = costs?.[terrain.id] ?? terrain.cost;
    if (cost === 0 || gait === "envoy") return Math.min(cost, 1);
    const meetsRiver = (grid.waysIn(to).rivers !== 0 && here.rivers === 0) || hasSide(here.riverSides, side);
    return cost + (meetsRiver ? grid.ground.riverCost : 0);
  }

  /**
   * A* from the destination back, until every cheapest route is measured. A node is a hex, and the length of the
   * stretch of water that starts there, which a flyer must cross in a turn.
   * @param {number} from @param {number} to @param {Mobility} mobility
   */
  costsToGo(from, to, mobility) {
    const { grid } = this;
    const size = grid.cells.length;
    const waters = grid.ground.terrains.filter((each) => !each.isPassable).map(({ id }) => mobility.costs?.[id] ?? 0);
    const overWater = Math.max(grid.ground.flyingCost, ...waters);
    const widestWater = mobility.gait === "flying" ? Math.floor(mobility.points / overWater) - 1 : 0;
    const costs = new Map([[to, 0]]);
    /** @type {[node: number, cost: number][][]} */
    const byEstimate = [];
    byEstimate[grid.distance(from, to)] = [[to, 0]];
    for (let estimate = 0; estimate < byEstimate.length && estimate <= (costs.get(from) ?? Infinity); ++estimate) {
      for (const [node, cost] of byEstimate[estimate] ?? []) {
        if (cost !== costs.get(node)) continue;
        for (const side of sides) {
          const before = grid.neighbour(node % size, side);
          const water = this.canStand(before) ? 0 : Math.floor(node / size) + 1;
          if (before === noHex || water > Math.max(0, widestWater)) continue;
          if (before !== from && mobility.avoided.includes(before)) continue;
          const total = cost + this.stepCost(before, (side + 3) % 6, mobility);
          if (total === cost || total >= (costs.get(water * size + before) ?? Infinity)) continue;
          costs.set(water * size + before, total);
          (byEstimate[total + grid.distance(before, from)] ??= []).push([water * size + before, total]);
        }
      }
    }
    return costs;
  }

  /**
   * Without the hex that it starts from. Of steps as cheap, it takes the straightest, and then the lowest hex.
   * @param {number} from @param {number} to @param {Mobility} mobility
   */
  cheapest(from, to, mobility) {
    if (!this.canStand(from) || !this.canStand(to)) return undefined;
    const { grid } = this;
    const size = grid.cells.length;
    const costs = this.costsToGo(from, to, mobility);
    if (!costs.has(from)) return undefined;
    const layers = Array.from({ length: mobility.gait === "flying" ? mobility.points : 1 }, (_, water) => water);
    const path = [];
    for (let node = from; node !== to; ) {
      const choices = [];
      for (const side of sides) {
        const step = this.stepCost(node % size, side, mobility);
        const hex = grid.neighbour(node % size, side);
        const [q, r] = grid.offset(hex, to);
        for (const water of node < size ? layers : [Math.floor(node / size) - 1]) {
          if (step > 0 && costs.get(water * size + hex) === Number(costs.get(node)) - step)
            choices.push({ straightness: q * q + q * r + r * r, hex, node: water * size + hex });
        }
      }
      ({ node } = choices.sort((a, b) => a.straightness - b.straightness || a.hex - b.hex || a.node - b.node)[0]);
      path.push(node % size);
    }
    return path;
  }

  /**
   * It enters an avoided hex only at its end, or if it must.
   * @param {number} from @param {number} to @param {Mobility} mobility
   */
  leg(from, to, mobility) {
    const key = JSON.stringify([from, to, mobility]);
    if (!this.legs.has(key))
      this.legs.set(key, this.cheapest(from, to, mobility) ?? this.cheapest(from, to, { ...mobility, avoided: [] }));
    return this.legs.get(key);
  }

  /** @param {number} from @param {number[]} path @param {Mobility} mobility @returns {Step[]} */
  schedule(from, path, mobility) {
    const costs = path.map((hex, index) => {
      const before = path[index - 1] ?? from;
      return this.stepCost(
        before,
        sides.findIndex((side) => this.grid.neighbour(before, side) === hex),
        mobility,
      );
    });
    const steps = [];
    for (let first = 0, turn = 0, spent = 0; first < path.length; ) {
      // A flight over water counts as one stride with its landing.
      let landing = first;
      let stride = costs[first];
      while (!this.canStand(path[landing])) stride += costs[++landing];
      if (spent > 0 && spent + stride > mobility.points) [turn, spent] = [turn + 1, 0];
      while (mobility.quarters?.includes(turn)) ++turn;
      spent += stride;
      for (; first <= landing; ++first) steps.push({ hex: path[first], turn });
    }
    return steps;
  }

  /**
   * Nothing if there is no way.
   * @param {number} from @param {number[]} waypoints @param {Mobility} mobility
   */
  route(from, waypoints, mobility) {
    const legs = waypoints.map((to, index) => this.leg(waypoints[index - 1] ?? from, to, mobility));
    return legs.includes(undefined)
      ? undefined
      : this.schedule(
          from,
          legs.flatMap((leg) => leg ?? []),
          mobility,
        );
  }

  /**
   * Where an order would bring the piece within one turn.
   * @param {number} from @param {Mobility} mobility
   */
  reach(from, mobility) {
    // Flood first, so that only hexes within the piece's points are routed to.
    const spent = new Map([[from, 0]]);
    const edge = [from];
    for (const hex of edge) {
      for (const side of sides) {
        const step = this.stepCost(hex, side, mobility);
        const total = Number(spent.get(hex)) + step;
        const next = this.grid.neighbour(hex, side);
        if (step === 0 || (hex !== from && total > mobility.points) || total >= (spent.get(next) ?? Infinity)) continue;
        spent.set(next, total);
        edge.push(next);
      }
    }
    return [...spent.keys()].filter((hex) => this.route(from, [hex], mobility)?.pop()?.turn === 0);
  }
}
