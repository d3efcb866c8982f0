-- Format 2: each player's language and caretaker. Frozen: a later change is a new script.

ALTER TABLE player ADD COLUMN language TEXT NOT NULL DEFAULT '';

ALTER TABLE player ADD COLUMN caretaker INTEGER NOT NULL DEFAULT 0;

DROP VIEW v_players;

CREATE VIEW v_players AS
SELECT p.name AS player, s.name AS side, p.command, h.hex AS commander, p.person, p.email, p.language, p.caretaker
FROM player p JOIN side s ON s.id = p.side JOIN commander c ON c.id = p.id LEFT JOIN v_hexes h ON h.code = c.hex;
