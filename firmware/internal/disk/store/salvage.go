package store

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/format/saved"
)

// A page does not say which table it belongs to, so a salvage goes by a row's number of columns.
const (
	stateColumnCount   = 2
	eventColumnCount   = 3
	gameColumnCount    = 4
	summaryColumnCount = 5
	// A seating that was written before format 4 lacks the last column.
	oldSeatingColumnCount = 6
	seatingColumnCount    = 7
	personColumnCount     = 12
	placingColumnCount    = 13
)

// salvage is what can still be read in a damaged store.
type salvage struct {
	state saved.State
	// stateComplete is true if every row of the state was found in one of its two copies.
	stateComplete bool
	lastEventID   int64
	// games is how many games were copied.
	games int64
}

// pagesInTransaction sees one moment of a store that a table may be writing to.
func pagesInTransaction(tx *transaction) dbfile.Pages {
	read := func(number int64) (page []byte) {
		_ = tx.sql.QueryRow(`SELECT data FROM sqlite_dbpage WHERE pgno = ?`, number).Scan(&page) // an error leaves nil
		return page
	}
	return dbfile.Pages{Count: tx.number(`PRAGMA page_count`), Read: read}
}

// openPages is for a store that nobody is writing to. A file that cannot be opened has no pages.
func openPages(path string) (_ dbfile.Pages, closeFiles func()) {
	file, _ := os.Open(path)
	wal, _ := os.Open(path + walSuffix)
	size, _ := file.Seek(0, io.SeekEnd)
	return dbfile.InFiles(file, size, wal), func() {
		file.Close()
		wal.Close()
	}
}

// findRecords reads all that a table needs to start. It writes nothing, so it also works on a full disk.
func findRecords(damaged dbfile.Pages) (found salvage) {
	state := stateRows{}
	people := map[int64]saved.Person{}
	var lastGame, lastPerson, lastOccasion int64
	for values := range damaged.Rows() {
		r := row(values)
		if !r.isPlausible() {
			continue
		}
		lastGame = max(lastGame, r.game())
		switch len(r) {
		case stateColumnCount:
			state[r.id()] = r.text(1)
		case eventColumnCount:
			found.lastEventID = max(found.lastEventID, r.id())
		case gameColumnCount:
			found.lastEventID = max(found.lastEventID, r.number(2))
		case oldSeatingColumnCount, seatingColumnCount:
			lastPerson = max(lastPerson, r.seating().Person)
		case personColumnCount:
			people[r.id()] = r.person()
		case placingColumnCount:
			lastPerson = max(lastPerson, r.placing().Person)
			lastOccasion = max(lastOccasion, r.occasion().ID)
		}
	}
	found.state, found.stateComplete = state.decode()
	if !found.stateComplete {
		found.state.LastGame = max(found.state.LastGame, lastGame)
		found.state.LastPerson = max(found.state.LastPerson, lastPerson)
		found.state.LastOccasion = max(found.state.LastOccasion, lastOccasion)
	}
	for _, id := range slices.Sorted(maps.Keys(people)) {
		found.state.People = append(found.state.People, people[id])
		found.state.LastPerson = max(found.state.LastPerson, id)
	}
	return found
}

// isPlausible rejects garbage that happens to read as a row.
func (r row) isPlausible() bool {
	switch len(r) {
	case stateColumnCount:
		return json.Unmarshal([]byte(r.text(1)), new(saved.State)) == nil
	case eventColumnCount:
		line := r.text(2)
		return strings.HasPrefix(line, `{"event":`) && strings.HasSuffix(line, "\n") && json.Valid([]byte(line))
	case gameColumnCount:
		return 0 < r.number(1) && r.number(1) <= r.number(2)
	case oldSeatingColumnCount, seatingColumnCount:
		return r.seating().Player.Fits(r.seating().Seat)
	case personColumnCount:
		return r.id() > 0 && r.person().Name != ""
	case placingColumnCount:
		kind := r.occasion().Kind
		return kind == saved.PastTournament || kind == saved.PastEvening
	}
	return len(r) == summaryColumnCount
}

