package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

func (table *testTable) change(changes ...saved.PersonChange) {
	table.Save(saved.Update{State: table.state, People: changes})
}

func (table *testTable) add(name string) saved.Person {
	table.state.LastPerson++
	person := saved.Person{ID: table.state.LastPerson, Name: name, Picture: "fox"}
	table.state.People = append(slices.Clip(table.state.People), person)
	table.change(saved.PersonChange{Person: person})
	return person
}

// playWith plays a game that the first of those people wins, and returns its summary as the store should keep it.
func (table *testTable) playWith(people ...saved.Person) saved.Summary {
	table.deal()
	table.state.Records.Games++
	table.state.Unfinished = nil
	kept := saved.Summary{
		Game: table.state.LastGame, Ended: time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC),
		Rules: "classic", Reason: "last-bell", Played: 3 * time.Minute,
	}
	given := kept
	for i, person := range people {
		seat := saved.Seating{Who: saved.Who{Seat: i + 1, Player: seating.Human, Person: person.ID}, Fives: 7 - i, Won: i == 0, Typical: 500_000}
		kept.Seats = append(kept.Seats, seat)
		seat.Name = person.Name
		given.Seats = append(given.Seats, seat)
	}
	table.Save(saved.Update{State: table.state, Events: []saved.GameEvent{{Game: kept.Game, Event: event.Event{Event: "end"}, Summary: &given}}})
	table.Wait()
	return kept
}

func summaries(t *testing.T, dir string) (games []saved.Summary) {
	t.Helper()
	for game, err := range ReadSummaries(dir) {
		require.NoError(t, err)
		games = append(games, game)
	}
	return games
}

// filesContaining lists the files in dir that have the text anywhere in their bytes.
func filesContaining(t *testing.T, dir, text string) (names []string) {
	for name, content := range files(t, dir) {
		if strings.Contains(content, text) {
			names = append(names, name)
		}
	}
	return names
}

// A new field of Person needs a column, and so a new format.
func TestEveryFieldOfAPersonIsStoredAndSalvaged(t *testing.T) {
	var person saved.Person
	fields := reflect.ValueOf(&person).Elem()
	for i := range fields.NumField() {
		if field := fields.Field(i); field.CanInt() {
			field.SetInt(1 << (2 * i))
		} else {
			field.SetString(fmt.Sprint("Zoë '", i))
		}
	}
	person.Reaction, person.Typical = 3*time.Second, 1<<50 // SQLite writes these in 6 and 8 bytes
	dir := t.TempDir()
	table := startTable(t, dir)
	table.change(saved.PersonChange{Person: person})
	table.Close()
	assert.Equal(t, []saved.Person{person}, startTable(t, dir).state.People)
	assert.Equal(t, []saved.Person{person}, salvagedState(dir).People)
}

func TestGamesFollowAMergeAndOutliveADeletion(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir)
	ann, annie, bob := table.add("Ann"), table.add("Annie"), table.add("Bob")
	want := []saved.Summary{table.playWith(ann, bob), table.playWith(bob, annie)}
	ann.Games = 2
	table.change(saved.PersonChange{Person: ann}, saved.PersonChange{Person: annie, Gone: true, MergedInto: ann.ID}, saved.PersonChange{Person: bob, Gone: true})
	table.Close()

	assert.Equal(t, []saved.Person{ann}, startTable(t, dir).state.People)
	want[0].Seats[1].Person, want[1].Seats[0].Person, want[1].Seats[1].Person = 0, 0, ann.ID
	assert.Equal(t, want, summaries(t, dir))
}

func TestAnAnnulledGameHasNoWinnerWhetherOrNotItWasWrittenAlready(t *testing.T) {
	dir := folderWithGames(t, 1)
	table := startTable(t, dir)
	ann, bob := table.add("Ann"), table.add("Bob")
	want := []saved.Summary{table.playWith(ann, bob), table.playWith(bob, ann)}
	table.Close()
	free := fillDisk(t) // so that the rest is written as one batch
	table = startTable(t, dir)
	require.Error(t, table.Probe())
	want = append(want, table.playWith(ann, bob))
	table.Save(saved.Update{State: table.state, Annulled: []int64{2}})
	table.Save(saved.Update{State: table.state, Annulled: []int64{4}})
	free()
	table.Close()
	for _, i := range []int{0, 2} {
		want[i].Reason = "void"
		want[i].Seats[0].Won = false
	}
	assert.Equal(t, want, summaries(t, dir))
}

