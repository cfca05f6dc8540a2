package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"modernc.org/sqlite"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/saved"
)

func salvagedState(dir string) saved.State {
	stored, closeFiles := openPages(filepath.Join(dir, fileName))
	defer closeFiles()
	return schema.FindRecords(stored).State
}

// storedLines returns every event that the games up to last still have.
func storedLines(t *testing.T, dir string, last int64) (lines []string) {
	t.Helper()
	for number := int64(1); number <= last; number++ {
		game := replay(t, dir, number)
		count := len(lines)
		for line := range strings.Lines(string(game.Lines)) {
			lines = append(lines, line)
		}
		if len(lines)-count < 100 {
			assert.True(t, game.Incomplete || !game.Ended, "game %d does not report its loss", number)
		}
	}
	return lines
}

// without is many times faster than assert.Subset.
func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestOneBadPageCostsOnlyWhatWasOnIt(t *testing.T) {
	skipIfShort(t)
	const games = 4
	dir := folderWithGames(t, games-1)
	table := startTable(t, dir)
	table.play(1)
	table.requireSaved()
	unplugged := files(t, dir)
	table.Close()
	all := storedLines(t, dir, games)

	random := rand.NewChaCha8([32]byte{})
	for state, good := range map[string]map[string]string{"stopped": files(t, dir), "unplugged": unplugged} {
		for at := 0; at < len(good[fileName]); at += dbfile.PageBytes {
			garbage := make([]byte, dbfile.PageBytes)
			_, _ = random.Read(garbage)
			kinds := map[string][]byte{"zeros": make([]byte, dbfile.PageBytes), "garbage": garbage}
			if !*long { // each page still gets both kinds, one in each state
				isEven := at/dbfile.PageBytes%2 == 0
				delete(kinds, map[bool]string{true: "zeros", false: "garbage"}[isEven == (state == "stopped")])
			}
			for kind, bad := range kinds {
				t.Run(fmt.Sprint(state, " ", kind, " page ", at/dbfile.PageBytes+1), func(t *testing.T) {
					folder := maps.Clone(good)
					folder[fileName] = good[fileName][:at] + string(bad) + good[fileName][at+dbfile.PageBytes:]
					dir := folderOf(t, folder)
					var elsewhere []string
					for _, line := range all {
						if !strings.Contains(good[fileName][at:at+dbfile.PageBytes], line) {
							elsewhere = append(elsewhere, line)
						}
					}

					after := startTable(t, dir)
					assert.Equal(t, table.state, after.state)
					next := after.play(1)
					after.Close()
					if len(after.messages()) > 0 {
						after.assertOnlyReport(t, "damaged-1.db", "records are safe")
						assert.Contains(t, files(t, dir)["damaged-1.db"], string(bad))
					} else if err := Check(dir); err != nil { // the damage is not in the table's way yet
						require.NoError(t, repair(dir, err, func(error) {}))
					}

					require.NoError(t, Check(dir))
					kept := storedLines(t, dir, games)
					assert.Empty(t, without(elsewhere, kept), "lost")
					assert.Empty(t, without(kept, all), "invented")
					assert.Equal(t, Game{Number: games + 1, Lines: []byte(next), Ended: true}, replay(t, dir, 0))
					assert.Equal(t, after.state, startTable(t, dir).state)
				})
			}
		}
	}
}

