// R1, R2 and U10: what a settlement may still raise.

/** @import {Order, Piece, Troop} from "./data.mjs" */
/** @import {Forces} from "./forces.mjs" */

/**
 * X11: what the payments among these orders leave of a ledger.
 * @param {Forces} forces @param {Order[]} orders @param {string | undefined} word
 */
export function spareIn(forces, orders, word) {
  return orders
    .filter((order) => order.verb === "pay" && order.name === word)
    .reduce(
      (spare, order) => spare - Number(order.sum),
      forces.data.dealings.ledgers.find((each) => each.word === word)?.spare ?? 0,
    );
}

export class Levies {
  /** @param {Forces} forces @param {Order[]} orders */
  constructor(forces, orders) {
    this.forces = forces;
    this.orders = orders.filter((order) => order.verb === "recruit");
    const purse = forces.data.dealings.ledgers.find((each) => each.paysLevies);
    /** Of the player's own purse, in hundredths. */
    this.paidAway = purse ? (purse.spare - spareIn(forces, orders, purse.word)) * 100 : 0;
  }

  /** @param {Piece} town */
  spent(town) {
    const own = this.orders.filter((order) => order.piece === town.id);
    return own.reduce((points, order) => points + this.forces.worth(order), 0);
  }

  /** Its RV and the loot that its owner's other settlements leave, as far as cap and purse allow. @param {Piece} town */
  budget(town) {
    const owner = this.forces.ownerOf(town);
    const purse = (owner.purse ?? Infinity) - (owner.name === this.forces.data.player ? this.paidAway : 0);
    let [loot, room] = [owner.loot, Math.min(owner.room ?? Infinity, purse)];
    for (const other of this.forces.pieces) {
      if (other.kind !== "settlement" || other === town || other.owner !== town.owner) continue;
      loot -= Math.max(0, Math.ceil(this.spent(other) / 100) - Number(other.value));
      room -= this.spent(other);
    }
    return Math.min(room, (Number(town.value) + Math.max(0, loot)) * 100);
  }

  /**
   * A restricted type only replaces losses.
   * @param {Piece} town @param {Troop} troop
   */
  menAllowed(town, troop) {
    if (!troop.isRestricted) return Infinity;
    const owed = this.forces.ownerOf(town).owed.find((each) => each.type === troop.id)?.men ?? 0;
    return this.orders
      .filter((order) => order.type === troop.id && this.forces.named(order.piece).owner === town.owner)
      .reduce((men, order) => men - Number(order.men), owed);
  }

  /** @param {Piece} town @param {Troop} troop @param {boolean} isFilling */
  mostMen(town, troop, isFilling) {
    const { menPerStand } = this.forces.data;
    const affordable = Math.floor(((this.budget(town) - this.spent(town)) * menPerStand) / (troop.cost * 100));
    const men = Math.min(affordable, this.menAllowed(town, troop));
    return isFilling && !troop.isSingle ? men : men - (men % menPerStand);
  }

  /** @param {Piece} town @param {Order} order */
  allows(town, { army: id, name, type, men = 0 }) {
    const troop = this.forces.troop(type);
    const army = this.forces.find(id);
    const takesThem = name ? army?.units.some((unit) => unit.name === name && unit.type === type) : !army?.isNeutral;
    const isThere = !id || (army && [army.hex, this.forces.endOfTurn(army)].includes(town.hex));
    return Boolean(troop && takesThem && isThere) && men <= this.mostMen(town, troop, Boolean(name));
  }
}
