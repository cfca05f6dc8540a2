package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/saved"
)

// remains is what can still be read in a damaged store, apart from the events themselves.
type remains struct {
	state saved.State
	// hasState says that the state or its spare was found.
	hasState bool
	games    map[int64]gameRow
	lastID   int64
}

type gameRow struct {
	first, last int64
	result      sql.NullString
}

// survey reads the whole of a damaged store, and hands each event that is still good to keep.
func survey(dir string, keep func(id, game int64, line []byte)) remains {
	// A file that cannot be opened is nil, and has no pages.
	path := filepath.Join(dir, fileName)
	file, _ := os.Open(path)
	defer file.Close()
	log, _ := os.Open(path + logSuffix)
	defer log.Close()
	var size int64
	if info, err := file.Stat(); err == nil {
		size = info.Size()
	}

	found := remains{games: map[int64]gameRow{}}
	// No two tables have the same number of columns, except that the spare is the state's twin.
	for r := range newPages(file, size, log).rows() {
		switch len(r.columns) {
		case 2:
			found.addState(r.id, column[[]byte](r, 1))
		case 3:
			game, line := column[int64](r, 1), column[[]byte](r, 2)
			if game > 0 && bytes.HasPrefix(line, []byte(`{"event":`)) && bytes.HasSuffix(line, []byte("\n")) && json.Valid(line) {
				found.addGame(game, r.id, r.id, line)
				keep(r.id, game, line)
			}
		case 4:
			if first, last := column[int64](r, 1), column[int64](r, 2); 0 < first && first <= last {
				found.addGame(r.id, first, last, column[[]byte](r, 3))
			}
		}
	}
	for number, game := range found.games {
		found.lastID = max(found.lastID, game.last)
		if !found.hasState {
			found.state.LastGame = max(found.state.LastGame, number)
		} else if number > found.state.LastGame {
			delete(found.games, number) // a garbled number, which a game to come would meet
		}
	}
	return found
}

// column is zero if the row has another type there.
func column[T any](r row, i int) T {
	value, _ := r.columns[i].(T)
	return value
}

func (r *remains) addState(id int64, text []byte) {
	var state saved.State
	if wanted := id == stateID || id == spareID && !r.hasState; wanted && json.Unmarshal(text, &state) == nil {
		r.state, r.hasState = state, true
	}
}

// addGame notes that a game has the events from first to last. line may be its end.
func (r *remains) addGame(number, first, last int64, line []byte) {
	game, known := r.games[number]
	if !known {
		game.first = first
	}
	game.first, game.last = min(game.first, first), max(game.last, last)
	if bytes.HasPrefix(line, []byte(`{"event":"end"`)) {
		game.result = sql.NullString{String: string(line), Valid: true}
	}
	r.games[number] = game
}

// mend puts a new store in the place of a damaged one, with all that can still be read in it, and
// reports that. The damaged one stays where it is until the new one is complete.
func mend(dir string, cause error, report func(error)) error {
	path := filepath.Join(dir, fileName)
	var found remains
	err := draft(path, func(tx *sql.Tx) (err error) {
		found, err = copyRemains(dir, tx)
		return err
	})
	if isFull(err) { // the records matter more than the replays
		found.games = nil
		err = draft(path, func(tx *sql.Tx) error { return putState(tx, found.state) })
	}
	if err != nil {
		return err
	}
	aside, err := setAside(dir, "damaged", "", logSuffix, indexSuffix)
	if err != nil {
		return err
	}
	records := "The options and records are safe"
	if !found.hasState {
		records = "The options and records could not be read"
	}
	report(fmt.Errorf("store: %s is damaged (%w). It is set aside as %s, and play goes on with a new one. %s; stored games carried over: %d. "+
		"If you have a backup, you can stop the table and put it in place; if this happens again, change the SD card",
		path, cause, aside, records, len(found.games)))
	return os.Rename(path+draftSuffix, path)
}

func copyRemains(dir string, tx *sql.Tx) (found remains, _ error) {
	insert, err := tx.Prepare(insertEvent)
	found = survey(dir, func(id, game int64, line []byte) {
		if err == nil {
			_, err = insert.Exec(id, game, string(line))
		}
	})
	if err != nil {
		return found, err
	}
	for number, game := range found.games {
		if _, err := tx.Exec(upsertGame, number, game.first, game.last, game.result); err != nil {
			return found, err
		}
	}
	return found, putState(tx, found.state)
}
