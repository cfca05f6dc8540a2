package store

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
)

// testTable is an open store, with a stand-in for the table that feeds it.
type testTable struct {
	*Store
	t     testing.TB
	state saved.State

	reportsMu sync.Mutex
	reports   []string
}

func startTable(t testing.TB, dir string, changes ...func(*limits)) *testTable {
	limits := defaultLimits
	limits.retry, limits.timeout = time.Millisecond, time.Minute
	for _, change := range changes {
		change(&limits)
	}
	table := &testTable{t: t}
	table.Store, table.state = open(dir, func(err error) {
		table.reportsMu.Lock()
		defer table.reportsMu.Unlock()
		table.reports = append(table.reports, err.Error())
	}, limits)
	t.Cleanup(table.Close)
	return table
}

func (table *testTable) messages() []string {
	table.reportsMu.Lock()
	defer table.reportsMu.Unlock()
	return slices.Clone(table.reports)
}

// assertOnlyReport asserts one message, with all those words in it.
func (table *testTable) assertOnlyReport(t *testing.T, words ...string) {
	t.Helper()
	messages := table.messages()
	require.Len(t, messages, 1)
	for _, word := range words {
		assert.Contains(t, messages[0], word)
	}
}

func (table *testTable) requireSaved()   { require.NoError(table.t, table.Sync()) }
func (table *testTable) requireFailing() { require.Error(table.t, table.Sync()) }

// assertCause asserts that Sync, Probe and Fault all name that cause. Something must be queued.
func (table *testTable) assertCause(cause string) {
	table.t.Helper()
	for _, err := range []error{table.Sync(), table.Probe(), table.Fault()} {
		assert.Equal(table.t, cause, Cause(err), "%v", err)
	}
}

// save saves events of that kind as one step, and returns their lines.
func (table *testTable) save(kind string, count int) (lines string) {
	events := make([]saved.GameEvent, count)
	for i := range events {
		event := event.Event{Event: kind, At: event.Micros(table.state.LastGame*1e6) + event.Micros(i), Draw: []int{28, 28}}
		events[i] = saved.GameEvent{Game: table.state.LastGame, Event: event}
		lines += string(event.Line())
	}
	table.Save(saved.Update{State: table.state, Events: events})
	return lines
}

func (table *testTable) deal() string {
	table.state.LastGame++
	table.state.Unfinished = json.RawMessage(fmt.Sprint(table.state.LastGame))
	return table.save("start", 1)
}

func (table *testTable) finish() string {
	table.state.Records.Games++
	table.state.Unfinished = nil
	return table.save("end", 1)
}

// play plays whole games of 100 events, and returns the lines of the last.
func (table *testTable) play(games int) (lines string) {
	for range games {
		lines = table.deal() + table.save("flip", 98) + table.finish()
		table.Wait()
	}
	return lines
}

// playedFiles has the files of folderWithGames, by the number of games, so that those are played only once.
var playedFiles = map[int]map[string]string{}

// folderWithGames returns a folder whose table has played some games and stopped.
func folderWithGames(t testing.TB, games int) string {
	if playedFiles[games] == nil {
		dir := t.TempDir()
		table := startTable(t, dir)
		table.play(games)
		table.Close()
		require.Empty(t, table.messages())
		playedFiles[games] = files(t, dir)
	}
	return folderOf(t, playedFiles[games])
}

func replay(t *testing.T, dir string, number int64) Game {
	t.Helper()
	game, err := ReadGame(dir, number)
	require.NoError(t, err)
	return game
}

func files(t testing.TB, dir string) map[string]string {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	all := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		require.NoError(t, err)
		all[entry.Name()] = string(content)
	}
	return all
}

func folderOf(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return dir
}

// skipIfShort is for a test that repeats its work on many or large files, which is slow under the race detector.
// A test of how goroutines work together must not use it.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("works on many or large files")
	}
}

var long = flag.Bool("long", false, "try more kinds of damage, and more moments for a power cut")

// size picks by the -long flag.
func size(quick, whole int) int {
	if *long {
		return whole
	}
	return quick
}

func TestTheTableRemembersAfterARestart(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Zoë's 100% #1 table", "state")
	first := startTable(t, dir)
	assert.Zero(t, first.state)
	first.state.Chosen = saved.Options{"aid": []byte("true")}
	first.state.Standings = []saved.Standing{{Who: saved.Who{Seat: 2, Name: `'); DROP TABLE games; --`}, Wins: 1}}
	finished := first.play(1)
	begun := first.deal() + first.save("flip", 3)
	first.Close()

	second := startTable(t, dir)
	assert.Equal(t, first.state, second.state)
	assert.Equal(t, Game{Number: 2, Lines: []byte(begun)}, replay(t, dir, 0))
	rest := second.save("flip", 2) + second.finish()
	second.Close()

	assert.Equal(t, Game{Number: 1, Lines: []byte(finished), Ended: true}, replay(t, dir, 1))
	assert.Equal(t, Game{Number: 2, Lines: []byte(begun + rest), Ended: true}, replay(t, dir, 0))
	assert.Empty(t, append(first.messages(), second.messages()...))
	assert.NoError(t, Check(dir))
}

