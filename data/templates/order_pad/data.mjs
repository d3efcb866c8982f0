// The shapes of the data that app/post/packs/order_pad writes, and of the plan.
// A hex is its index in the grid, column by column. Points are hundredths of an AP.
// The app joins these modules into one scope, so their top-level names must differ.

/**
 * @typedef {object} PadData
 * @property {string} key under which the plan is kept
 * @property {string} language
 * @property {string} header the first lines of the orders
 * @property {string} address the GM's, or empty
 * @property {string} subject
 * @property {{id: string, name: string, lead: string}[]} addressees each with the start of a letter's line
 * @property {Record<Verb | "colon" | "via" | "into" | "forWhom" | "men" | "stands" | "stand" | "points" | "with", string>} syntax
 * @property {Record<string, string>} words
 * @property {ForcesData} forces
 * @property {GroundData} ground
 * @property {SceneData} scene
 * @property {ArtData} art
 */

/**
 * @typedef {object} GroundData
 * @property {string} layout
 * @property {number} columns
 * @property {number} rows
 * @property {{style: string, digits: number, firstLeading: number, firstTrailing: number, isRowFirst: boolean}} numbering
 * @property {string} cells in base 64, a byte each: 0 for no hex, else the terrain counted from 1
 * @property {Terrain[]} terrains
 * @property {number[]} ways pairs: hexes since the last, and six bits each for roads, rivers and rivers along sides
 * @property {{url: string, area: [number, number, number, number]} | null} picture its area is in hex sides
 * @property {number} roadCost
 * @property {number} riverCost
 * @property {number} flyingCost
 *
 * @typedef {object} Terrain
 * @property {string} id
 * @property {string} name
 * @property {number} cost 0 is impassable
 * @property {boolean} isWater
 * @property {boolean} isPassable for some troops, at least
 * @property {string} colour
 * @property {number[]} symbols sprites, one for each variant that has any
 * @property {string[]} [shallows] of water only
 * @property {number} [forage]
 */

/**
 * @typedef {object} ArtData lengths are in hundredths
 * @property {string[]} paths
 * @property {{fill?: string, stroke?: string, width?: number, dashes?: number[]}[]} inks
 * @property {[path: number, ink: number, x: number, y: number, scale: number][][]} sprites
 *
 * @typedef {object} SceneData
 * @property {Mark[]} marks
 * @property {Line[]} routes of pieces that the player does not order
 * @property {{hex: number, about: string}[]} sightings
 * @property {Caption[]} labels
 * @property {Caption[]} regions
 * @property {string} colour the player's
 * @property {number} commander his sprite, and then those of the badges
 * @property {number} hasCommander
 * @property {number} hasPrisoners
 * @property {number} isOutOfRange
 *
 * @typedef {object} Mark
 * @property {"settlement" | "home" | "army" | "sighting" | "officer" | "battle"} kind
 * @property {number} hex
 * @property {number} sprite
 * @property {string} label
 * @property {string} colour
 * @property {string} about
 * @property {string} [figure]
 * @property {string} [ink] of the figure
 * @property {number} [opacity]
 * @property {boolean} [hasCommander]
 * @property {boolean} [hasPrisoners]
 * @property {boolean} [isOutOfRange]
 * @property {string} [piece] if it is one of the pad's
 *
 * @typedef {{hex: number, text: string, colour: string}} Caption
 * @typedef {{hex: number, turn: number}} Step turn 0 is the coming one
 * @typedef {{start: number, steps: Step[], colour: string, waypoints?: number[], isFaint?: boolean}} Line
 * @typedef {{x: number, y: number}} Point
 */

