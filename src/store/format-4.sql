-- What format 4 adds to format 3: the stages that `forge` has finished.

CREATE TABLE stages (
    run    INTEGER NOT NULL REFERENCES runs,
    name   TEXT NOT NULL,
    record TEXT NOT NULL,  -- JSON: what came of it
    PRIMARY KEY (run, name)
);
