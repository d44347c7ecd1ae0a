-- What format 3 adds to format 2: tasks, the strategies' decisions, and a playing model's calls.

-- The kinds of event gain tried and noted.
ALTER TABLE events ADD COLUMN detail TEXT;  -- JSON: issued has its order, tried its batch, noted its note

ALTER TABLE scores ADD COLUMN attempts TEXT NOT NULL DEFAULT '[]';  -- JSON: task by task

-- For a move, a call's iteration is a digest of the moment at which it was asked.
ALTER TABLE calls ADD COLUMN purpose TEXT NOT NULL DEFAULT 'refine';  -- or advice, play or verdict
ALTER TABLE calls ADD COLUMN seconds REAL NOT NULL DEFAULT 0;
CREATE INDEX calls_by_slot ON calls (run, iteration);
