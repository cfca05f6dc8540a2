package store

import (
	"errors"
	"os"
	"strings"
)

const (
	fileName = "halligalli.db"
	lockName = "halligalli.lock"
	// SQLite's write-ahead log (WAL) holds the latest transactions. Its index can be rebuilt from it.
	walSuffix      = "-wal"
	walIndexSuffix = "-shm"
	// Another program that has edited the file may have left a journal, which SQLite would play back.
	journalSuffix = "-journal"
	// A new store is built under this name, and renamed when it is complete.
	draftSuffix = ".new"

	// formatVersion is kept in user_version. Files of every version are on players' tables.
	formatVersion          = 4
	firstFormatWithHistory = 4
)

// upgrades[n] turns format n into format n+1, and format 0 is an empty file. The tables named spare
// are second copies on other pages, for a salvage to find. A salvage tells the tables apart by their
// numbers of columns, so a new table needs a number of its own.
var upgrades = [formatVersion]string{`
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
	id   INTEGER PRIMARY KEY, -- rises by one through all games, so a gap shows a loss
	game INTEGER NOT NULL,
	line TEXT NOT NULL
) STRICT;
INSERT INTO memory VALUES (1, '{}');
PRAGMA user_version = 1;
`, `
CREATE TABLE IF NOT EXISTS spare (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE people ` + personColumns + `;
CREATE TABLE spare_people ` + personColumns + `;
CREATE TABLE summaries (
	game      INTEGER PRIMARY KEY,
	ended     TEXT NOT NULL, -- RFC 3339, or empty if the time was not known
	rules     TEXT NOT NULL,
	reason    TEXT NOT NULL,
	played_ms INTEGER NOT NULL
) STRICT;
CREATE TABLE seatings (
	id     INTEGER PRIMARY KEY, -- 8 * game + seat
	player TEXT NOT NULL,
	name   TEXT NOT NULL, -- the seat's name, for a guest
	person INTEGER NOT NULL, -- 0 for a guest or a computer
	fives  INTEGER NOT NULL,
	won    INTEGER NOT NULL
) STRICT;
CREATE INDEX seatings_by_person ON seatings (person) WHERE person != 0;
PRAGMA user_version = 2;
`, `
DELETE FROM spare;
INSERT INTO spare SELECT * FROM memory;
DROP TABLE memory;
CREATE TABLE memory (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT; -- now with any number of rows
INSERT INTO memory SELECT * FROM spare;
PRAGMA user_version = 3;
`, `
ALTER TABLE seatings ADD COLUMN typical_us INTEGER NOT NULL DEFAULT 0;
CREATE TABLE placings ` + placingColumns + `;
CREATE TABLE spare_placings ` + placingColumns + `;
PRAGMA user_version = 4;
`}

// tableCounts[n] is how many of the tables that checkFormat names a store of format n has.
var tableCounts = [formatVersion + 1]int64{1: 3, 2: 7, 3: 7, 4: 9}

func (tx *transaction) format() int64 { return tx.number(`PRAGMA user_version`) }

// upgrade brings a store of any earlier format, or an empty file, to the present format.
func upgrade(tx *transaction) {
	from := tx.format()
	tx.exec(strings.Join(upgrades[from:], ""))
	if from == 1 {
		addMissingSummaries(tx)
	}
}

// checkFormat fails tx unless the file is a store that this release can read.
func checkFormat(tx *transaction) {
	version := tx.format()
	if version > formatVersion {
		tx.fail(newerFormatError(version))
		return
	}
	tables := tx.number(`SELECT count(*) FROM sqlite_schema
		WHERE name IN ('memory', 'games', 'events', 'people', 'spare_people', 'summaries', 'seatings', 'placings', 'spare_placings')`)
	if version < 1 || tables != tableCounts[version] {
		tx.fail(damageError("it is some other database"))
	}
}

// create makes an empty store at path, and a power cut cannot leave half of it. SQLite syncs the
// folder, and so the new name, with the first commit to the WAL.
func create(path string) error {
	if err := build(path+draftSuffix, func(*transaction) {}); err != nil {
		return err
	}
	return os.Rename(path+draftSuffix, path)
}

// build overwrites path with a new store, to which fill adds its rows.
func build(path string, fill func(*transaction)) error {
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		return err
	}
	db, err := connect(path, "_journal_mode=MEMORY&_synchronous=FULL")
	if err != nil {
		return err
	}
	err = transact(db, func(tx *transaction) {
		upgrade(tx)
		fill(tx)
	})
	if err == nil {
		_, err = db.Exec("PRAGMA journal_mode = WAL")
	}
	return errors.Join(err, db.Close())
}