/**
 * @typedef {object} ForcesData
 * @property {string} player
 * @property {string[]} allies
 * @property {number[]} enemies the hexes in which any are known to stand
 * @property {boolean} isBarred by a battle
 * @property {number | null} range of command
 * @property {boolean} maySplit
 * @property {boolean} maySupport
 * @property {boolean} hasCouriers
 * @property {{move: number, ports: {hex: number, ships: number}[]} | null} sea a port ships no points for another side
 * @property {Dealings} dealings
 * @property {number} menPerStand
 * @property {"men" | "stands" | "points"} count
 * @property {number[]} quarters the coming turns in which no army marches
 * @property {Piece[]} pieces
 * @property {Owner[]} owners
 * @property {Troop[]} troops
 * @property {{name: string, hex: number}[]} towns
 * @property {{name: string, hex: number, mayJoin: boolean, warning?: string}[]} neutrals
 * @property {{hexes: number[], capacity: number, load: number}[]} supply the load leaves out the pad's armies
 * @property {string[]} takenNames
 *
 * @typedef {object} Dealings
 * @property {{player: string, word: string, label: string}[]} pacts that could be offered, accepted or ended
 * @property {{word: string, spare: number, paysLevies: boolean}[]} ledgers
 * @property {string[]} payees
 *
 * @typedef {{name: string, avoided: number[], loot: number, room: number | null, purse: number | null,
 *            owed: {type: string, men: number}[]}} Owner
 * @typedef {{id: string, name: string, word: string, cost: number, move: number, flies: boolean, isSingle: boolean,
 *            isRestricted: boolean, costs: Record<string, number>}} Troop its costs are those of its class, by terrain
 * @typedef {{name: string, type: string, men: number}} Unit
 *
 * @typedef {object} Piece
 * @property {string} id
 * @property {"army" | "commander" | "diplomat" | "settlement" | "battle" | "faction"} kind
 * @property {string} name
 * @property {string} subject how its lines start
 * @property {string} owner
 * @property {number} hex
 * @property {number[]} march the waypoints ahead
 * @property {Unit[]} units
 * @property {string[]} captives whose men it holds
 * @property {string[]} notes
 * @property {string[]} helpers who may be its deputy or stand-in
 * @property {string[]} heirs to whom it could be ceded
 * @property {boolean} [isSailing] its march is a voyage
 * @property {boolean} [isAtSea]
 * @property {boolean} [isHalted]
 * @property {boolean} [isSupporting]
 * @property {number} [courierTurns] that a new order needs to reach it
 * @property {number} [waits] turns, until the plan's order does
 * @property {string} [bar] why it takes no other order
 * @property {string} [deputy] or stand-in
 * @property {boolean} [marchesOn]
 * @property {boolean} [isNeutral]
 * @property {boolean} [isFighting]
 * @property {number} [points] an officer's move
 * @property {string} [ridesWith]
 * @property {string} [joining]
 * @property {string} [envoyTo]
 * @property {number} [value] a settlement's RV
 * @property {string} [lastLevy]
 * @property {string} [origin] of an army that the plan forms: the one whose counter it copies
 * @property {boolean} [isGone] of an army that the plan merges
 */

/**
 * @typedef {"move" | "hold" | "split" | "give" | "join" | "release" | "envoy" | "recruit" | "delegate" | "stand-in"
 *           | "cancel" | "sail" | "support" | "cede" | "pact" | "pay"} Verb
 *
 * @typedef {object} Order
 * @property {string} piece
 * @property {Verb} verb
 * @property {number[]} [hexes] waypoints, ending with the destination
 * @property {string} [army] formed, given to, joined or recruited into
 * @property {string} [name] of the new army, the neutral, the captives' owner, the unit to fill up, the pact or the ledger
 * @property {string} [player] whom it names
 * @property {{name: string, type?: string, men: number, isWhole: boolean}[]} [units]
 * @property {string} [type]
 * @property {number} [men]
 * @property {number} [sum]
 *
 * @typedef {object} Plan
 * @property {Order[]} orders
 * @property {{to: string, text: string}[]} letters
 * @property {string[]} sentPieces those with orders that the GM may hold
 * @property {Order[]} recalls what takes back each deputy or stand-in that was sent
 * @property {{to: string, text: string}[]} sentLetters every wording that the GM may hold
 * @property {string} sentText
 * @property {{orders: string[], kept: string[]}} [receipt] what the portal said that the GM had, just after that text
 */

export {};
