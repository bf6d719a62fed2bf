"""The library's format: the first that was released, and the migrations since."""

from vade.errors import VadeError
from vade.library.storage.tables import kept, quality, reviews, study

SHARD_BITS = 15
"""Passage ids that differ only in this many low bits share a vector file. Part of the format."""

_LIBRARY = f"""
CREATE TABLE state (key TEXT PRIMARY KEY, value NOT NULL);
INSERT INTO state VALUES ('identity', hex(randomblob(8))), ('generation', 0), ('arrivals', 0),
    ('last_passage', 0), ('embedder', ''),
    ('erasing', 0),     -- whether files still hold traces of what was in the bin
    ('recognised', 0),  -- the last passage whose document has been looked at for editions
    -- no passage up to this one is waiting for a vector
    ('embedded', 0);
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
    provenance TEXT NOT NULL DEFAULT '{{}}',
    edits TEXT NOT NULL DEFAULT '{{}}',     -- the user's corrections, which outlive a new reading
    -- Zero, or when it was removed, as a generation. It keeps its passages and vectors. Its range
    -- is logged in `retired` both ways, and the keyword index reads that range again.
    binned INTEGER NOT NULL DEFAULT 0,
    UNIQUE (sha256, position),
    UNIQUE (sha256, record)
);
CREATE INDEX documents_by_passage ON documents (last_passage);
CREATE INDEX binned_documents ON documents (binned) WHERE binned;
CREATE INDEX listed_documents ON documents
    (description, id, year, source_type, evidence_level, first_passage, last_passage, binned)
    WHERE NOT binned;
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

-- Random versions, so that a database put back from a copy never claims a file that is not its own.
CREATE TABLE shards (number INTEGER PRIMARY KEY, version INTEGER NOT NULL, size INTEGER NOT NULL);
CREATE TRIGGER vector_added AFTER INSERT ON vectors BEGIN
    INSERT INTO shards VALUES (new.passage >> {SHARD_BITS}, random(), 1)
    ON CONFLICT DO UPDATE SET version = random(), size = size + 1; END;
CREATE TRIGGER vector_deleted AFTER DELETE ON vectors BEGIN
    UPDATE shards SET version = random(), size = size - 1
    WHERE number = old.passage >> {SHARD_BITS}; END;

-- Files that were being read when Vade died, and how often.
CREATE TABLE suspects (sha256 TEXT PRIMARY KEY, deaths INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE editions (
    older INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    newer INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    state TEXT NOT NULL CHECK (state IN ('suggested', 'confirmed', 'rejected')),
    reason TEXT NOT NULL,
    PRIMARY KEY (older, newer)
) WITHOUT ROWID;
CREATE INDEX editions_by_newer ON editions (newer);
-- Hashes of titles, by which the candidates for an edition are found.
CREATE TABLE edition_names (
    name BLOB NOT NULL,
    titled INTEGER NOT NULL,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (name, titled, document)
) WITHOUT ROWID;
CREATE INDEX edition_names_by_document ON edition_names (document);
-- The hashes of a watched file before and after a change, until both are read and compared.
CREATE TABLE replacements (
    older TEXT NOT NULL,
    newer TEXT NOT NULL,
    PRIMARY KEY (older, newer)
) WITHOUT ROWID;

CREATE TABLE watched (folder BLOB PRIMARY KEY, collection TEXT);
CREATE TABLE watched_files (
    path BLOB PRIMARY KEY,
    folder BLOB NOT NULL REFERENCES watched ON DELETE CASCADE,
    size INTEGER NOT NULL,
    modified_ns INTEGER NOT NULL,
    sha256 TEXT,
    failure TEXT NOT NULL DEFAULT ''
);
CREATE INDEX watched_files_by_folder ON watched_files (folder);
CREATE INDEX watched_files_by_content ON watched_files (sha256);

-- The packs that were made or imported, without their text.
CREATE TABLE packs (
    id TEXT PRIMARY KEY,
    made_here INTEGER NOT NULL,
    series TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    manifest TEXT NOT NULL,
    inventory BLOB NOT NULL
);
-- What a series of packs said of a document.
CREATE TABLE received (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    series TEXT NOT NULL,
    own INTEGER NOT NULL,
    given TEXT NOT NULL,
    PRIMARY KEY (document, series)
) WITHOUT ROWID;

-- Files of which a document was erased, so that a watched folder does not bring it back.
CREATE TABLE erased (sha256 TEXT PRIMARY KEY) WITHOUT ROWID;
"""