// This is why the store has a reader of its own: these files have no second file beside them, and
// SQLite reads nothing at all in a file whose first page is bad.
func TestOneBadPageInAStoreOfAnEarlierReleaseCostsNoRecordOrPerson(t *testing.T) {
	skipIfShort(t)
	for _, source := range []string{"testdata/format1", "testdata/format2"} {
		good := files(t, source)[fileName]
		want := contentsOf(t, folderOf(t, map[string]string{fileName: good})).State
		for at := 0; at < len(good); at += dbfile.PageBytes {
			hasTheOnlyCopy := source == "testdata/format1" && strings.Contains(good[at:at+dbfile.PageBytes], `"last_game"`)
			if hasTheOnlyCopy {
				continue
			}
			dir := folderOf(t, map[string]string{fileName: good[:at] + strings.Repeat("\xff", dbfile.PageBytes) + good[at+dbfile.PageBytes:]})
			if at == 0 {
				err := sqltx.RunOnFile(filepath.Join(dir, fileName), withoutWAL, func(tx *sqltx.Tx) { tx.Number(`SELECT count(*) FROM sqlite_dbpage`) })
				require.ErrorContains(t, err, "not a database")
			}
			table := startTable(t, dir)
			table.Close()
			got := table.state
			got.Unfinished = want.Unfinished
			require.Equal(t, want, got, "%s, page %d", source, at/dbfile.PageBytes+1)
		}
	}
}

func TestAnUnfinishedGameOfAnyLengthIsSalvaged(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	table := startTable(t, dir)
	lengths := []int{3 * dbfile.PageBytes, 30_000}
	for length := dbfile.MaxLocal - 80; length < dbfile.MaxLocal; length++ { // the row outgrows its page in this range
		lengths = append(lengths, length)
	}
	for _, length := range lengths {
		table.state.Unfinished = json.RawMessage(strings.Repeat("7", length))
		table.save("flip", 0)
		table.requireSaved()
		require.Equal(t, table.state, salvagedState(dir), length)
	}
}

func TestAStoreThatLostItsRecordsReusesNoGameNumber(t *testing.T) {
	dir := folderWithGames(t, 3)
	edit(t, dir, `DROP TABLE spare; UPDATE memory SET json = ''; VACUUM`)
	table := startTable(t, dir)
	table.Close()
	table.assertOnlyReport(t, "records could not be read", "games carried over: 3")
	assert.EqualValues(t, 3, startTable(t, dir).state.LastGame)
	assert.Len(t, storedLines(t, dir, 3), 300)
}

func TestOnAFullDiskTheRecordsAreSalvagedWithoutTheGames(t *testing.T) {
	dir := folderWithGames(t, 3)
	edit(t, dir, `PRAGMA user_version = 0`)
	limitPages(t, draftSuffix, 13)
	table := startTable(t, dir)
	table.Close()
	table.assertOnlyReport(t, "records are safe", "games carried over: 0")
	assert.Equal(t, 3, startTable(t, dir).state.Records.Games)
	assert.FileExists(t, filepath.Join(dir, "damaged-1.db"))
}

func TestTheExitWaitsForALongSalvage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := folderWithGames(t, 1)
		edit(t, dir, `PRAGMA user_version = 0`)
		hookConnections(t, draftSuffix, func(sqlite.ExecQuerierContext) error { time.Sleep(20 * time.Second); return nil })
		table := startTable(t, dir, func(l *limits) { l.timeout = defaultLimits.timeout })
		table.Close()
		table.assertOnlyReport(t, "games carried over: 1")
	})
}

func TestGarbageNeverCrashesThePageReader(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	table := startTable(t, dir)
	table.play(1)
	table.state.Unfinished = json.RawMessage(strings.Repeat("7", 3*dbfile.PageBytes))
	table.save("flip", 1)
	table.Close()
	good := files(t, dir)[fileName]

	random := rand.New(rand.NewPCG(1, 2))
	rowsFound := 0
	for range size(500, 5000) {
		file := []byte(good)
		for range 200 {
			// Half of the hits are at the start of a page, where its pointers are.
			file[random.IntN(len(file)/dbfile.PageBytes)*dbfile.PageBytes+random.IntN([]int{16, dbfile.PageBytes}[random.IntN(2)])] = byte(random.Uint32())
		}
		require.NotPanics(t, func() {
			for range dbfile.InFiles(bytes.NewReader(file), int64(len(file)), bytes.NewReader(nil)).Rows() {
				rowsFound++
			}
		})
	}
	assert.Positive(t, rowsFound)
}
