package schema

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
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

// Salvage is what can still be read in a damaged store.
type Salvage struct {
	State saved.State
	// stateComplete is true if every row of the state was found in one of its two copies.
	stateComplete bool
	LastEventID   int64
	// games is how many games were copied.
	games int64
}

// FindRecords reads all that a table needs to start. It writes nothing, so it also works on a full disk.
func FindRecords(damaged dbfile.Pages) (found Salvage) {
	state := stateRows{}
	people := map[int64]saved.Person{}
	var lastGame, lastPerson, lastOccasion int64
	for values := range damaged.Rows() {
		r := sqltx.Row(values)
		if !isPlausible(r) {
			continue
		}
		lastGame = max(lastGame, gameOf(r))
		switch len(r) {
		case stateColumnCount:
			state[r.ID()] = r.Text(1)
		case eventColumnCount:
			found.LastEventID = max(found.LastEventID, r.ID())
		case gameColumnCount:
			found.LastEventID = max(found.LastEventID, r.Number(2))
		case oldSeatingColumnCount, seatingColumnCount:
			lastPerson = max(lastPerson, seatingOf(r).Person)
		case personColumnCount:
			people[r.ID()] = personOf(r)
		case placingColumnCount:
			lastPerson = max(lastPerson, placingOf(r).Person)
			lastOccasion = max(lastOccasion, occasionOf(r).ID)
		}
	}
	found.State, found.stateComplete = state.decode()
	if !found.stateComplete {
		found.State.LastGame = max(found.State.LastGame, lastGame)
		found.State.LastPerson = max(found.State.LastPerson, lastPerson)
		found.State.LastOccasion = max(found.State.LastOccasion, lastOccasion)
	}
	for _, id := range slices.Sorted(maps.Keys(people)) {
		found.State.People = append(found.State.People, people[id])
		found.State.LastPerson = max(found.State.LastPerson, id)
	}
	return found
}

// isPlausible rejects garbage that happens to read as a row.
func isPlausible(r sqltx.Row) bool {
	switch len(r) {
	case stateColumnCount:
		return json.Unmarshal([]byte(r.Text(1)), new(saved.State)) == nil
	case eventColumnCount:
		line := r.Text(2)
		return strings.HasPrefix(line, `{"event":`) && strings.HasSuffix(line, "\n") && json.Valid([]byte(line))
	case gameColumnCount:
		return 0 < r.Number(1) && r.Number(1) <= r.Number(2)
	case oldSeatingColumnCount, seatingColumnCount:
		return seatingOf(r).Player.Fits(seatingOf(r).Seat)
	case personColumnCount:
		return r.ID() > 0 && personOf(r).Name != ""
	case placingColumnCount:
		kind := occasionOf(r).Kind
		return kind == saved.PastTournament || kind == saved.PastEvening
	}
	return len(r) == summaryColumnCount
}

// gameOf returns the number of the game that a row belongs to, or 0.
func gameOf(r sqltx.Row) int64 {
	switch len(r) {
	case eventColumnCount:
		return r.Number(1)
	case gameColumnCount, summaryColumnCount:
		return r.ID()
	case oldSeatingColumnCount, seatingColumnCount:
		return r.ID() / idsPerGame
	}
	return 0
}

// copyGames copies the games and the occasions. It leaves out those that are later than the state's last.
// Their numbers are garbled, and would clash with future ones.
func copyGames(tx *sqltx.Tx, damaged dbfile.Pages, state *saved.State) {
	for values := range damaged.Rows() {
		r := sqltx.Row(values)
		number, last := gameOf(r), state.LastGame
		if len(r) == placingColumnCount {
			number, last = occasionOf(r).ID, state.LastOccasion
		}
		if number < 1 || number > last || !isPlausible(r) {
			continue
		}
		switch len(r) {
		case placingColumnCount:
			addPlacing(tx, r.ID(), occasionOf(r), placingOf(r))
		case eventColumnCount:
			AddEvent(tx, r.ID(), gameOf(r), r.Text(2))
		case gameColumnCount:
			extendGame(tx, gameOf(r), r.Number(1), r.Number(2), r.Text(3))
		case summaryColumnCount:
			AddSummary(tx, summaryOf(r))
		case oldSeatingColumnCount, seatingColumnCount:
			addSeating(tx, gameOf(r), seatingOf(r))
		}
	}
	addMissingSummaries(tx)
}

// CopyTo fills an empty store with the records that were found and the games in damaged.
func (s *Salvage) CopyTo(tx *sqltx.Tx, damaged dbfile.Pages) {
	WriteState(tx, s.State)
	for _, person := range s.State.People {
		writePerson(tx, person)
	}
	copyGames(tx, damaged, &s.State)
	s.games = tx.Number(`SELECT count(*) FROM games`)
}

// IsEmpty reports whether CopyTo has found nothing worth keeping.
func (s *Salvage) IsEmpty() bool { return !s.stateComplete && len(s.State.People) == 0 && s.games == 0 }

// Describe tells a person what CopyTo has saved.
func (s *Salvage) Describe() string {
	records := "The options and records are safe"
	if !s.stateComplete {
		records = "Some or all of the options and records could not be read"
	}
	return fmt.Sprintf("%s; people carried over: %d; games carried over: %d", records, len(s.State.People), s.games)
}