func TestEverySaveIsSyncedToTheWAL(t *testing.T) {
	table := startTable(t, t.TempDir())
	require.NoError(t, table.Probe())
	w := table.writer
	for pragma, want := range map[string]string{"synchronous": "2", "journal_mode": "wal", "user_version": "4"} {
		var got string
		require.NoError(t, w.db.QueryRow("PRAGMA "+pragma).Scan(&got))
		assert.Equal(t, want, got, pragma)
	}
}

func TestASaveThatIsRepeatedCountsOnce(t *testing.T) {
	w := &writer{dir: t.TempDir(), capacity: defaultLimits.capacity}
	_, err := w.start()
	require.NoError(t, err)
	start, end := event.Event{Event: "start"}, event.Event{Event: "end"}
	events := []saved.GameEvent{{Game: 1, Event: start}, {Game: 1, Event: end}}
	require.NoError(t, w.do(func() error { return w.commit(batch{state: &saved.State{}, events: events[:1], firstEvent: 1}) }))
	require.NoError(t, w.do(func() error { return w.commit(batch{state: &saved.State{}, events: events, firstEvent: 1}) }))
	w.stop()
	assert.Equal(t, Game{Number: 1, Lines: append(start.Line(), end.Line()...), Ended: true}, replay(t, w.dir, 1))
}

func TestAScriptFasterThanTheDiskLosesNothing(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir, func(l *limits) { l.longQueue, l.fullQueue = 100, 200 })
	table.play(10)
	table.Close()
	for number := range int64(10) {
		game := replay(t, dir, number+1)
		assert.True(t, game.Ended && !game.Incomplete, "game %d", game.Number)
	}
}

func TestTheOldestGamesMakeRoomAndTheRecordsStay(t *testing.T) {
	skipIfShort(t)
	const limit = 128 << 10
	dir := t.TempDir()
	table := startTable(t, dir, func(l *limits) { l.capacity.Bytes, l.longQueue = limit, 100 })
	table.state.Records.Quickest = []saved.Record{{Game: 1, Reaction: 312000}}
	latest := table.play(100)
	table.Close()

	assert.Less(t, len(files(t, dir)[fileName]), limit*5/4)
	assert.Equal(t, table.state, startTable(t, dir).state)
	assert.Equal(t, latest, string(replay(t, dir, 0).Lines))
	kept := 0
	for number := range int64(100) {
		if game, err := ReadGame(dir, number+1); err == nil {
			kept++
			assert.False(t, game.Incomplete, "game %d", game.Number)
		} else {
			require.ErrorIs(t, err, ErrNoGame)
			require.Zero(t, kept, "only the oldest go")
		}
	}
	assert.InDelta(t, 18, kept, 5)
}

func TestAnEndlessGameCannotFillTheDisk(t *testing.T) {
	skipIfShort(t)
	const limit = 64 << 10
	dir := t.TempDir()
	table := startTable(t, dir, func(l *limits) { l.capacity.Bytes, l.longQueue = limit, 100 })
	table.deal()
	for range 30 {
		table.save("flip", 100)
		table.Wait()
	}
	table.Close()
	assert.Less(t, len(files(t, dir)[fileName]), limit*3/2)
	assert.True(t, replay(t, dir, 1).Incomplete)
}

func TestReadersCreateAndChangeNothing(t *testing.T) {
	running := t.TempDir()
	table := startTable(t, running)
	table.play(2)
	table.requireSaved()
	killed := files(t, running)
	stopped := files(t, folderWithGames(t, 2))

	for name, before := range map[string]map[string]string{
		"killed":                killed,
		"stopped":               stopped,
		"a backup of the file":  {fileName: stopped[fileName]},
		"a backup with its log": {fileName: killed[fileName], fileName + walSuffix: killed[fileName+walSuffix]},
		"killed after the log's header": {
			fileName:                  stopped[fileName],
			fileName + walSuffix:      killed[fileName+walSuffix][:dbfile.WALHeaderBytes],
			fileName + walIndexSuffix: killed[fileName+walIndexSuffix],
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := folderOf(t, before)
			state, err := ReadState(dir)
			require.NoError(t, err)
			assert.Equal(t, 2, state.Records.Games)
			assert.True(t, replay(t, dir, 2).Ended)
			require.NoError(t, Check(dir))
			assert.Equal(t, before, files(t, dir))
		})
	}
}

func TestAFolderWithoutAStoreHasNoGames(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "absent")
	state, err := ReadState(dir)
	require.NoError(t, err)
	assert.Zero(t, state)
	require.NoError(t, Check(dir))
	_, err = ReadGame(dir, 0)
	require.ErrorIs(t, err, ErrNoGame)
	assert.NoDirExists(t, dir)
}

// BenchmarkTenTimesTheGames reports how much slower a store with ten times the games opens and saves.
func BenchmarkTenTimesTheGames(b *testing.B) {
	dirs := [2]string{folderWithGames(b, 400), folderWithGames(b, 4000)}
	var opening, saving [2]time.Duration
	for b.Loop() {
		for i, dir := range dirs {
			start := time.Now()
			table := startTable(b, dir)
			opening[i] += time.Since(start)
			start = time.Now()
			table.deal()
			for range 20 {
				table.save("flip", 1)
				table.requireSaved()
			}
			saving[i] += time.Since(start)
			table.Close()
		}
	}
	b.ReportMetric(float64(opening[1])/float64(opening[0]), "x-open")
	b.ReportMetric(float64(saving[1])/float64(saving[0]), "x-save")
}
