-- Format 6: the sea, pacts, support, ledgers, events and couriers.
-- Frozen: a later change is a new script.

ALTER TABLE army ADD COLUMN sailing INTEGER NOT NULL DEFAULT 0;

ALTER TABLE army ADD COLUMN at_sea INTEGER NOT NULL DEFAULT 0;

ALTER TABLE army ADD COLUMN landed INTEGER NOT NULL DEFAULT 0;

ALTER TABLE army ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

ALTER TABLE army ADD COLUMN halted INTEGER NOT NULL DEFAULT 0;

ALTER TABLE diplomat ADD COLUMN sailing INTEGER NOT NULL DEFAULT 0;

ALTER TABLE neutral ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;

ALTER TABLE truce ADD COLUMN alliance INTEGER NOT NULL DEFAULT 0;

ALTER TABLE truce ADD COLUMN ends_in INTEGER;

ALTER TABLE pending_order ADD COLUMN term TEXT NOT NULL DEFAULT '';

ALTER TABLE pending_order ADD COLUMN sum INTEGER NOT NULL DEFAULT 0;

ALTER TABLE note ADD COLUMN arrives INTEGER;

CREATE TABLE pact_offer (
    id TEXT PRIMARY KEY, from_side TEXT NOT NULL REFERENCES side, to_side TEXT NOT NULL REFERENCES side,
    alliance INTEGER NOT NULL, turn INTEGER NOT NULL
) STRICT;

CREATE TABLE player_account (
    parent TEXT NOT NULL REFERENCES player ON DELETE CASCADE, position INTEGER NOT NULL,
    ledger TEXT NOT NULL, sum INTEGER NOT NULL CHECK (sum >= 0), PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

-- The army may be gone by the time that the courier arrives, so it is not a foreign key.
CREATE TABLE dispatch (
    id TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES player, army TEXT NOT NULL, verb TEXT NOT NULL,
    waypoints TEXT NOT NULL, arrives INTEGER NOT NULL
) STRICT;

CREATE VIEW v_ledgers AS
SELECT p.name AS player, a.ledger, a.sum FROM player_account a JOIN player p ON p.id = a.parent;
