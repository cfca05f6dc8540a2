package store

import (
	"bufio"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

var kills = flag.Int("kills", 6, "how often a migration is killed")

// format1Stores are the stores of format 1 that the first release made.
var format1Stores = []string{"testdata/format1", "../../testing/compat/testdata/stores/stopped", "../../testing/compat/testdata/stores/unplugged"}

const format2Store, format3Store = "testdata/format2", "testdata/format3"

var releasedStores = append([]string{format3Store, format2Store, "testdata/format2-tournament"}, format1Stores...)

// contents is all that a store tells its readers.
type contents struct {
	State     saved.State
	Summaries []saved.Summary
	Events    string
}

func contentsOf(t *testing.T, dir string) (c contents) {
	t.Helper()
	require.NoError(t, Check(dir))
	require.NoError(t, view(dir, func(tx *sqltx.Tx) {
		c.State = schema.ReadState(tx)
		c.Events = tx.First(`SELECT concat((SELECT group_concat(concat_ws(' ', id, game, line)) FROM events),
			(SELECT group_concat(concat_ws(' ', number, first_event, last_event, result)) FROM games))`).Text(0)
	}))
	c.Summaries = summaries(t, dir)
	return c
}

func formatOf(t *testing.T, dir string) (format int) {
	require.NoError(t, view(dir, func(tx *sqltx.Tx) { format = int(schema.FormatOf(tx)) }))
	return format
}

// requireMigratesTo reads dir as it is, starts a table on it, and reads it again.
func requireMigratesTo(t *testing.T, want contents, dir string) {
	t.Helper()
	before := files(t, dir)
	require.Equal(t, want, contentsOf(t, dir))
	require.Equal(t, before, files(t, dir))

	table := startTable(t, dir)
	table.Close()
	require.Equal(t, want.State, table.state)
	require.Empty(t, table.messages())
	require.Equal(t, schema.Version, formatOf(t, dir))
	require.Equal(t, want, contentsOf(t, dir))
}

func TestEveryReleasedStoreMigratesWhole(t *testing.T) {
	skipIfShort(t)
	for _, source := range releasedStores {
		t.Run(source, func(t *testing.T) {
			dir := folderOf(t, files(t, source))
			require.Less(t, formatOf(t, dir), schema.Version)
			want := contentsOf(t, dir)
			requireMigratesTo(t, want, dir)

			table := startTable(t, dir)
			table.change() // the first save splits the state into rows
			table.Close()
			assert.Equal(t, want, contentsOf(t, dir))
		})
	}
}

func TestAMigratedStoreKeepsItsSeatNamesAndGainsSummaries(t *testing.T) {
	dir := folderOf(t, files(t, format1Stores[0]))
	startTable(t, dir).Close()
	after := contentsOf(t, dir)
	assert.Equal(t, saved.Who{Seat: 1, Player: seating.Human, Name: "Zoë"}, after.State.Records.Quickest[0].Who)
	assert.Empty(t, after.State.People)
	require.Len(t, after.Summaries, 2, "the third game has not ended")
	assert.Equal(t, saved.Summary{Game: 2, Rules: "classic", Reason: "last-bell", Seats: []saved.Seating{
		{Who: saved.Who{Seat: 1, Player: seating.Human}, Fives: 1, Won: true},
		{Who: saved.Who{Seat: 2, Player: seating.Human}},
	}}, after.Summaries[1])
}

func TestAnEarlierReleasesEveningIsAsOldAsItsLatestGame(t *testing.T) {
	dir := folderOf(t, files(t, format2Store))
	require.Zero(t, contentsOf(t, dir).State.LastPlayed, "the table did not know the time")
	edit(t, dir, `UPDATE summaries SET ended = '2026-03-14T19:30:00Z' WHERE game = 3`)
	want := contentsOf(t, dir)
	assert.Equal(t, time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC), want.State.LastPlayed)
	requireMigratesTo(t, want, dir)
}

func TestAMigrationCutAnywhereLosesNothing(t *testing.T) {
	skipIfShort(t)
	t.Run("format 1", func(t *testing.T) { cutMigration(t, format1Stores[0]) })
	t.Run("format 2", func(t *testing.T) { cutMigration(t, format2Store) })
	t.Run("format 3", func(t *testing.T) { cutMigration(t, format3Store) })
}

