-- Format version 1. Frozen: a later version is a further file that upgrades this one.
-- A blank line ends each statement. A hex is the code of map/hex.h. A table named parent_child holds a list of its
-- parent's, and its rows go with the parent.

CREATE TABLE hex (
    id INTEGER PRIMARY KEY, grid_column INTEGER NOT NULL, grid_row INTEGER NOT NULL, terrain TEXT NOT NULL,
    roads INTEGER NOT NULL, rivers INTEGER NOT NULL, river_sides INTEGER NOT NULL, region TEXT NOT NULL
) STRICT;

CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1), name TEXT NOT NULL, description TEXT NOT NULL, layout TEXT NOT NULL,
    map_columns INTEGER NOT NULL, map_rows INTEGER NOT NULL, turn INTEGER NOT NULL CHECK (turn >= 1),
    year INTEGER NOT NULL, season TEXT NOT NULL, turn_of_season INTEGER NOT NULL, winters_ended INTEGER NOT NULL,
    next_battle INTEGER NOT NULL, decided_turn INTEGER, hex_style TEXT NOT NULL,
    hex_digits INTEGER NOT NULL CHECK (hex_digits BETWEEN 1 AND 3), hex_first_leading INTEGER NOT NULL,
    hex_first_trailing INTEGER NOT NULL, hex_row_first INTEGER NOT NULL
) STRICT;

CREATE TABLE secrets (id INTEGER PRIMARY KEY CHECK (id = 1), seed TEXT NOT NULL, rules TEXT NOT NULL) STRICT;

CREATE TABLE map_label (
    id TEXT PRIMARY KEY, hex INTEGER NOT NULL REFERENCES hex, text TEXT NOT NULL, secret INTEGER NOT NULL
) STRICT;

CREATE INDEX map_label_by_hex ON map_label (hex);

CREATE TABLE map_picture (id INTEGER PRIMARY KEY CHECK (id = 1), base64 TEXT NOT NULL) STRICT;

CREATE TABLE map_picture_fit (
    id INTEGER PRIMARY KEY REFERENCES map_picture, left_edge INTEGER NOT NULL, top_edge INTEGER NOT NULL,
    width INTEGER NOT NULL CHECK (width > 0), height INTEGER NOT NULL CHECK (height > 0), secret INTEGER NOT NULL
) STRICT;

CREATE TABLE side (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, independent INTEGER NOT NULL, diplomacy_bonus INTEGER NOT NULL,
    won INTEGER NOT NULL
) STRICT;

CREATE TABLE truce (
    id TEXT PRIMARY KEY, first_side TEXT NOT NULL REFERENCES side, second_side TEXT NOT NULL REFERENCES side
) STRICT;

CREATE TABLE player (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, side TEXT NOT NULL REFERENCES side, command INTEGER NOT NULL,
    colour TEXT NOT NULL, person TEXT NOT NULL, email TEXT NOT NULL, loot INTEGER NOT NULL
) STRICT;

