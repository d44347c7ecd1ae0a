-- What format 5 adds to format 4: what a verdict counts for.

-- The kinds of event gain withdrawn. A run's identity gains an edition, from 1, where the same
-- code and options have behaved in another way before.
ALTER TABLE verdicts ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

ALTER TABLE verdicts ADD COLUMN calls_before INTEGER;  -- the run's calls to the game until it began

ALTER TABLE runs ADD COLUMN trace TEXT;  -- JSON: what the game did, and read, at the latest verdict
