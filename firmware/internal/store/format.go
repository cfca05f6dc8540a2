package store

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the database/sql driver
)

const (
	fileName = "halligalli.db"
	lockName = "halligalli.lock"
	// SQLite's log holds the latest transactions. Its index can be rebuilt from the log.
	logSuffix, indexSuffix = "-wal", "-shm"
	// A new store is built under this name, and renamed when it is complete.
	draftSuffix = ".new"

	// formatVersion is kept in user_version. Files of every version are on players' tables.
	formatVersion = 1
)

// schema is format version 1. Event ids rise by one through all games, so a gap shows a loss.
const schema = `
CREATE TABLE memory (
	id   INTEGER PRIMARY KEY CHECK (id = 1),
	json TEXT NOT NULL
) STRICT;
CREATE TABLE games (
	number      INTEGER PRIMARY KEY,
	first_event INTEGER NOT NULL,
	last_event  INTEGER NOT NULL,
	result      TEXT -- the end event, once there is one
) STRICT;
CREATE TABLE events (
	id   INTEGER PRIMARY KEY,
	game INTEGER NOT NULL,
	line TEXT NOT NULL
) STRICT;
INSERT INTO memory VALUES (1, '{}');
PRAGMA user_version = 1;
`

// spareSchema is for a second copy of the state, on other pages. Only mend reads it, so a file
// without it is whole, and a release that does not know it is not disturbed by it.
const spareSchema = `CREATE TABLE IF NOT EXISTS spare (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;`

// The ids of the one row in memory and of the one in spare.
const stateID, spareID = 1, 2

// withoutLog reads a file alone. Any other mode makes a log and an index if there are none.
const withoutLog = "mode=ro&immutable=1"

// connect opens one connection to the file at path, with SQLite's and the driver's URI options.
func connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_error_rc=1&_busy_timeout=2000&" + options,
	}
	db, err := sql.Open("sqlite", uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}