CREATE TABLE player_replacement (
    parent TEXT NOT NULL REFERENCES player ON DELETE CASCADE, position INTEGER NOT NULL,
    type TEXT NOT NULL, stands INTEGER NOT NULL, PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE commander (
    id TEXT PRIMARY KEY REFERENCES player, hex INTEGER REFERENCES hex, army TEXT REFERENCES army,
    joining TEXT REFERENCES army, march TEXT NOT NULL, is_out INTEGER NOT NULL
) STRICT;

CREATE TABLE diplomat (
    id TEXT PRIMARY KEY REFERENCES side, hex INTEGER REFERENCES hex, march TEXT NOT NULL,
    envoy_to TEXT REFERENCES neutral, envoy_for TEXT REFERENCES player
) STRICT;

CREATE TABLE settlement (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, hex INTEGER NOT NULL REFERENCES hex, kind TEXT NOT NULL,
    value INTEGER NOT NULL CHECK (value >= 0), owner TEXT REFERENCES player, neutral TEXT REFERENCES neutral,
    deputy TEXT REFERENCES player, besieger TEXT REFERENCES side, siege_turns INTEGER NOT NULL, levy_year INTEGER,
    levy_kept INTEGER NOT NULL
) STRICT;

CREATE TABLE settlement_levy (
    parent TEXT NOT NULL REFERENCES settlement ON DELETE CASCADE, position INTEGER NOT NULL,
    type TEXT NOT NULL, men INTEGER NOT NULL, unit TEXT NOT NULL, into_army TEXT, PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE neutral (id TEXT PRIMARY KEY, name TEXT NOT NULL, home INTEGER NOT NULL REFERENCES hex) STRICT;

CREATE TABLE neutral_standing (
    parent TEXT NOT NULL REFERENCES neutral ON DELETE CASCADE, position INTEGER NOT NULL,
    side TEXT NOT NULL REFERENCES side, deaf_until INTEGER NOT NULL, knows_destroyed INTEGER NOT NULL,
    PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE army (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, owner TEXT REFERENCES player, neutral INTEGER NOT NULL,
    displaced INTEGER NOT NULL, hex INTEGER NOT NULL REFERENCES hex, came_from INTEGER REFERENCES hex,
    march TEXT NOT NULL, deputy TEXT REFERENCES player, battle INTEGER REFERENCES battle
) STRICT;

CREATE TABLE army_unit (
    parent TEXT NOT NULL REFERENCES army ON DELETE CASCADE, position INTEGER NOT NULL,
    name TEXT NOT NULL, type TEXT NOT NULL, men INTEGER NOT NULL CHECK (men > 0), PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE army_prisoner (
    parent TEXT NOT NULL REFERENCES army ON DELETE CASCADE, position INTEGER NOT NULL,
    owner TEXT REFERENCES player, neutral TEXT REFERENCES neutral, captor TEXT REFERENCES player, unit TEXT NOT NULL,
    type TEXT NOT NULL, men INTEGER NOT NULL CHECK (men > 0), PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE battle (
    id INTEGER PRIMARY KEY, hex INTEGER NOT NULL REFERENCES hex, opened_turn INTEGER NOT NULL,
    attacker TEXT REFERENCES side, defender TEXT REFERENCES side
) STRICT;

CREATE TABLE battle_player (
    parent INTEGER NOT NULL REFERENCES battle ON DELETE CASCADE, position INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES player, role TEXT NOT NULL, stand_in TEXT REFERENCES player,
    PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE battle_setup (id INTEGER PRIMARY KEY REFERENCES battle, document TEXT NOT NULL) STRICT;

CREATE TABLE sighting (
    id TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES player, turn INTEGER NOT NULL,
    hex INTEGER NOT NULL REFERENCES hex, side TEXT REFERENCES side, ap INTEGER, types TEXT NOT NULL,
    source TEXT NOT NULL, true_army TEXT NOT NULL, true_points INTEGER NOT NULL
) STRICT;

-- An order may name an army that is still to be split off, so its armies are not foreign keys.
CREATE TABLE pending_order (
    id TEXT PRIMARY KEY, issuer TEXT REFERENCES player, sequence INTEGER NOT NULL, piece_kind TEXT NOT NULL,
    piece TEXT NOT NULL, verb TEXT NOT NULL, waypoints TEXT NOT NULL, army TEXT, player TEXT REFERENCES player,
    new_name TEXT NOT NULL
) STRICT;

CREATE TABLE pending_order_item (
    parent TEXT NOT NULL REFERENCES pending_order ON DELETE CASCADE, position INTEGER NOT NULL,
    unit TEXT NOT NULL, type TEXT NOT NULL, men INTEGER, into_army TEXT, PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE held_text (id TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES player, text TEXT NOT NULL) STRICT;

-- History. An undone step can be redone until a new one abandons it; none is ever deleted.
CREATE TABLE step (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, kind TEXT NOT NULL, args TEXT NOT NULL, made_at TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('done', 'undone', 'abandoned')), barrier INTEGER NOT NULL
) STRICT;

CREATE INDEX step_by_status ON step (status, id);

CREATE TABLE step_change (
    step INTEGER NOT NULL REFERENCES step, position INTEGER NOT NULL, record_table TEXT NOT NULL,
    record_before TEXT, record_after TEXT, PRIMARY KEY (step, position)
) STRICT;

CREATE TABLE step_event (
    step INTEGER NOT NULL REFERENCES step, position INTEGER NOT NULL, turn INTEGER NOT NULL, kind TEXT NOT NULL,
    args TEXT NOT NULL, rule TEXT NOT NULL, hex INTEGER, public INTEGER NOT NULL, audience TEXT NOT NULL,
    aside_kind TEXT NOT NULL, aside_args TEXT NOT NULL, PRIMARY KEY (step, position)
) STRICT;

CREATE INDEX step_event_by_turn ON step_event (turn);

CREATE TABLE step_roll (
    step INTEGER NOT NULL, event INTEGER NOT NULL, position INTEGER NOT NULL, turn INTEGER NOT NULL,
    kind TEXT NOT NULL, subject TEXT NOT NULL, draw INTEGER NOT NULL, rerolls INTEGER NOT NULL,
    subject_name TEXT NOT NULL, rule TEXT NOT NULL, sides INTEGER NOT NULL CHECK (sides > 0), die INTEGER NOT NULL,
    modifiers TEXT NOT NULL, total INTEGER NOT NULL, result TEXT NOT NULL, percent INTEGER NOT NULL,
    real_die INTEGER NOT NULL, reason TEXT NOT NULL,
    PRIMARY KEY (step, event, position), FOREIGN KEY (step, event) REFERENCES step_event
) STRICT;

-- Changes with every write, so that a process can tell that another has been there.
CREATE TABLE revision (id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL) STRICT;

-- Outside undo, and append-only: undo cannot unsend.
CREATE TABLE received_text (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, player TEXT, received_at TEXT NOT NULL, text TEXT NOT NULL,
    reply TEXT NOT NULL
) STRICT;

CREATE TRIGGER received_text_is_not_changed BEFORE UPDATE ON received_text
BEGIN SELECT RAISE(ABORT, 'received texts are kept for good'); END;

CREATE TRIGGER received_text_is_not_deleted BEFORE DELETE ON received_text
BEGIN SELECT RAISE(ABORT, 'received texts are kept for good'); END;

-- What was given to players. No player: the public news.
CREATE TABLE issued_report (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, player TEXT, revision INTEGER NOT NULL, issued_at TEXT NOT NULL,
    digest TEXT NOT NULL, text TEXT NOT NULL
) STRICT;

CREATE INDEX issued_report_by_turn ON issued_report (turn);

CREATE TRIGGER issued_report_is_not_changed BEFORE UPDATE ON issued_report
BEGIN SELECT RAISE(ABORT, 'issued reports are kept for good'); END;

CREATE TRIGGER issued_report_is_not_deleted BEFORE DELETE ON issued_report
BEGIN SELECT RAISE(ABORT, 'issued reports are kept for good'); END;

-- Half-played table games, each a versioned document with an undo of its own.
CREATE TABLE table_game (id TEXT PRIMARY KEY, document TEXT NOT NULL) STRICT;

-- The views are the stable way to read a campaign with SQL.
CREATE VIEW v_campaign AS
SELECT name, turn, year, season, layout, map_columns, map_rows FROM campaign;

CREATE VIEW v_hexes AS
SELECT h.id AS code,
       CASE hex_style
           WHEN 'lettered' THEN iif(a > 702, char(64 + ((a - 1) / 26 - 1) / 26), '')
               || iif(a > 26, char(65 + ((a - 1) / 26 - 1) % 26), '') || char(65 + (a - 1) % 26)
               || printf('%0*d', hex_digits, b)
           WHEN 'dotted' THEN printf('%0*d.%0*d', hex_digits, a, hex_digits, b)
           ELSE printf(iif(highest >= 100 OR hex_digits > 2, '%03d%03d', '%02d%02d'), a, b)
       END AS hex,
       h.grid_column, h.grid_row, h.terrain, h.roads <> 0 AS road, h.rivers <> 0 AS river,
       nullif(h.region, '') AS region
FROM (SELECT hex.*, hex_style, hex_digits,
             hex_first_leading - 1 + iif(hex_row_first, grid_row, grid_column) AS a,
             hex_first_trailing - 1 + iif(hex_row_first, grid_column, grid_row) AS b,
             max(hex_first_leading + iif(hex_row_first, map_rows, map_columns),
                 hex_first_trailing + iif(hex_row_first, map_columns, map_rows)) - 1 AS highest
      FROM hex, campaign) h;

CREATE VIEW v_players AS
SELECT p.name AS player, s.name AS side, p.command, h.hex AS commander, p.person, p.email
FROM player p JOIN side s ON s.id = p.side JOIN commander c ON c.id = p.id LEFT JOIN v_hexes h ON h.code = c.hex;

CREATE VIEW v_settlements AS
SELECT s.name AS settlement, h.hex, s.kind, s.value, p.name AS owner
FROM settlement s JOIN v_hexes h ON h.code = s.hex LEFT JOIN player p ON p.id = s.owner;

CREATE VIEW v_units AS
SELECT p.name AS player, a.name AS army, a.neutral, h.hex, a.battle, u.name AS unit, u.type, u.men
FROM army_unit u JOIN army a ON a.id = u.parent JOIN v_hexes h ON h.code = a.hex LEFT JOIN player p ON p.id = a.owner;

CREATE VIEW v_prisoners AS
SELECT k.name AS held_by, a.name AS army, o.name AS owner, r.unit, r.type, r.men
FROM army_prisoner r JOIN army a ON a.id = r.parent LEFT JOIN player k ON k.id = a.owner
LEFT JOIN player o ON o.id = r.owner;

CREATE VIEW v_battles AS
SELECT b.id AS battle, h.hex, b.opened_turn, a.name AS attacker, d.name AS defender
FROM battle b JOIN v_hexes h ON h.code = b.hex LEFT JOIN side a ON a.id = b.attacker
LEFT JOIN side d ON d.id = b.defender;

CREATE VIEW v_sightings AS
SELECT p.name AS player, g.turn, h.hex, s.name AS side, g.ap, g.types, g.source
FROM sighting g JOIN player p ON p.id = g.player JOIN v_hexes h ON h.code = g.hex LEFT JOIN side s ON s.id = g.side;

CREATE VIEW v_rolls AS
SELECT s.turn, r.kind, r.subject_name AS subject, r.rule, r.sides, r.die, r.total, r.result, r.real_die, r.rerolls,
       r.reason
FROM step_roll r JOIN step s ON s.id = r.step WHERE s.status = 'done';
