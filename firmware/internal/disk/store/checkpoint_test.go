package store

import (
	"maps"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

func TestTheOneFileIsCompleteAfter15IdleSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		table := startTable(t, dir, func(l *limits) { *l = defaultLimits })
		requireCompleteAfterIdling := func(dir string) {
			t.Helper()
			for range 15 {
				time.Sleep(time.Second)
				require.NoError(t, table.Probe(), "a test write does not end the idle time")
			}
			copied := folderOf(t, map[string]string{fileName: files(t, dir)[fileName]})
			require.Equal(t, table.state, contentsOf(t, copied).State)
			require.Equal(t, contentsOf(t, dir), contentsOf(t, copied))
		}
		table.playWith(table.add("Ann"), table.add("Bob"))
		requireCompleteAfterIdling(dir)

		table.add("Cy")
		table.requireSaved()
		unplugged := folderOf(t, files(t, dir))
		time.Sleep(15 * time.Second) // with nothing to wake the store
		copied := folderOf(t, map[string]string{fileName: files(t, dir)[fileName]})
		require.Equal(t, table.state, contentsOf(t, copied).State)

		table = startTable(t, unplugged, func(l *limits) { *l = defaultLimits })
		require.Len(t, table.state.People, 3)
		requireCompleteAfterIdling(unplugged)
	})
}

func TestABackupThatIsCopiedBackIsTheWholeStore(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	table := startTable(t, dir)
	table.play(2)
	table.requireSaved()
	afterThePlug := files(t, dir)
	table.Close()
	afterAStop := files(t, dir)
	backups := map[string]map[string]string{
		"the file":                    {fileName: afterAStop[fileName]},
		"the folder":                  afterAStop,
		"an unplugged table's folder": afterThePlug,
	}

	table = startTable(t, dir)
	table.play(1)
	table.requireSaved()
	tables := map[string]map[string]string{"unplugged soon after": files(t, dir)}
	for range 100 { // enough for the WAL to begin again
		table.play(1)
		table.requireSaved()
	}
	tables["unplugged much later"] = files(t, dir)
	table.Close()
	tables["stopped"] = files(t, dir)

	for what, backup := range backups {
		for when, folder := range tables {
			t.Run(what+" over a table "+when, func(t *testing.T) {
				restored := maps.Clone(folder)
				maps.Copy(restored, backup)
				dir := folderOf(t, restored)
				require.NoError(t, Check(dir))
				assert.EqualValues(t, 2, replay(t, dir, 0).Number)

				table := startTable(t, dir)
				assert.Equal(t, 2, table.state.Records.Games)
				third := table.play(1)
				table.Close()
				require.NoError(t, Check(dir))
				assert.Equal(t, Game{Number: 3, Lines: []byte(third), Ended: true}, replay(t, dir, 0))
				if log := folder[fileName+walSuffix]; len(backup) == 1 && log != "" {
					table.assertOnlyReport(t, "was replaced", "replaced-1.db-wal")
					assert.Equal(t, log, files(t, dir)["replaced-1.db-wal"])
				} else {
					assert.Empty(t, table.messages())
				}
			})
		}
	}
}

func TestAPowerCutWhileTheTagIsSetIsNotReported(t *testing.T) {
	dir := folderWithGames(t, 2)
	db, err := sqltx.Connect(filepath.Join(dir, fileName), writeOptions)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(fileTag(7).statement())
	require.NoError(t, err)
	onlyTheTag := len(files(t, dir)[fileName+walSuffix])
	// A reader can keep the tag in the WAL until the next save has begun.
	_, err = db.Exec(`CREATE TABLE save AS SELECT zeroblob(9000)`)
	require.NoError(t, err)

	log := files(t, dir)[fileName+walSuffix]
	for cut := onlyTheTag; cut < len(log); cut += dbfile.FrameBytes {
		unplugged := files(t, dir)
		unplugged[fileName+walSuffix] = log[:cut]
		unplugged[fileName+walIndexSuffix] = ""
		table := startTable(t, folderOf(t, unplugged))
		assert.Equal(t, 2, table.state.Records.Games)
		table.play(1)
		table.Close()
		assert.Empty(t, table.messages(), "with %d bytes of the WAL", cut)
	}
}

// A checkpoint writes the first page first, with the size that the file is yet to reach.
func TestAPowerCutDuringACheckpointLosesNothing(t *testing.T) {
	skipIfShort(t)
	dir := folderWithGames(t, 1)
	table := startTable(t, dir)
	table.play(2)
	table.requireSaved()
	unplugged := files(t, dir)
	table.Close()
	before, after := unplugged[fileName], files(t, dir)[fileName]
	for done := dbfile.PageBytes; done <= len(after); done += dbfile.PageBytes {
		unplugged[fileName] = after[:done] + before[min(done, len(before)):]
		again := startTable(t, folderOf(t, unplugged))
		assert.Equal(t, table.state, again.state)
		assert.Empty(t, again.messages())
	}
}
