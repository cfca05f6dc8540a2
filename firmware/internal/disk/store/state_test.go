package store

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

func standingsOf(people []saved.Person) (standings []saved.Standing) {
	for _, person := range people {
		who := saved.Who{Seat: 1, Player: seating.Human, Name: person.Name, Person: person.ID, Picture: "fox"}
		standings = append(standings, saved.Standing{Who: who, Games: 4, Wins: 1, Fives: 19})
	}
	return standings
}

// tournamentOf has played three rounds of heats of four.
func tournamentOf(people int64) *saved.Tournament {
	tournament := &saved.Tournament{Seed: 1, Rounds: 3, Length: 3 * time.Minute}
	for id := range people {
		tournament.Entrants = append(tournament.Entrants, saved.Entrant{Person: id + 1})
	}
	for entrants := range slices.Chunk(slices.Repeat(tournament.Entrants, 3), 4) {
		heat := saved.Heat{Played: true}
		for i, entrant := range entrants {
			heat.Players = append(heat.Players, saved.HeatPlayer{Person: entrant.Person, Seat: i + 1, Points: 3, Cards: 14, Fives: 5})
		}
		tournament.Heats = append(tournament.Heats, heat)
	}
	return tournament
}

// bytesPerFlip returns the most that one of 30 flips has added to the WAL.
func bytesPerFlip(t *testing.T, people int64, tournament *saved.Tournament) (most int) {
	dir := t.TempDir()
	table := startTable(t, dir)
	for i := range people {
		table.add(fmt.Sprint("Guest ", i))
	}
	table.state.Standings = standingsOf(table.state.People)
	table.state.Tournament = tournament
	table.deal()
	table.Close()

	table = startTable(t, dir)
	require.NoError(t, table.Probe())
	walBytes := func() int { return committedBytes(files(t, dir)[fileName+walSuffix]) }
	for flip := range 30 {
		before := walBytes()
		// The snapshot of a game is about this long, and its length changes.
		table.state.Unfinished = json.RawMessage(strings.Repeat(fmt.Sprint(1+flip%9), 1500+flip))
		table.save("flip", 1)
		table.requireSaved()
		require.Greater(t, walBytes(), before)
		most = max(most, walBytes()-before)
	}
	return most
}

func TestAFlipWritesOnlyWhatChanged(t *testing.T) {
	skipIfShort(t)
	empty := bytesPerFlip(t, 0, nil)
	crowded := bytesPerFlip(t, 1000, tournamentOf(32))
	t.Logf("bytes in a flip, at most: %d on an empty table, %d on a crowded one", empty, crowded)
	assert.LessOrEqual(t, empty, 8*dbfile.FrameBytes)
	assert.LessOrEqual(t, crowded, 8*dbfile.FrameBytes)
}

func TestAFieldThatBecomesEmptyIsGoneFromBothCopies(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir)
	table.state.Tournament = tournamentOf(8)
	table.deal()
	table.requireSaved()
	table.state.Tournament = nil
	table.finish()
	table.Close()
	assert.Equal(t, table.state, contentsOf(t, dir).State)
	assert.Equal(t, table.state, salvagedState(dir))
}

func TestASalvageThatLostBothCopiesOfAFieldSaysSoAndKeepsTheRest(t *testing.T) {
	dir := folderWithGames(t, 3)
	edit(t, dir, `DELETE FROM memory WHERE json LIKE '{"last_game"%'; DELETE FROM spare WHERE json LIKE '{"last_game"%'`)
	table := startTable(t, dir)
	table.Close()
	table.assertOnlyReport(t, "records could not be read", "games carried over: 3")
	assert.Equal(t, saved.State{LastGame: 3, Records: saved.Records{Games: 3}}, table.state)
}

// fillAll sets every field within value to something other than zero.
func fillAll(value reflect.Value) {
	switch field := value.Addr().Interface().(type) {
	case *json.RawMessage:
		*field = json.RawMessage(`{"a":1}`)
		return
	case *saved.Options:
		*field = saved.Options{"aid": json.RawMessage("true")}
		return
	case *map[string]saved.Records: // it contains itself, so it cannot be filled by reflection
		*field = map[string]saved.Records{"twist": {Games: 3}}
		return
	case *map[string]saved.DayRecords:
		*field = map[string]saved.DayRecords{"twist": {Date: "2026-03-14"}}
		return
	case *time.Time:
		*field = time.Date(2026, 3, 14, 20, 0, 0, 0, time.UTC)
		return
	}
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fillAll(value.Elem())
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		fillAll(value.Index(0))
	case reflect.Array:
		fillAll(value.Index(0))
	case reflect.Struct:
		for _, field := range value.Fields() {
			fillAll(field)
		}
	case reflect.String:
		value.SetString(string(seating.Human))
	case reflect.Bool:
		value.SetBool(true)
	default:
		value.Set(reflect.ValueOf(3).Convert(value.Type()))
	}
}

func TestEveryFieldOfTheStateAndOfASummaryIsStored(t *testing.T) {
	var state saved.State
	var summary saved.Summary
	fillAll(reflect.ValueOf(&state).Elem())
	fillAll(reflect.ValueOf(&summary).Elem())
	summary.Played = time.Minute
	summary.Seats[0].Name = "" // the person's own row has the name and the picture
	summary.Seats[0].Picture = ""

	dir := t.TempDir()
	table := startTable(t, dir)
	table.Save(saved.Update{
		State:  state,
		People: []saved.PersonChange{{Person: state.People[0]}},
		Events: []saved.GameEvent{{Game: summary.Game, Summary: &summary}},
	})
	table.Close()
	assert.Equal(t, state, startTable(t, dir).state)
	assert.Equal(t, state, salvagedState(dir))
	assert.Equal(t, []saved.Summary{summary}, summaries(t, dir))
}