func cutMigration(t *testing.T, source string) {
	dir := folderOf(t, files(t, source))
	want := contentsOf(t, dir)
	w := &writer{dir: dir}
	_, err := w.start()
	require.NoError(t, err)
	require.NoError(t, w.connect())
	unplugged := files(t, dir)
	w.stop()
	log, before, after := unplugged[fileName+walSuffix], unplugged[fileName], files(t, dir)[fileName]

	formats := map[int]bool{}
	halfFrames := size(5, 1) // an odd number, so that the cuts fall both inside frames and between them
	for cut := len(log); cut >= dbfile.WALHeaderBytes; cut -= halfFrames * dbfile.FrameBytes / 2 {
		folder := maps.Clone(unplugged)
		folder[fileName+walSuffix] = log[:cut]
		dir := folderOf(t, folder)
		formats[formatOf(t, dir)] = true
		requireMigratesTo(t, want, dir)
	}
	assert.Len(t, formats, 2)

	for done := dbfile.PageBytes; done <= len(after); done += size(4, 1) * dbfile.PageBytes { // while the WAL goes into the file
		unplugged[fileName] = after[:done] + before[min(done, len(before)):]
		requireMigratesTo(t, want, folderOf(t, unplugged))
	}
}

func TestAMigrationOnAFullDiskLosesNothing(t *testing.T) {
	dir := folderOf(t, files(t, format1Stores[0]))
	want := contentsOf(t, dir)
	free := fillDisk(t)
	table := startTable(t, dir)
	require.Error(t, table.Probe())
	table.Close()
	table.assertOnlyReport(t, "is full")
	free()
	requireMigratesTo(t, want, dir)
}

func TestADamagedStoreOfFormat1IsSalvagedIntoThePresentFormat(t *testing.T) {
	folder := files(t, format1Stores[0])
	want := contentsOf(t, folderOf(t, folder))
	dir := folderOf(t, map[string]string{fileName: "garbage!" + folder[fileName][8:]})
	startTable(t, dir).Close()
	assert.Equal(t, want, contentsOf(t, dir))
	assert.Equal(t, schema.Version, formatOf(t, dir))
}

const migrateVariable = "HALLIGALLI_TEST_MIGRATE"

// TestMain is also the process that gets killed. It prints a line before its migration and one after.
func TestMain(m *testing.M) {
	if dir := os.Getenv(migrateVariable); dir != "" {
		fmt.Println()
		s, _ := Open(dir, func(err error) { panic(err) })
		s.Close()
		fmt.Println()
		time.Sleep(time.Minute)
	}
	m.Run()
}

// manyGames is the first release's store with its first game played many times more.
func manyGames(t *testing.T, games int) map[string]string {
	dir := folderOf(t, files(t, format1Stores[0]))
	require.NoError(t, sqltx.RunOnFile(filepath.Join(dir, fileName), "", func(tx *sqltx.Tx) {
		tx.Exec(`UPDATE memory SET json = json_remove(json, '$.unfinished')`)
		tx.Exec(`CREATE TEMP TABLE more AS
				WITH RECURSIVE c(n) AS (SELECT 4 UNION ALL SELECT n + 1 FROM c WHERE n < ?1) SELECT n FROM c;
			INSERT INTO events SELECT id + 1000 * n, n, line FROM more CROSS JOIN events WHERE game = 1 AND id < 1000;
			INSERT INTO games SELECT n, first_event + 1000 * n, last_event + 1000 * n, result FROM more, games WHERE number = 1;
			UPDATE memory SET json = json_set(json, '$.last_game', ?1)`, games)
	}))
	return files(t, dir)
}

func TestAKillDuringTheMigrationLosesNothing(t *testing.T) {
	skipIfShort(t)
	folder := manyGames(t, 30)
	want := contentsOf(t, folderOf(t, folder))
	migrate := func(wait func(untilDone func())) (dir string) {
		dir = folderOf(t, folder)
		cmd := exec.Command(os.Args[0])
		cmd.Env, cmd.Stderr = append(os.Environ(), migrateVariable+"="+dir), os.Stderr
		stdout, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		lines := bufio.NewScanner(stdout)
		nextLine := func() { require.True(t, lines.Scan()) }
		nextLine()
		wait(nextLine)
		require.NoError(t, cmd.Process.Kill())
		require.Error(t, cmd.Wait())
		return dir
	}
	var takes time.Duration
	migrate(func(untilDone func()) {
		start := time.Now()
		untilDone()
		takes = time.Since(start)
	})

	random, left := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range *kills {
		dir := migrate(func(func()) { time.Sleep(time.Duration(random.Int64N(int64(takes)))) })
		left[fmt.Sprintf("format %d, log %t", formatOf(t, dir), hasWAL(filepath.Join(dir, fileName)))]++
		requireMigratesTo(t, want, dir)
	}
	t.Log("the kills left:", left)
}
