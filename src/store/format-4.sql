-- Format 4, the first that was released. Later formats build on it.

-- One search. Labels are never shared between runs.
CREATE TABLE runs (
    id                INTEGER PRIMARY KEY,
    game              TEXT NOT NULL,
    identity          TEXT NOT NULL UNIQUE,  -- JSON: the game's fingerprint and the settings
    opened            INTEGER NOT NULL,      -- highest for the run that was worked on last
    seconds           REAL NOT NULL DEFAULT 0,
    environment_calls INTEGER NOT NULL DEFAULT 0
);

-- What happened, in order. Replaying a run's events rebuilds its tree.
CREATE TABLE events (
    id     INTEGER PRIMARY KEY,
    run    INTEGER NOT NULL REFERENCES runs,
    kind   TEXT NOT NULL,  -- issued, added, failed, rescored, tried, noted, judged, handed_over or chosen
    node   INTEGER,        -- the node concerned; for issued, added and failed, the parent
    ticket INTEGER,        -- for added and failed: which refinement, from 0
    why    TEXT,           -- for failed
    detail TEXT            -- JSON: issued has its order, tried its batch, noted its note
);

-- A run's nodes are numbered from 0 in the order of their events.
CREATE TABLE nodes (
    event   INTEGER PRIMARY KEY REFERENCES events,
    refiner TEXT NOT NULL,
    trusted INTEGER NOT NULL,
    code    TEXT NOT NULL,
    summary TEXT NOT NULL,
    caveat  TEXT,
    notes   TEXT NOT NULL  -- JSON: the refiner's own state
);

CREATE TABLE scores (
    event     INTEGER PRIMARY KEY REFERENCES events,
    heuristic REAL NOT NULL,
    tally     TEXT NOT NULL,              -- JSON
    attempts  TEXT NOT NULL DEFAULT '[]'  -- JSON: task by task
);

CREATE TABLE verdicts (
    event     INTEGER PRIMARY KEY REFERENCES events,
    status    TEXT NOT NULL,
    heuristic REAL NOT NULL,
    tally     TEXT NOT NULL,  -- JSON
    doubt     TEXT,
    complete  INTEGER NOT NULL,
    rewards   TEXT NOT NULL DEFAULT 'null'  -- JSON
);

CREATE TABLE counterexamples (
    id     INTEGER PRIMARY KEY,
    event  INTEGER NOT NULL REFERENCES events,
    record TEXT NOT NULL  -- JSON
);
CREATE INDEX counterexamples_by_event ON counterexamples (event);

-- Calls to a model. A row is added before its prompt is sent, and gets its reply before that is used.
CREATE TABLE calls (
    id            INTEGER PRIMARY KEY,
    run           INTEGER NOT NULL REFERENCES runs,
    iteration     INTEGER NOT NULL,  -- the refinement's ticket; for a move, a digest of its moment
    round         INTEGER NOT NULL,  -- 0, then one more for each repair
    parent        INTEGER,
    model         TEXT NOT NULL,
    prompt        TEXT NOT NULL,
    ending        TEXT,              -- text, truncated, refused, overflow or failed
    reply         TEXT,
    input_tokens  INTEGER,
    output_tokens INTEGER,
    cost          REAL,
    purpose       TEXT NOT NULL DEFAULT 'refine',  -- or advice, play or verdict
    seconds       REAL NOT NULL DEFAULT 0
);
CREATE INDEX calls_by_slot ON calls (run, iteration);

-- The stages that `forge` has finished.
CREATE TABLE stages (
    run    INTEGER NOT NULL REFERENCES runs,
    name   TEXT NOT NULL,
    record TEXT NOT NULL,  -- JSON: what came of it
    PRIMARY KEY (run, name)
);
