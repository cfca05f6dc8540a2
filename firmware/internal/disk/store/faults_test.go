package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"modernc.org/sqlite"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// onConnect, if set, runs on each new connection.
var onConnect atomic.Pointer[sqlite.ConnectionHookFn]

func init() {
	sqlite.RegisterConnectionHook(func(conn sqlite.ExecQuerierContext, uri string) error {
		if hook := onConnect.Load(); hook != nil {
			return (*hook)(conn, uri)
		}
		return nil
	})
}

// hookConnections runs on each new connection that has the text in its URI.
func hookConnections(t *testing.T, text string, do func(sqlite.ExecQuerierContext) error) (undo func()) {
	onConnect.Store(new(sqlite.ConnectionHookFn(func(conn sqlite.ExecQuerierContext, uri string) error {
		if !strings.Contains(uri, text) {
			return nil
		}
		return do(conn)
	})))
	undo = func() { onConnect.Store(nil) }
	t.Cleanup(undo)
	return undo
}

// limitPages keeps a file from growing, for which SQLite gives the same error as for a full disk.
func limitPages(t *testing.T, inURI string, pages int) (free func()) {
	return hookConnections(t, inURI, func(conn sqlite.ExecQuerierContext) error {
		_, err := conn.ExecContext(context.Background(), fmt.Sprint("PRAGMA max_page_count = ", pages), nil)
		return err
	})
}

func fillDisk(t *testing.T) (free func()) { return limitPages(t, writeOptions, 1) }

func edit(t *testing.T, dir, statement string) {
	db, err := sqltx.Connect(filepath.Join(dir, fileName), "")
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(statement)
	require.NoError(t, err)
}

func TestAFullDiskIsReportedOnceAndLosesNothing(t *testing.T) {
	dir := folderWithGames(t, 1)
	free := fillDisk(t)
	table := startTable(t, dir, func(l *limits) { l.longQueue = 10 })
	latest := table.play(3)
	table.requireFailing()
	free()
	table.requireSaved()
	table.Close()

	table.assertOnlyReport(t, "is full", "Play goes on", "Free some space")
	assert.Equal(t, 4, startTable(t, dir).state.Records.Games)
	assert.Equal(t, Game{Number: 4, Lines: []byte(latest), Ended: true}, replay(t, dir, 0))
	assert.False(t, replay(t, dir, 2).Incomplete)
}

func TestAGameThatLostEventsToAFullDiskSaysSo(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir)
	table.deal()
	table.Close()

	free := fillDisk(t)
	table = startTable(t, dir, func(l *limits) { l.fullQueue = 300 })
	table.save("flip", 400)
	table.finish()
	table.requireFailing()
	assert.Len(t, table.queue.events, 300)
	whole := table.play(1)
	free()
	table.requireSaved()
	table.Close()

	assert.True(t, replay(t, dir, 1).Incomplete)
	assert.Equal(t, Game{Number: 2, Lines: []byte(whole), Ended: true}, replay(t, dir, 2))
	assert.Equal(t, 2, startTable(t, dir).state.Records.Games)
}

func TestAHungDiskHoldsUpNeitherPlayNorTheExit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answer := make(chan struct{})
		hookConnections(t, writeOptions, func(sqlite.ExecQuerierContext) error { <-answer; return nil })
		table := startTable(t, t.TempDir(), func(l *limits) { l.timeout = defaultLimits.timeout })
		start := time.Now()
		table.deal()
		for range 100 {
			table.save("flip", 100)
		}
		assert.Zero(t, time.Since(start))
		assert.Len(t, table.queue.events, defaultLimits.fullQueue)
		require.ErrorIs(t, table.Sync(), errTimeout)
		require.ErrorIs(t, table.Probe(), errTimeout)
		require.ErrorIs(t, table.Fault(), errTimeout)
		table.Close()
		assert.Equal(t, 3*3*time.Second, time.Since(start), "each but Fault waits for three seconds")
		table.assertOnlyReport(t, "does not answer")
		close(answer)
		<-table.done
	})
}

