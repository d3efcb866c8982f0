-- Format 3: what the inbox remembers. All of it lies outside undo. Frozen: a later change is a new script.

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
