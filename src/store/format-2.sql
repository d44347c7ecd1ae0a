-- What format 2 adds to format 1: refinements in flight, policies and model calls.

-- The kinds of event gain issued, failed (which replaces repeated) and handed_over.
ALTER TABLE events ADD COLUMN ticket INTEGER;  -- for added and failed: which refinement, from 0
ALTER TABLE events ADD COLUMN why TEXT;        -- for failed

ALTER TABLE verdicts ADD COLUMN rewards TEXT NOT NULL DEFAULT 'null';  -- JSON

-- A row is added before its prompt is sent, and gets its reply before that is used.
CREATE TABLE calls (
    id            INTEGER PRIMARY KEY,
    run           INTEGER NOT NULL REFERENCES runs,
    iteration     INTEGER NOT NULL,  -- the refinement's ticket
    round         INTEGER NOT NULL,  -- 0, then one more for each repair
    parent        INTEGER,
    model         TEXT NOT NULL,
    prompt        TEXT NOT NULL,
    ending        TEXT,              -- text, truncated, refused, overflow or failed
    reply         TEXT,
    input_tokens  INTEGER,
    output_tokens INTEGER,
    cost          REAL
);