func TestADamagedStoreIsSetAsideWithItsWAL(t *testing.T) {
	skipIfShort(t)
	running := folderWithGames(t, 3)
	table := startTable(t, running)
	table.play(1)
	table.requireSaved()
	log := files(t, running)[fileName+walSuffix]
	good := files(t, folderWithGames(t, 3))[fileName]
	edited := func(statement string) string {
		dir := folderWithGames(t, 1)
		edit(t, dir, statement)
		return files(t, dir)[fileName]
	}

	for name, c := range map[string]struct {
		before map[string]string
		// games is what the records still say.
		games int
	}{
		"empty":            {map[string]string{fileName: ""}, 0},
		"empty with a log": {map[string]string{fileName: "", fileName + walSuffix: log}, 4},
		"only a log":       {map[string]string{fileName + walSuffix: log}, 4},
		"not a database":   {map[string]string{fileName: strings.Repeat("banana ", 999)}, 0},
		"cut short":        {map[string]string{fileName: good[:len(good)/2]}, 3},
		"zeroed":           {map[string]string{fileName: good[:4096] + strings.Repeat("\x00", len(good)-4096)}, 0},
		"garbled records":  {map[string]string{fileName: edited(`UPDATE memory SET json = '{"last_game": 7, "records": []}'`)}, 1},
		"a field missing":  {map[string]string{fileName: edited(`DELETE FROM memory WHERE json LIKE '{"records"%'`)}, 1},
		"a table missing":  {map[string]string{fileName: edited(`DROP TABLE games`)}, 1},
		"no version":       {map[string]string{fileName: edited(`PRAGMA user_version = 0`)}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			before := c.before
			before["damaged-1.db"] = "an earlier one"
			dir := folderOf(t, before)
			require.ErrorContains(t, Check(dir), "is damaged")
			table := startTable(t, dir)
			assert.Equal(t, c.games, table.state.Records.Games)
			table.play(1)
			table.Close()

			records := map[bool]string{true: "records are safe", false: "records could not be read"}[c.games > 0]
			table.assertOnlyReport(t, "is damaged", "set aside as damaged-2.db", records, "backup")
			after := files(t, dir)
			for name, content := range before {
				aside := strings.Replace(name, fileName, "damaged-2.db", 1)
				require.Contains(t, after, aside)
				assert.Equal(t, content, after[aside])
			}
			assert.True(t, replay(t, dir, 0).Ended)
			assert.NoError(t, Check(dir))
		})
	}
}

func TestDamageFoundDuringPlayKeepsTheRecords(t *testing.T) {
	content := files(t, folderWithGames(t, 20))[fileName]
	page := strings.LastIndex(content, `"flip","t_us":1000050`) / 4096 * 4096
	dir := folderOf(t, map[string]string{fileName: content[:page] + strings.Repeat("\xff", 4096) + content[page+4096:]})
	require.ErrorContains(t, Check(dir), "is damaged")

	table := startTable(t, dir, func(l *limits) { l.capacity.Bytes = int64(len(content)) / 2 })
	require.Empty(t, table.messages())
	table.play(1)
	table.Close()
	table.assertOnlyReport(t, "set aside as damaged-1.db")
	assert.Equal(t, 21, startTable(t, dir).state.Records.Games)
	assert.NoError(t, Check(dir))
}

func TestAStoreFromANewerReleaseIsLeftUntouched(t *testing.T) {
	dir := folderWithGames(t, 1)
	edit(t, dir, `DROP TABLE games; PRAGMA user_version = 99`)
	before := files(t, dir)
	table := startTable(t, dir)
	table.play(20)
	table.assertCause(CauseNewerFormat)
	table.Close()
	table.assertOnlyReport(t, "newer release", "nothing is kept", "install that release again")
	require.ErrorContains(t, Check(dir), "newer release")
	assert.Equal(t, before, files(t, dir))
}

func TestASecondTableOnTheFolderKeepsNothing(t *testing.T) {
	dir := t.TempDir()
	first := startTable(t, dir)
	first.play(1)
	first.deal()
	first.requireSaved()

	second := startTable(t, dir)
	assert.Equal(t, 1, second.state.Records.Games)
	assert.Nil(t, second.state.Unfinished, "that game is being played at the first table")
	second.play(20)
	second.assertCause(CauseInUse)
	second.Close()
	second.assertOnlyReport(t, "another table", "nothing is kept", "--state")

	first.finish()
	first.Close()
	third := startTable(t, dir)
	assert.Equal(t, first.state, third.state)
	assert.Empty(t, third.messages())
}