func TestPeopleAreSavedOnceAFullDiskHasRoom(t *testing.T) {
	dir := folderWithGames(t, 1)
	free := fillDisk(t)
	table := startTable(t, dir, func(l *limits) { l.fullQueue = 10 })
	for i := range 500 { // more than a page holds
		table.add(fmt.Sprint("Guest ", i))
	}
	table.requireFailing()
	free()
	table.requireSaved()
	table.Close()
	assert.Equal(t, table.state.People, startTable(t, dir).state.People)
}

// Rows that grow and shrink make SQLite move them between pages, and leave copies behind.
func TestADeletedNameIsInNoFile(t *testing.T) {
	skipIfShort(t)
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	table := startTable(t, dir)
	for i := range 300 {
		table.add(fmt.Sprintf("name %03d", i))
	}
	people := slices.Clone(table.state.People)
	for range 60 {
		for range 100 {
			person := people[random.IntN(len(people))]
			person.Picture = strings.Repeat("x", random.IntN(200))
			table.change(saved.PersonChange{Person: person})
		}
		i := random.IntN(len(people))
		gone := people[i]
		for range 4 {
			table.state.Standings = standingsOf(append(slices.Clone(people[:random.IntN(40)]), gone))
			table.state.Records.MostFives = &saved.Record{Who: saved.Who{Name: gone.Name, Picture: strings.Repeat("x", random.IntN(2000))}}
			table.playWith(gone)
			table.requireSaved()
		}
		table.state.Records.MostFives = nil
		require.NotEmpty(t, filesContaining(t, dir, gone.Name))

		people, table.state.Standings = slices.Delete(people, i, i+1), nil
		table.change(saved.PersonChange{Person: gone, Gone: true})
		table.requireSaved()
		require.Empty(t, filesContaining(t, dir, gone.Name))
	}
}

func TestAReaderDelaysErasingANameButNoSave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		table := startTable(t, dir, func(l *limits) { l.retry = defaultLimits.retry })
		gone := table.add("Rumpelstiltskin")
		table.requireSaved()
		var unplugged map[string]string
		require.NoError(t, view(dir, func(*sqltx.Tx) {
			table.change(saved.PersonChange{Person: gone, Gone: true})
			table.play(1)
			table.requireSaved()
			assert.True(t, replay(t, dir, 1).Ended)
			unplugged = files(t, dir)
		}))
		require.NotEmpty(t, filesContaining(t, dir, gone.Name))
		time.Sleep(defaultLimits.retry)
		synctest.Wait()
		assert.Empty(t, filesContaining(t, dir, gone.Name))
		assert.Empty(t, table.messages())

		dir = folderOf(t, unplugged)
		require.NoError(t, startTable(t, dir).Probe())
		assert.Empty(t, filesContaining(t, dir, gone.Name), "a restart does it too")
	})
}

func TestSummariesOutliveTheirEventsUpToALimit(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	table := startTable(t, dir, func(l *limits) {
		l.capacity, l.longQueue = schema.Capacity{Bytes: 64 << 10, Summaries: 2*summariesAtOnce + 1}, 100
	})
	ann, bob := table.add("Ann"), table.add("Bob")
	var want []saved.Summary
	for range 2*summariesAtOnce + 50 {
		table.save("flip", 5)
		want = append(want, table.playWith(ann, bob))
	}
	table.Close()
	assert.Equal(t, want[49:], summaries(t, dir))
	_, err := ReadGame(dir, 50)
	require.ErrorIs(t, err, ErrNoGame)
	assert.True(t, replay(t, dir, table.state.LastGame-100).Ended, "the summaries have left the events no room")
}

