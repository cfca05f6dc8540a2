// Package schema knows the tables of a store in every format: how saved values become rows, and how
// they are read back, also from damaged pages. It works inside a transaction that its caller has begun.
package schema

import (
	"fmt"
	"strings"

	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

const (
	// Version is kept in user_version. Files of every version are on players' tables.
	Version                = 4
	firstFormatWithHistory = 4
)

// upgrades[n] turns format n into format n+1, and format 0 is an empty file. The tables named spare
// are second copies on other pages, for a salvage to find. A salvage tells the tables apart by their
// numbers of columns, so a new table needs a number of its own.
var upgrades = [Version]string{`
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

// tableCounts[n] is the number of tables in format n, counting only those that CheckFormat names.
var tableCounts = [Version + 1]int64{1: 3, 2: 7, 3: 7, 4: 9}

// FormatOf returns the format version of a store.
func FormatOf(tx *sqltx.Tx) int64 { return tx.Number(`PRAGMA user_version`) }

// Upgrade brings a store of any earlier format, or an empty file, to the present format.
func Upgrade(tx *sqltx.Tx) {
	from := FormatOf(tx)
	tx.Exec(strings.Join(upgrades[from:], ""))
	if from == 1 {
		addMissingSummaries(tx)
	}
}

// CheckFormat fails tx unless the file is a store that this release can read.
func CheckFormat(tx *sqltx.Tx) {
	version := FormatOf(tx)
	if version > Version {
		tx.Fail(NewerFormatError(version))
		return
	}
	tables := tx.Number(`SELECT count(*) FROM sqlite_schema
		WHERE name IN ('memory', 'games', 'events', 'people', 'spare_people', 'summaries', 'seatings', 'placings', 'spare_placings')`)
	if version < 1 || tables != tableCounts[version] {
		tx.Fail(DamageError("it is some other database"))
	}
}

// DamageError says why a file is not an intact store.
type DamageError string

func (d DamageError) Error() string { return string(d) }

// ErrBadPages is the result of a failed integrity check.
const ErrBadPages = DamageError("its pages do not fit together")

// NewerFormatError is the format version of a file that a later release wrote.
type NewerFormatError int

func (v NewerFormatError) Error() string {
	return fmt.Sprintf("its format is %d and ours is %d", int(v), Version)
}

// Check reads the whole store, and fails tx if it is damaged.
func Check(tx *sqltx.Tx) {
	checkPages(tx)
	ReadState(tx)
}

func checkPages(tx *sqltx.Tx) {
	if tx.First(`PRAGMA integrity_check(1)`).Text(0) != "ok" {
		tx.Fail(ErrBadPages)
	}
}