HELD = -1
"""What `binned` is for a document that is in neither the library nor the bin, but waits."""

_HELD = """
-- Documents that are about one identified person, until the user decides what becomes of them.
CREATE TABLE held (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    reason TEXT NOT NULL
);
-- Files that the user wants in the library, whomever they name.
CREATE TABLE teaching_cases (sha256 TEXT PRIMARY KEY) WITHOUT ROWID;
-- Where a file came from, until it has been read in full: only then is a scan's text known.
CREATE TABLE origins (
    sha256 TEXT PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    path BLOB NOT NULL,
    stamp TEXT NOT NULL     -- its size and time
) WITHOUT ROWID;

INSERT INTO state VALUES
    -- the documents up to this one came in before any was looked at for a patient
    ('unscreened', coalesce((SELECT max(id) FROM documents), 0)),
    -- and the short PDFs up to this one, whose running heads are only in their originals
    ('unscreened_heads', coalesce((SELECT max(id) FROM documents WHERE pages > 1), 0)),
    -- whether questions may still be stored, or have left traces, with identifiers in them
    ('named_questions', EXISTS (SELECT 1 FROM history UNION ALL SELECT 1 FROM marks
        UNION ALL SELECT 1 FROM test_questions));
"""

_READINGS = """
-- The `readers.VERSION` that read it in full, or 0 while it is rough.
ALTER TABLE documents ADD COLUMN reader INTEGER NOT NULL DEFAULT 1;
UPDATE documents SET reader = 0 WHERE rough;
CREATE INDEX documents_by_reader ON documents (reader);
-- The version that met its `failure`. A later one tries again.
ALTER TABLE documents ADD COLUMN failed_reader INTEGER NOT NULL DEFAULT 0;

-- The readings that a newer reader has replaced, whose block numbers saved quotes still give.
CREATE TABLE earlier_readings (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    reader INTEGER NOT NULL,
    texts BLOB,                 -- of its blocks; null if it has pages, or the next has the same
    PRIMARY KEY (document, reader)
);
"""

_ANNOTATIONS = """
-- Highlights. Times are as in the tables of Study.
CREATE TABLE annotations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    quote INTEGER NOT NULL UNIQUE REFERENCES kept_quotes ON DELETE CASCADE,
    note TEXT NOT NULL,
    made_at TEXT NOT NULL
);
-- A note is the user's own, and so outlives the erasure of its document, among the bookmarks.
CREATE TRIGGER annotation_erased BEFORE DELETE ON kept_quotes BEGIN
    INSERT INTO bookmarks (note, made_at)
    SELECT note, made_at FROM annotations WHERE quote = old.id AND note != ''; END;

-- Where each document was left in the reader.
CREATE TABLE spots (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    at REAL NOT NULL,
    zoom REAL NOT NULL
);
"""

_LANGUAGES = """
ALTER TABLE documents ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
CREATE INDEX foreign_documents ON documents (language) WHERE language != 'en';
"""

MIGRATIONS = {
    4: _LIBRARY + kept.TABLES + reviews.TABLES + study.TABLES + quality.TABLES,
    5: _HELD,
    6: _READINGS,
    7: _ANNOTATIONS,
    8: _LANGUAGES,
}
"""By the format that each makes. Append only. A statement ends with ";" at the end of a line."""


def check_format(found: int, subject: str) -> None:
    """Zero is a new library's."""
    if found > (newest := max(MIGRATIONS)):
        raise VadeError(
            f"{subject} was made by a newer Vade (library format {found}; this one reads up to "
            f"{newest}). Update Vade to use it."
        )
    if found and found not in MIGRATIONS:
        raise VadeError(
            f"{subject} was made by a Vade that was never released (library format {found}). "
            "Start a library in another folder, and add the documents again."
        )