// game is the number of the game that a row belongs to, or 0.
func (r row) game() int64 {
	switch len(r) {
	case eventColumnCount:
		return r.number(1)
	case gameColumnCount, summaryColumnCount:
		return r.id()
	case oldSeatingColumnCount, seatingColumnCount:
		return r.id() / idsPerGame
	}
	return 0
}

// copyGames copies the games and the occasions. It leaves out those that are later than the state's last.
// Their numbers are garbled, and would clash with future ones.
func copyGames(tx *transaction, damaged dbfile.Pages, state *saved.State) {
	for values := range damaged.Rows() {
		r := row(values)
		number, last := r.game(), state.LastGame
		if len(r) == placingColumnCount {
			number, last = r.occasion().ID, state.LastOccasion
		}
		if number < 1 || number > last || !r.isPlausible() {
			continue
		}
		switch len(r) {
		case placingColumnCount:
			addPlacing(tx, r.id(), r.occasion(), r.placing())
		case eventColumnCount:
			addEvent(tx, r.id(), r.game(), r.text(2))
		case gameColumnCount:
			extendGame(tx, r.game(), r.number(1), r.number(2), r.text(3))
		case summaryColumnCount:
			addSummary(tx, r.summary())
		case oldSeatingColumnCount, seatingColumnCount:
			addSeating(tx, r.game(), r.seating())
		}
	}
	addMissingSummaries(tx)
}

// copyTo builds a new store at path, with the records that were found and the games in damaged.
func (s *salvage) copyTo(path string, damaged dbfile.Pages) error {
	return build(path, func(tx *transaction) {
		writeState(tx, s.state)
		for _, person := range s.state.People {
			writePerson(tx, person)
		}
		copyGames(tx, damaged, &s.state)
		s.games = tx.number(`SELECT count(*) FROM games`)
	})
}

func (s *salvage) describe() string {
	records := "The options and records are safe"
	if !s.stateComplete {
		records = "Some or all of the options and records could not be read"
	}
	return fmt.Sprintf("%s; people carried over: %d; games carried over: %d", records, len(s.state.People), s.games)
}

// repair replaces a damaged store with a new one that has all that can still be read, and reports
// that. The damaged store stays where it is until the new one is complete.
func repair(dir string, cause error, report func(error)) error {
	path := filepath.Join(dir, fileName)
	damaged, closeFiles := openPages(path)
	found := findRecords(damaged)
	err := found.copyTo(path+draftSuffix, damaged)
	closeFiles()
	if isFull(err) { // the records matter more than the games
		err = found.copyTo(path+draftSuffix, dbfile.Pages{})
	}
	if err != nil {
		return err
	}
	aside, err := setAside(dir, "damaged", "", walSuffix, walIndexSuffix)
	if err != nil {
		return err
	}
	if err := os.Rename(path+draftSuffix, path); err != nil {
		return err
	}
	report(fmt.Errorf("store: %s is damaged (%w). It is set aside as %s, and play goes on with a new one. %s. "+
		"If you have a backup, you can stop the table and use `halligalli restore`; if this happens again, change the SD card",
		path, cause, aside, found.describe()))
	return nil
}

// salvageCopy builds a store at copyPath with all that can still be read in the damaged store at path,
// and reports that. It leaves the damaged store as it is.
func salvageCopy(path, copyPath string, cause error, report func(error)) error {
	var found salvage
	copyFrom := func(damaged dbfile.Pages) error {
		found = findRecords(damaged)
		return found.copyTo(copyPath, damaged)
	}
	err := viewFile(path, func(tx *transaction) { tx.fail(copyFrom(pagesInTransaction(tx))) })
	if isDamage(err) { // SQLite cannot open it, so no table is writing to it either
		damaged, closeFiles := openPages(path)
		defer closeFiles()
		err = copyFrom(damaged)
	}
	if err != nil {
		return err
	}
	if !found.stateComplete && len(found.state.People) == 0 && found.games == 0 {
		return fmt.Errorf("%w, and %w", cause, errNothingLeft)
	}
	report(fmt.Errorf("store: %s is damaged (%w), so only what can still be read is copied. %s", path, cause, found.describe()))
	return nil
}
