package history_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
	"halligalli/firmware/internal/disk/history"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/tournament"
)

var party = time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC)

// table feeds a store as a table would.
type table struct {
	*store.Store
	t     testing.TB
	dir   string
	state saved.State
}

func open(t testing.TB, dir string, names ...string) *table {
	tb := &table{t: t, dir: dir}
	tb.Store, tb.state = store.Open(dir, func(err error) { assert.NoError(t, err) })
	t.Cleanup(tb.Close)
	for i, name := range names {
		tb.save(saved.Update{People: []saved.PersonChange{{Person: saved.Person{ID: int64(i + 1), Name: name, Picture: "fox"}}}})
	}
	return tb
}

func (tb *table) save(update saved.Update) {
	update.State = tb.state
	tb.Save(update)
	tb.Wait()
}

// play stores a game that the first of the people wins with that reaction.
func (tb *table) play(reason engine.Reason, reaction event.Micros, people ...int64) {
	tb.state.LastGame++
	game := saved.Summary{Game: tb.state.LastGame, Ended: party.Add(time.Duration(tb.state.LastGame) * time.Minute), Rules: "classic", Reason: reason}
	for i, person := range people {
		game.Seats = append(game.Seats, saved.Seating{Who: saved.Who{Seat: i + 1, Player: seating.Human, Person: person}, Fives: 1})
	}
	game.Seats[0].Won, game.Seats[0].Fives, game.Seats[0].Typical = true, 3, reaction
	tb.save(saved.Update{Events: []saved.GameEvent{{Game: game.Game, Event: event.Event{Event: "end"}, Summary: &game}}})
}

// keep stores an occasion in which those people, best first, have those wins.
func (tb *table) keep(kind saved.OccasionKind, people []int64, wins ...int) {
	tb.state.LastOccasion++
	occasion := saved.Occasion{ID: tb.state.LastOccasion, Kind: kind, LastGame: tb.state.LastGame}
	for i, person := range people {
		standing := saved.Standing{Who: saved.Who{Player: seating.Human, Person: person}, Wins: wins[i]}
		occasion.Placings = append(occasion.Placings, saved.Placing{Standing: standing, Place: i + 1})
	}
	tb.save(saved.Update{Occasions: []saved.Occasion{occasion}})
}

func (tb *table) remove(id, into int64) {
	tb.save(saved.Update{People: []saved.PersonChange{{Person: saved.Person{ID: id}, Gone: true, MergedInto: into}}})
}

func (tb *table) career(person int64) history.Career {
	require.NoError(tb.t, tb.Sync())
	career, err := history.ReadCareer(tb.dir, person, func() {})
	require.NoError(tb.t, err)
	return career
}

func (tb *table) occasions(kind saved.OccasionKind) []saved.Occasion {
	require.NoError(tb.t, tb.Sync())
	occasions, err := history.Occasions(tb.dir, kind)
	require.NoError(tb.t, err)
	return occasions
}

// results lists each player's place, name and wins.
func results(occasion saved.Occasion) (list []any) {
	for _, p := range occasion.Placings {
		list = append(list, p.Place, p.Name, p.Wins)
	}
	return list
}

func TestACareerCountsTheGamesOfAPersonsTotals(t *testing.T) {
	tb := open(t, t.TempDir(), "Ada", "Ben", "Cem")
	tb.play(engine.ByLastBell, 600_000, 1, 2, 0)
	tb.play(engine.ByTimeLimit, 500_000, 3, 1, 2)
	tb.play(engine.ByChoice, 0, 1, 2)
	tb.play(engine.ByLastBell, 500_000, 2, 3)
	tb.play(engine.ByAbandoning, 500_000, 1, 2)
	tb.play(engine.BySprint, 500_000, 1)
	tb.play(engine.ByLastBell, 500_000, 2, 1)
	tb.save(saved.Update{Annulled: []int64{7}})
	tb.keep(saved.PastTournament, []int64{1, 2}, 1, 0)
	tb.keep(saved.PastEvening, []int64{1, 2}, 1, 0)

	ada := tb.career(1)
	assert.Equal(t, 1, ada.Titles)
	assert.Equal(t, []history.Opponent{{Person: 2, Games: 3, Won: 2}, {Person: 3, Games: 1, Lost: 1}}, ada.Opponents)
	var got []any
	for _, s := range ada.Progress {
		got = append(got, s.Ended.Minute(), s.Wins, s.Fives, int(s.Typical))
	}
	assert.Equal(t, []any{31, 1, 3, 600_000, 32, 0, 1, 0, 33, 1, 3, 0}, got)

	tb.remove(2, 1)
	assert.Equal(t, []history.Opponent{{Person: 3, Games: 2, Won: 1, Lost: 1}}, tb.career(1).Opponents, "nobody is their own opponent")
}

