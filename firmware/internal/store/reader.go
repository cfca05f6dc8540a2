package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"halligalli/firmware/internal/saved"

	sqlite3 "modernc.org/sqlite/lib"
)

// ErrNoGame is in the error for a game that was never played, or is no longer kept.
var ErrNoGame = errors.New("no such game")

// Game is a stored game.
type Game struct {
	Number int64
	// Lines are its events, as the event log had them.
	Lines []byte
	// Ended says that its end is stored. Holed says that events before the last stored one are missing.
	Ended, Holed bool
}

// ReadState returns what the table in dir last saved: nothing, if it has no store. Like the other
// readers it works beside a running table, needs no right to write, and leaves dir as it is.
func ReadState(dir string) (state saved.State, _ error) {
	err := view(dir, false, func(tx *sql.Tx) error { return scanState(tx, &state) })
	return state, explain(dir, err, "")
}

// ReadGame returns a game by its number, or the latest for 0.
func ReadGame(dir string, number int64) (Game, error) {
	var game Game
	var oldest, latest int64
	err := view(dir, false, func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT coalesce((SELECT min(number) FROM games), 0), coalesce((SELECT max(number) FROM games), 0)`).
			Scan(&oldest, &latest)
		if err != nil {
			return err
		}
		if number == 0 {
			number = latest
		}
		game, err = scanGame(tx, number)
		return err
	})
	switch {
	case err != nil && !errors.Is(err, sql.ErrNoRows):
		return Game{}, explain(dir, err, "")
	case latest == 0:
		return Game{}, fmt.Errorf("%w: %s has none yet; if the table keeps them elsewhere, name that folder with --state", ErrNoGame, dir)
	case err != nil:
		return Game{}, fmt.Errorf("%w: %d is not kept in %s, whose oldest is %d and latest is %d", ErrNoGame, number, dir, oldest, latest)
	}
	return game, nil
}

func scanGame(tx *sql.Tx, number int64) (Game, error) {
	game := Game{Number: number}
	var first, last int64
	err := tx.QueryRow(`SELECT first_event, last_event, result NOT NULL FROM games WHERE number = ?`, number).
		Scan(&first, &last, &game.Ended)
	if err != nil {
		return game, err
	}
	err = tx.QueryRow(`SELECT coalesce(group_concat(line, '' ORDER BY id), ''), count(*) != ?2 - ?1 + 1
		FROM events WHERE id BETWEEN ?1 AND ?2 AND game = ?3`, first, last, number).Scan(&game.Lines, &game.Holed)
	game.Holed = game.Holed || !bytes.HasPrefix(game.Lines, []byte(`{"event":"start"`))
	return game, err
}

// Check reads the whole store in dir and says what is wrong with it, and how to mend that.
// Having no store yet is no fault.
func Check(dir string) error {
	return explain(dir, view(dir, false, func(tx *sql.Tx) error {
		var finding string
		if err := tx.QueryRow(`PRAGMA integrity_check(1)`).Scan(&finding); err != nil {
			return err
		}
		if finding != "ok" {
			return damage("its pages do not fit together")
		}
		return scanState(tx, new(saved.State))
	}), "")
}

// load reads only a few pages, so that it is as quick for any number of games. Damage elsewhere
// shows when the writer gets there.
func load(dir string) (state saved.State, lastID int64, _ error) {
	err := view(dir, true, func(tx *sql.Tx) error {
		if err := scanState(tx, &state); err != nil {
			return err
		}
		return tx.QueryRow(`SELECT max(coalesce((SELECT max(id) FROM events), 0),
			coalesce((SELECT last_event FROM games ORDER BY number DESC LIMIT 1), 0))`).Scan(&lastID)
	})
	if err != nil {
		return saved.State{}, 0, err
	}
	return state, lastID, nil
}

func scanState(tx *sql.Tx, state *saved.State) error {
	var text []byte
	if err := tx.QueryRow(`SELECT coalesce((SELECT json FROM memory), '')`).Scan(&text); err != nil {
		return err
	}
	if json.Unmarshal(text, state) != nil {
		*state = saved.State{}
		return damage("its records are garbled")
	}
	return nil
}

// view calls read on one state of the store, unless there is no store. It never writes to the file
// or its log, and only the owner of the lock rebuilds the log's index. A log that belongs to another
// file is an error for the owner, who must move it; the others read the file alone.
func view(dir string, owner bool, read func(*sql.Tx) error) error {
	path := filepath.Join(dir, fileName)
	// The log comes first: a table that is just starting makes it after the file.
	log, err := os.Stat(path + logSuffix)
	logged := err == nil && log.Size() > logHeaderBytes
	_, indexErr := os.Stat(path + indexSuffix)
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && logged:
		return damage("only its log is left")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case file.Size() == 0: // SQLite would take it for a new one, and delete its log
		return damage("it is empty")
	case !logged:
		return transact(path, withoutLog, read)
	case owner:
		return transact(path, "mode=ro", read)
	case indexErr == nil:
		err = viewAsGuest(path, read)
	default:
		err = viewCopy(path, read)
	}
	if errors.Is(err, errForeignLog) {
		return transact(path, withoutLog, read)
	}
	return err
}

// viewAsGuest waits out the moment in which a starting table has emptied the index and not yet
// rebuilt it. SQLite then tells a reader that it would have to write.
func viewAsGuest(path string, read func(*sql.Tx) error) error {
	for tries := 1; ; tries++ {
		err := transact(path, "mode=ro&readonly_shm=1", read)
		if resultCode(err) != sqlite3.SQLITE_READONLY || tries == 100 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// viewCopy is for a log without its index, as in a backup: SQLite has to build one beside it.
func viewCopy(path string, read func(*sql.Tx) error) error {
	scratch, err := os.MkdirTemp("", "halligalli-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	twin := filepath.Join(scratch, fileName)
	if err := errors.Join(copyFile(twin, path), copyFile(twin+logSuffix, path+logSuffix)); err != nil {
		return err
	}
	return transact(twin, "mode=ro", read)
}

func copyFile(to, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

func transact(path, options string, read func(*sql.Tx) error) error {
	db, err := connect(path, options)
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // nothing was written
	if options != withoutLog {
		if err := checkSeal(path, tx); err != nil {
			return err
		}
	}
	var version newerFormat
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	if version > formatVersion {
		return version
	}
	var tables int
	err = tx.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name IN ('memory', 'games', 'events')`).Scan(&tables)
	if err != nil {
		return err
	}
	if version != formatVersion || tables != 3 {
		return damage("it is some other database")
	}
	return read(tx)
}
