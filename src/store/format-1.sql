-- Format 1. Rows are only ever added, except for a run's totals. Later formats build on it.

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
    id   INTEGER PRIMARY KEY,
    run  INTEGER NOT NULL REFERENCES runs,
    kind TEXT NOT NULL,  -- added, repeated, rescored, judged or chosen
    node INTEGER         -- the node concerned; for added and repeated, the parent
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
    tally     TEXT NOT NULL  -- JSON
);

CREATE TABLE verdicts (
    event     INTEGER PRIMARY KEY REFERENCES events,
    status    TEXT NOT NULL,
    heuristic REAL NOT NULL,
    tally     TEXT NOT NULL,  -- JSON
    doubt     TEXT,
    complete  INTEGER NOT NULL
);

CREATE TABLE counterexamples (
    id     INTEGER PRIMARY KEY,
    event  INTEGER NOT NULL REFERENCES events,
    record TEXT NOT NULL  -- JSON
);
CREATE INDEX counterexamples_by_event ON counterexamples (event);