func TestALongCareerIsDividedIntoEqualStretches(t *testing.T) {
	tb := open(t, t.TempDir(), "Ada", "Ben")
	for i := range 450 {
		tb.play(engine.ByLastBell, event.Micros(900_000-1000*i), 1, 2)
	}
	progress := tb.career(1).Progress
	require.Len(t, progress, 15)
	assert.Equal(t, 2, progress[0].Games)
	for i, stretch := range progress[1:] {
		assert.Equal(t, 32, stretch.Wins)
		assert.EqualValues(t, 882_500-32_000*i, stretch.Typical)
	}
}

func TestOccasionsFollowAMergeAndForgetADeletedName(t *testing.T) {
	tb := open(t, t.TempDir(), "Adalberta", "Ben", "Benjamin")
	tb.play(engine.ByLastBell, 0, 1, 2)
	tb.keep(saved.PastTournament, []int64{1, 2, 3}, 3, 2, 2)
	tb.keep(saved.PastEvening, []int64{1, 2, 3}, 3, 2, 2)
	tb.remove(2, 3)
	assert.Equal(t, []any{1, "Adalberta", 3, 2, "Benjamin", 2}, results(tb.occasions(saved.PastTournament)[0]))
	assert.Equal(t, []any{1, "Benjamin", 4, 2, "Adalberta", 3}, results(tb.occasions(saved.PastEvening)[0]))

	tb.remove(1, 0)
	cup := tb.occasions(saved.PastTournament)[0]
	assert.Equal(t, []any{1, "", 3, 2, "Benjamin", 2}, results(cup), "nobody else becomes the champion")
	assert.Equal(t, party.Add(time.Minute), cup.Ended)
	files, err := filepath.Glob(filepath.Join(tb.dir, "*"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.NotContains(t, string(content), "Adalberta", file)
	}
}

func TestTheFinishedTournamentOfAnEarlierReleaseIsHistory(t *testing.T) {
	for _, source := range []string{"format2-tournament", "format3"} {
		t.Run(source, func(t *testing.T) {
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(dir, os.DirFS("../store/testdata/"+source)))
			before, err := history.Occasions(dir, saved.PastTournament)
			require.NoError(t, err)
			require.Len(t, before, 1)
			assert.Equal(t, "Zoë", before[0].Placings[0].Name)

			tb := open(t, dir)
			require.NoError(t, tb.Probe())
			assert.Equal(t, before, tb.occasions(saved.PastTournament), "after the migration")

			desk := tournament.RestoreDesk(&tb.state, func(int64) bool { return true }, false)
			desk.Start(nil)
			desk.Save(&tb.state)
			retired := desk.TakeRetired()
			require.Len(t, retired, 1)
			retired[0].ID, before[0].ID = 1, 1
			tb.save(saved.Update{Occasions: retired})
			assert.Equal(t, before, tb.occasions(saved.PastTournament), "after it has made room for another")
			assert.EqualValues(t, 3, desk.Champion())
		})
	}
}

func TestNoSaveWaitsForAReaderOfTheHistory(t *testing.T) {
	tb := open(t, t.TempDir(), "Ada", "Ben")
	tb.play(engine.ByLastBell, 0, 1, 2)
	require.NoError(t, tb.Sync())
	saves := 0
	save := func() {
		tb.play(engine.ByLastBell, 0, 1, 2)
		require.NoError(t, tb.Sync())
		saves++
	}
	_, err := history.ReadCareer(tb.dir, 1, save)
	require.NoError(t, err)
	_, err = store.ReadOccasions(tb.dir, saved.PastEvening, func(saved.State) []saved.Occasion {
		save() // inside the reader's transaction
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, 2, saves)
}

// BenchmarkAHundredThousandGames compares a store of 100,000 games and 2,000 occasions with one of 100 games.
// It reports how much longer the table takes to start, and to list a hundred of a person's games.
func BenchmarkAHundredThousandGames(b *testing.B) {
	var dirs []string
	for _, games := range []int{100, 100_000} {
		tb := open(b, b.TempDir(), "Ada", "Ben", "Cem", "Dora")
		for i := range games {
			tb.play(engine.ByLastBell, 500_000, 1, 2, 3, 4)
			if i%100 == 0 {
				tb.keep(saved.PastTournament, []int64{1, 2, 3, 4}, 3, 2, 1, 0)
				tb.keep(saved.PastEvening, []int64{1, 2, 3, 4}, 3, 2, 1, 0)
			}
		}
		require.NoError(b, tb.Sync())
		tb.Close()
		dirs = append(dirs, tb.dir)
	}
	start := []time.Duration{time.Hour, time.Hour}
	list := []time.Duration{time.Hour, time.Hour}
	for b.Loop() {
		for range 100 {
			for i, dir := range dirs {
				began := time.Now()
				tb := open(b, dir)
				start[i] = min(start[i], time.Since(began))
				tb.Close()
				began = time.Now()
				for _, err := range history.Games(dir, 1, 100) {
					require.NoError(b, err)
				}
				list[i] = min(list[i], time.Since(began))
			}
		}
	}
	b.ReportMetric(float64(start[1])/float64(start[0]), "x-start")
	b.ReportMetric(float64(list[1])/float64(list[0]), "x-list")
}
