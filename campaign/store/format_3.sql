-- Format 3: what the inbox remembers, which lies outside undo, and battles' outcomes.
-- Frozen: a later change is a new script.

-- By which a mail or a chat message is known when it is pasted again.
ALTER TABLE received_text ADD COLUMN mark TEXT NOT NULL DEFAULT '';

-- A chat name or an address, and whose it is. No player: the GM, or an onlooker.
CREATE TABLE nickname (folded TEXT PRIMARY KEY, name TEXT NOT NULL, player TEXT) STRICT;

-- What the GM must not forget. It is open unless it is dismissed, or the step that mended it is done.
CREATE TABLE loose_end (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('refused-line', 'unread', 'unknown-sender', 'other-sender')),
    player TEXT, sender TEXT NOT NULL, text TEXT NOT NULL, reason TEXT NOT NULL, mark TEXT NOT NULL,
    piece_kind TEXT, piece TEXT, mended_by INTEGER, dismissed INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A battle's outcome, until the next turn. Unlike the tables above, it is part of the state.
CREATE TABLE ended_battle (
    id INTEGER PRIMARY KEY, hex INTEGER NOT NULL REFERENCES hex,
    ending TEXT NOT NULL CHECK (ending IN ('won', 'drawn', 'declined')), pursued INTEGER NOT NULL
) STRICT;

CREATE TABLE ended_battle_army (
    parent INTEGER NOT NULL REFERENCES ended_battle ON DELETE CASCADE, position INTEGER NOT NULL,
    army TEXT NOT NULL, yielded INTEGER NOT NULL, PRIMARY KEY (parent, position)
) STRICT, WITHOUT ROWID;

-- Those of the present turn are made from the history. Of a battle that was amended, the last word counts.
CREATE TEMP TABLE ending AS
SELECT json_extract(e.args, '$.battle') AS battle, max(e.step) AS step, e.kind, e.hex
FROM step_event e JOIN step s ON s.id = e.step
WHERE s.status = 'done' AND e.turn = (SELECT turn FROM campaign) AND e.hex IN (SELECT id FROM hex)
    AND e.kind IN ('battle.won', 'battle.drawn', 'battle.declined', 'battle.reopened')
GROUP BY 1;

INSERT INTO ended_battle
SELECT battle, hex, substr(kind, 8), EXISTS (
    SELECT * FROM step s
    WHERE s.status = 'done' AND s.kind = 'step.pursuit' AND s.id >= ending.step
        AND json_extract(s.args, '$.battle') = ending.battle)
FROM ending WHERE kind != 'battle.reopened';

-- An army that went on with its march knows where it came from, and one that retreated does not. A beaten neutral
-- loses its owner.
INSERT INTO ended_battle_army
SELECT b.id, row_number() OVER (PARTITION BY b.id ORDER BY c.position) - 1, json_extract(c.record_after, '$.id'),
    (json_extract(c.record_after, '$.hex') != b.hex AND json_extract(c.record_after, '$.came_from') IS NULL)
        OR json_extract(c.record_after, '$.owner') IS NOT json_extract(c.record_before, '$.owner')
FROM ended_battle b JOIN ending ON ending.battle = b.id JOIN step_change c ON c.step = ending.step
WHERE c.record_table = 'army' AND c.record_after IS NOT NULL AND json_extract(c.record_before, '$.battle') = b.id;

DROP TABLE ending;
