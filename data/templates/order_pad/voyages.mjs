// X7: the ways over the water, as map/sea_route.cpp finds them.

import { noHex, sides } from "./grid.mjs";

/** @import {Step} from "./data.mjs" */
/** @import {Router} from "./router.mjs" */

/** @param {Router} router @param {number} hex */
export function isSea({ grid }, hex) {
  return hex !== noHex && grid.terrain(hex).isWater && grid.waysIn(hex).roads === 0;
}

export class Voyages {
  /** @param {Router} router @param {number} from @param {number} move */
  constructor(router, from, move) {
    this.from = from;
    this.move = move;
    this.legs = new Map([[from, { before: from, hexes: 0 }]]);
    const open = [from];
    for (const here of open) {
      const hexes = Number(this.legs.get(here)?.hexes) + 1;
      for (const next of sides.map((side) => router.grid.neighbour(here, side))) {
        if (this.legs.has(next)) continue;
        const isWater = isSea(router, next);
        if (isWater || (isSea(router, here) && router.canStand(next))) this.legs.set(next, { before: here, hexes });
        if (isWater) open.push(next);
      }
    }
  }

  /** @param {number} shore @param {number} firstTurn @returns {Step[] | undefined} */
  to(shore, firstTurn) {
    const steps = [];
    for (let hex = shore; hex !== this.from; ) {
      const leg = this.legs.get(hex);
      if (!leg) return undefined;
      steps.unshift({ hex, turn: firstTurn + Math.floor((leg.hexes - 1) / this.move) });
      hex = leg.before;
    }
    return steps;
  }

  reach() {
    return [...this.legs].filter(([, leg]) => leg.hexes <= this.move).map(([hex]) => hex);
  }
}