func TestAFileInPlaceOfTheFolderIsReported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(path, nil, 0o644))
	table := startTable(t, path)
	table.play(1)
	table.assertOnlyReport(t, "Check that it is a folder")
	assert.Equal(t, CauseFailed, Cause(table.Sync()))
}

// committedBytes is the length of a WAL up to its last commit. A probe leaves uncommitted frames after that.
func committedBytes(log string) (length int) {
	for at := dbfile.WALHeaderBytes; at+dbfile.FrameBytes <= len(log); at += dbfile.FrameBytes {
		if log[at+4:at+8] != "\x00\x00\x00\x00" {
			length = at + dbfile.FrameBytes
		}
	}
	return length
}

// A kill leaves the page cache intact. A pulled plug can also take the end of the WAL.
func TestAWALCutAnywhereGivesAnEarlierWholeState(t *testing.T) {
	skipIfShort(t)
	dir := folderWithGames(t, 2)
	table := startTable(t, dir)
	synced := map[int]int{0: 2} // the games that are finished once the WAL is that long
	for range 6 {
		for _, step := range []func() string{table.deal, func() string { return table.save("flip", 98) }, table.finish} {
			step()
			table.requireSaved()
			synced[committedBytes(files(t, dir)[fileName+walSuffix])] = table.state.Records.Games
		}
	}
	whole := files(t, dir)
	log := whole[fileName+walSuffix]

	random := rand.New(rand.NewPCG(1, 2))
	cuts := []int{0, 1, dbfile.WALHeaderBytes, dbfile.WALHeaderBytes + 1, len(log) - 1, len(log)}
	for range size(12, 100) {
		cuts = append(cuts, random.IntN(len(log)))
	}
	for _, cut := range cuts {
		whole[fileName+walSuffix] = log[:cut]
		dir := folderOf(t, whole)
		require.NoError(t, Check(dir), "cut at %d", cut)
		table := startTable(t, dir)
		finished := 0
		for length, games := range synced {
			if length <= cut {
				finished = max(finished, games)
			}
		}
		require.Equal(t, finished, table.state.Records.Games, "cut at %d", cut)
		latest := replay(t, dir, 0)
		require.Equal(t, table.state.LastGame, latest.Number)
		require.Equal(t, table.state.Unfinished == nil, latest.Ended)
		if !latest.Ended {
			table.finish()
		}
		table.Close()
		require.False(t, replay(t, dir, 0).Incomplete)
		require.Empty(t, table.messages())
	}
}

func TestATableThatCouldNotLoadTheStoreNeverOverwritesIt(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state")
	require.NoError(t, os.WriteFile(dir, nil, 0o644))
	table := startTable(t, dir, func(l *limits) { l.retry = time.Hour })
	table.play(1)
	require.NoError(t, os.Remove(dir))
	require.NoError(t, os.Rename(folderWithGames(t, 3), dir))
	before := files(t, dir)

	table.assertCause(CauseFailed)
	require.ErrorContains(t, table.Fault(), "Restart the table")
	table.Close()
	assert.Equal(t, before, files(t, dir))
}

func TestAStoreThatIsDeletedUnderTheTableIsAFault(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir)
	table.add("Ann")
	table.requireSaved()
	require.NoError(t, os.RemoveAll(dir))
	table.add("Bob")
	table.assertCause(CauseFailed)
	assert.ErrorContains(t, table.Fault(), "deleted or replaced")
}

func TestAWALThatIsDeletedUnderTheTableCostsNothing(t *testing.T) {
	dir := t.TempDir()
	table := startTable(t, dir)
	table.add("Ann")
	table.requireSaved()
	require.NoError(t, os.Remove(filepath.Join(dir, fileName+walSuffix)))
	table.add("Bob")
	_ = table.Sync() // the first attempt finds the WAL gone
	table.requireSaved()
	assert.Equal(t, table.state, contentsOf(t, folderOf(t, files(t, dir))).State)
}

func TestASaveAfterCloseIsNotReportedAsSaved(t *testing.T) {
	table := startTable(t, t.TempDir())
	table.add("Ann")
	table.Close()
	require.NoError(t, table.Sync())
	table.add("Bob")
	assert.ErrorIs(t, table.Sync(), errClosed)
}