func TestOneBadPageCostsNoPersonRecordOptionOrTournament(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	table := startTable(t, dir)
	for i := range 60 {
		table.add(fmt.Sprintf("Guest %60d", i))
	}
	gone := table.state.People[59]
	var want []saved.Summary
	for i := range 150 {
		want = append(want, table.playWith(table.state.People[i%50:][:3]...))
	}
	table.state.People = table.state.People[:59]
	table.state.Standings = standingsOf(table.state.People)
	table.state.Chosen = saved.Options{"aid": []byte("true")}
	table.state.Tournament = tournamentOf(32)
	table.state.EndedTournament = tournamentOf(20)
	table.state.LastOccasion = 1
	evening := saved.Occasion{ID: 1, Kind: saved.PastEvening, LastGame: 150, Ended: want[149].Ended}
	for i := range 59 {
		standing := saved.Standing{Who: saved.Who{Player: seating.Human, Person: int64(i + 1)}, Games: 4, Wins: 3, Fives: 2}
		evening.Placings = append(evening.Placings, saved.Placing{Standing: standing, Place: i + 1, Points: 7})
	}
	table.Save(saved.Update{State: table.state, Occasions: []saved.Occasion{evening}})
	table.change(saved.PersonChange{Person: gone, Gone: true})
	table.Close()

	good := files(t, dir)
	for at := 0; at < len(good[fileName]); at += dbfile.PageBytes {
		folder := maps.Clone(good)
		folder[fileName] = good[fileName][:at] + strings.Repeat("\xff", dbfile.PageBytes) + good[fileName][at+dbfile.PageBytes:]
		dir := folderOf(t, folder)
		after := startTable(t, dir)
		require.Equal(t, table.state, after.state, "page %d", at/dbfile.PageBytes+1)
		after.Close()
		if err := Check(dir); err != nil {
			require.NoError(t, repair(dir, err, func(error) {}))
		}
		state, err := ReadState(dir)
		require.NoError(t, err)
		require.Equal(t, table.state, state)
		evenings, err := ReadOccasions(dir, saved.PastEvening, func(saved.State) []saved.Occasion { return nil })
		require.NoError(t, err)
		require.Equal(t, []saved.Occasion{evening}, evenings)

		whole := 0
		for i, game := range summaries(t, dir) {
			if assert.ObjectsAreEqual(want[i], game) {
				whole++
			}
		}
		page := good[fileName][at : at+dbfile.PageBytes]
		require.GreaterOrEqual(t, whole, len(want)-strings.Count(page, "classic")-(strings.Count(page, "human")+4)/3, "page %d", at/dbfile.PageBytes+1)
	}
}

func TestASalvageWithoutTheStateGivesNoIDTwice(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir)
	table.playWith(table.add("Ann"), table.add("Bob"))
	table.Close()
	edit(t, dir, `DROP TABLE spare; UPDATE memory SET json = ''`)
	after := startTable(t, dir).state
	assert.Equal(t, saved.State{People: table.state.People, LastPerson: 2, LastGame: 1}, after)
}

// BenchmarkASaveInACrowdedStore reports how much longer the median save takes with 1,000 people and
// 100,000 games than with none.
func BenchmarkASaveInACrowdedStore(b *testing.B) {
	none, crowd := startTable(b, b.TempDir()), startTable(b, b.TempDir())
	for i := range 1000 {
		crowd.add(fmt.Sprint("Guest ", i))
	}
	for i := range 100_000 {
		crowd.playWith(crowd.state.People[i%997:][:4]...)
	}
	crowd.requireSaved()
	var took [2][]time.Duration
	for b.Loop() {
		for range 200 {
			for i, table := range []*testTable{none, crowd} {
				start := time.Now()
				table.state.Seated[0]++
				table.change()
				table.requireSaved()
				took[i] = append(took[i], time.Since(start))
			}
		}
	}
	median := func(all []time.Duration) float64 { slices.Sort(all); return float64(all[len(all)/2]) }
	b.ReportMetric(median(took[1])/median(took[0]), "x")
}
