package export_test

import (
	"encoding/csv"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/export"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

func storeOf(t *testing.T, state saved.State, people []saved.Person, games ...saved.Summary) string {
	update := saved.Update{State: state}
	for _, person := range people {
		update.People = append(update.People, saved.PersonChange{Person: person})
	}
	for _, game := range games {
		update.Events = append(update.Events, saved.GameEvent{Game: game.Game, Event: event.Event{Event: "end"}, Summary: &game})
	}
	dir := t.TempDir()
	s, _ := store.Open(dir, func(err error) { t.Error(err) })
	s.Save(update)
	s.Close()
	return dir
}

// lines checks the byte-order mark and the line ends, and takes them off.
func lines(t *testing.T, dir, kind string) []string {
	var out strings.Builder
	require.NoError(t, export.Write(&out, dir, kind))
	text, marked := strings.CutPrefix(out.String(), "\ufeff")
	require.True(t, marked)
	_, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err, "every row is as long as the header")
	return strings.Split(strings.TrimSuffix(text, "\r\n"), "\r\n")
}

func TestPeople(t *testing.T) {
	dir := storeOf(t, saved.State{}, []saved.Person{
		{ID: 1, Name: "Zoë", Picture: "fox", Games: 4, Wins: 3, Fives: 20, Best: 412_600, Typical: 655_100, LastGame: 9},
		{ID: 3, Name: `Al "Bell", Jr.`, Picture: "owl"},
	})
	assert.Equal(t, []string{
		"id,name,picture,games,wins,fives,best_ms,typical_ms,last_game",
		"1,Zoë,fox,4,3,20,412,655,9",
		`3,"Al ""Bell"", Jr.",owl,0,0,0,,,`,
	}, lines(t, dir, "people"))
}

func TestGames(t *testing.T) {
	dir := storeOf(t, saved.State{}, []saved.Person{{ID: 7, Name: "Zoë"}},
		saved.Summary{
			Game: 1, Ended: time.Date(2026, 7, 4, 23, 30, 5, 0, time.FixedZone("", 2*3600)),
			Rules: "family", Reason: "time-limit", Played: 299_700 * time.Millisecond,
			Seats: []saved.Seating{
				{Who: saved.Who{Seat: 1, Player: seating.Human, Person: 7, Name: "an earlier name"}, Fives: 5, Won: true},
				{Who: saved.Who{Seat: 2, Player: seating.Human}, Fives: 5, Won: true},
				{Who: saved.Who{Seat: 4, Player: seating.Human, Name: "Gran"}},
				{Who: saved.Who{Seat: 6, Player: "hard"}, Fives: 2},
			},
		},
		saved.Summary{Game: 2, Rules: "duel", Reason: "abandoned"})
	got := lines(t, dir, "games")
	assert.Regexp(t, `^game,ended,rules,seconds,reason,winners,seat1_name,seat1_person,seat1_fives,seat1_won,seat2_name,.*,seat6_won$`, got[0])
	assert.Equal(t, []string{
		`1,2026-07-04 23:30:05,family,300,time-limit,Zoë & Blue,Zoë,7,5,1,Blue,,5,1,,,,,Gran,,0,0,,,,,"Hard (computer, Orange)",,2,0`,
		"2,,duel,,abandoned," + strings.Repeat(",", 24),
	}, got[1:])
}

func TestAReplayedHeatIsVoidAndHasNoWinner(t *testing.T) {
	seats := []saved.Seating{{Who: saved.Who{Seat: 1, Player: seating.Human, Person: 7}, Fives: 5, Won: true}}
	dir := storeOf(t, saved.State{}, []saved.Person{{ID: 7, Name: "Zoë"}},
		saved.Summary{Game: 1, Rules: "classic", Reason: "time-limit", Seats: seats},
		saved.Summary{Game: 2, Rules: "classic", Reason: "time-limit", Seats: seats})
	s, state := store.Open(dir, func(err error) { t.Error(err) })
	s.Save(saved.Update{State: state, Annulled: []int64{1}})
	s.Close()
	got := lines(t, dir, "games")
	assert.Regexp(t, `^1,,classic,,void,,Zoë,7,5,0,`, got[1])
	assert.Regexp(t, `^2,,classic,,time-limit,Zoë,Zoë,7,5,1,`, got[2])
}

func TestUsage(t *testing.T) {
	got := lines(t, storeOf(t, saved.State{Usage: saved.Usage{
		Total:   saved.Tally{Games: 9, Players: 20, WalkAways: 2},
		Days:    []saved.Day{{Date: "2026-03-14", Tally: saved.Tally{Games: 3, Players: 7, WalkAways: 1}}},
		Hours:   [24]int{19: 3},
		Buttons: []saved.ButtonUsage{{Name: "bell1", Presses: 90_000, Bounce: 40_000, FirstBounce: 900}},
	}}, nil), "usage")
	assert.Equal(t, []string{
		"kind,which,games,players,walk_aways,presses,bounce_us,first_bounce_us,wearing",
		"total,,9,20,2,,,,",
		"day,2026-03-14,3,7,1,,,,",
		"hour,0,0,,,,,,",
	}, got[:4])
	assert.Equal(t, "hour,19,3,,,,,,", got[3+19])
	assert.Equal(t, []string{"button,bell1,,,,90000,40000,900,1"}, got[3+24:])
}

func TestNoNameIsTakenForAFormula(t *testing.T) {
	for name, cell := range map[string]string{
		"=1+1": "'=1+1", "+49 30": "'+49 30", "-x": "'-x", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "＝1": "'＝1",
		"a;=1+1;": "a;'=1+1;", "\t=1": "\t'=1", `a;"=1`: `a;'"=1`,
		"Anne-Marie": "Anne-Marie", "a=b": "a=b", "'t Hooft": "'t Hooft",
	} {
		dir := storeOf(t, saved.State{}, []saved.Person{{ID: 1, Name: name}}, saved.Summary{Game: 1, Seats: []saved.Seating{
			{Who: saved.Who{Seat: 1, Player: seating.Human, Person: 1}, Won: true},
			{Who: saved.Who{Seat: 2, Player: seating.Human, Name: name}},
		}})
		for kind, columns := range map[string][]int{"people": {1}, "games": {5, 6, 10}} {
			row, err := csv.NewReader(strings.NewReader(lines(t, dir, kind)[1])).Read()
			require.NoError(t, err)
			for _, column := range columns {
				assert.Equal(t, cell, row[column])
			}
		}
	}
}

func TestAFailedWriteIsAnError(t *testing.T) {
	closed, err := os.CreateTemp(t.TempDir(), "")
	require.NoError(t, errors.Join(err, closed.Close()))
	for _, kind := range export.Kinds {
		assert.ErrorIs(t, export.Write(closed, t.TempDir(), kind), os.ErrClosed)
	}
}

func TestTournaments(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../store/testdata/format3")))
	const header = "tournament,ended,champion,champion_person,second,third,people,last_game"
	exported := lines(t, dir, "tournaments")
	require.Len(t, exported, 2)
	assert.Equal(t, header, exported[0])
	assert.Regexp(t, `^1,2026-03-14 19:3\d:\d\d,Zoë,3,Ben,Ada,3,2$`, exported[1])
	assert.Equal(t, []string{header}, lines(t, storeOf(t, saved.State{}, nil), "tournaments"))
}
