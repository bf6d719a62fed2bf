"""The library's format. Its version is the number of migrations that have been applied."""

FIRST = """
CREATE TABLE state (key TEXT PRIMARY KEY, value NOT NULL);
INSERT INTO state VALUES ('identity', hex(randomblob(8))), ('generation', 0), ('arrivals', 0),
    ('last_passage', 0), ('embedder', '');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE files (
    sha256 TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    original BLOB NOT NULL,     -- a path: within files/, or absolute if it stays in place
    arrival INTEGER NOT NULL,   -- the order in which files were given, not in which they were read
    collection TEXT,
    -- 'thinned' has lost a record to the user, and adding it again brings that record back
    state TEXT NOT NULL CHECK (state IN ('partial', 'whole', 'thinned'))
);
CREATE INDEX partial_files ON files (state) WHERE state = 'partial';

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sha256 TEXT NOT NULL REFERENCES files,
    position INTEGER NOT NULL,
    record TEXT,
    pmid TEXT UNIQUE,           -- of a record in a file of many; a full text is never replaced
    rough INTEGER NOT NULL,
    failure TEXT NOT NULL DEFAULT '',
    first_passage INTEGER NOT NULL DEFAULT 1,
    last_passage INTEGER NOT NULL DEFAULT 0,
    year INTEGER,
    source_type TEXT,
    evidence_level INTEGER,
    title TEXT NOT NULL DEFAULT '',
    description TEXT NOT NULL DEFAULT '',   -- folded, title first: what lists sort and match on
    pages INTEGER,
    unread_pages TEXT NOT NULL,
    page_labels TEXT NOT NULL,
    provenance TEXT NOT NULL DEFAULT '{}',
    edits TEXT NOT NULL DEFAULT '{}',       -- the user's corrections, which outlive a new reading
    UNIQUE (sha256, position),
    UNIQUE (sha256, record)
);
CREATE INDEX documents_by_passage ON documents (last_passage);
CREATE INDEX documents_by_description ON documents (description);
CREATE INDEX incomplete_documents ON documents (rough) WHERE rough OR unread_pages != '[]';

CREATE TABLE blocks (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    number INTEGER NOT NULL,
    content TEXT NOT NULL,
    words BLOB,
    UNIQUE (document, number)
);

-- A document's passages have consecutive ids, and no id is used twice. So an index is described
-- by two numbers: the last passage it has added and the last row of `retired` it has deleted.
CREATE TABLE passages (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL,
    text TEXT NOT NULL,
    context TEXT NOT NULL,
    kind TEXT NOT NULL,
    locations TEXT NOT NULL,
    page INTEGER,
    apparatus INTEGER NOT NULL
);
CREATE TABLE retired (id INTEGER PRIMARY KEY, first INTEGER NOT NULL, last INTEGER NOT NULL);
CREATE TABLE vectors (
    passage INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE,
    vector BLOB NOT NULL
);

CREATE TABLE withdrawals (pmid TEXT PRIMARY KEY, arrival INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE filed (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    collection TEXT NOT NULL,
    PRIMARY KEY (document, collection)
) WITHOUT ROWID;
CREATE INDEX filed_by_collection ON filed (collection);
CREATE TABLE abbreviations (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    short TEXT NOT NULL,
    long TEXT NOT NULL,
    PRIMARY KEY (document, short, long)
) WITHOUT ROWID;
CREATE INDEX abbreviations_by_short ON abbreviations (short);

CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question TEXT NOT NULL,
    asked_at TEXT NOT NULL,
    answer TEXT NOT NULL
);
"""

MIGRATIONS = [FIRST]
"""Append only. Each is SQL whose statements end with a semicolon at the end of a line."""
