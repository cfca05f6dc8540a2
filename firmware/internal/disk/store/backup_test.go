package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/format/saved"
)

func failOnReport(t *testing.T) func(error) {
	return func(err error) { assert.NoError(t, err) }
}

func backupOf(t *testing.T, dir string) string {
	t.Helper()
	var backup bytes.Buffer
	require.NoError(t, Backup(&backup, dir, nil, failOnReport(t)))
	return backup.String()
}

// restore brings back the store alone.
func restore(dir, backup string, report func(error)) (replaced string, _ error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	draft, err := swap.NewDraft(dir)
	if err != nil {
		return "", ExplainRestoring(dir, err)
	}
	defer os.RemoveAll(draft)
	if _, err := Unpack(backup, draft, report); err != nil {
		return "", err
	}
	return Install(dir, draft)
}

func fileWith(t *testing.T, content string) string {
	return filepath.Join(folderOf(t, map[string]string{"my backup.db": content}), "my backup.db")
}

// busyTable is still running, with people, games, an unfinished one and a key.
func busyTable(t *testing.T) (*testTable, string) {
	dir := folderOf(t, map[string]string{"host.key": "the key"})
	table := startTable(t, dir)
	table.playWith(table.add("Zoë"), table.add("Bob"))
	table.play(2)
	table.deal()
	table.requireSaved()
	return table, dir
}

func TestABackupComesBackWholeOverAnything(t *testing.T) {
	skipIfShort(t)
	table, dir := busyTable(t)
	want, backup := contentsOf(t, dir), backupOf(t, dir)
	assert.NotContains(t, backup, "the key")
	table.play(3)
	table.requireSaved()
	unplugged := files(t, dir)
	table.Close()
	newer := folderWithGames(t, 1)
	edit(t, newer, `PRAGMA user_version = 99`)

	for name, before := range map[string]map[string]string{
		"nothing":       {},
		"unplugged":     unplugged,
		"stopped":       files(t, dir),
		"format 1":      files(t, format1Stores[2]),
		"a newer store": files(t, newer),
		"only a log":    {fileName + walSuffix: unplugged[fileName+walSuffix]},
		"garbage":       {fileName: "banana", fileName + walSuffix: "plum", fileName + walIndexSuffix: "", fileName + "-journal": "lemon"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := folderOf(t, before)
			replaced, err := restore(dir, fileWith(t, backup), failOnReport(t))
			require.NoError(t, err)
			assert.Equal(t, len(before) == 0, replaced == "")
			for name, content := range before {
				place := replaced
				if name == lockName || name == "host.key" {
					place = dir
				}
				kept, err := os.ReadFile(filepath.Join(place, name))
				require.NoError(t, err)
				assert.Equal(t, content, string(kept))
			}
			assert.Equal(t, want, contentsOf(t, dir))

			table := startTable(t, dir)
			table.finish()
			table.Close()
			assert.Empty(t, table.messages())
			assert.True(t, replay(t, dir, 4).Ended)
		})
	}

	t.Run("copied by hand over a log", func(t *testing.T) {
		folder := maps.Clone(unplugged)
		folder[fileName] = backup
		assert.Equal(t, want.State, startTable(t, folderOf(t, folder)).state)
	})
}

func TestARestoreCanBeUndone(t *testing.T) {
	_, running := busyTable(t)
	dir := folderOf(t, files(t, running))
	want := contentsOf(t, dir)
	replaced, err := restore(dir, format1Stores[0], failOnReport(t))
	require.NoError(t, err)
	require.NotEqual(t, want, contentsOf(t, dir))
	again, err := restore(dir, replaced, failOnReport(t))
	require.NoError(t, err)
	assert.Equal(t, want, contentsOf(t, dir))
	assert.Equal(t, filepath.Join(dir, "replaced-2"), again)
}

func TestBackupsOfEarlierReleasesAreRestored(t *testing.T) {
	skipIfShort(t)
	for _, source := range releasedStores {
		folder := files(t, source)
		old := folderOf(t, folder)
		want := contentsOf(t, old)
		for _, backup := range []string{old, filepath.Join(old, fileName), fileWith(t, backupOf(t, old))} {
			dir := filepath.Join(t.TempDir(), "new")
			_, err := restore(dir, backup, failOnReport(t))
			require.NoError(t, err)
			requireMigratesTo(t, want, dir)
		}
		assert.Equal(t, folder, files(t, old))
	}
}

func TestWhatIsNoBackupIsRefusedAndChangesNothing(t *testing.T) {
	table, dir := busyTable(t)
	backup := backupOf(t, dir)
	table.Close()
	edited := func(statement string) string {
		dir := folderOf(t, map[string]string{fileName: backup})
		edit(t, dir, statement)
		return filepath.Join(dir, fileName)
	}
	last := len(backup) - 3*dbfile.PageBytes
	before := files(t, dir)
	for path, cause := range map[string]string{
		fileWith(t, ""): "empty",
		fileWith(t, strings.Repeat("id,name\r\n", 99)):                             "other kind of file",
		fileWith(t, backup[:len(backup)/2]):                                        "cut short",
		fileWith(t, backup[:len(backup)-100]):                                      "cut short",
		fileWith(t, backup[:last]+strings.Repeat("\xff", 4096)+backup[last+4096:]): "damaged",
		edited(`DROP TABLE games`):                                                 "other database",
		edited(`DROP TABLE summaries`):                                             "other database",
		edited(`UPDATE memory SET json = '{'`):                                     "garbled",
		edited(`PRAGMA user_version = 99`):                                         "newer release",
		filepath.Join(dir, "typo.db"):                                              "does not exist",
		t.TempDir():                                                                "does not exist",
	} {
		_, err := restore(dir, path, failOnReport(t))
		require.ErrorIs(t, err, ErrNoBackup, cause)
		require.ErrorContains(t, err, cause)
		require.Equal(t, before, files(t, dir))
	}
}

func TestARestoreUnderARunningTableSaysWhatToDo(t *testing.T) {
	_, dir := busyTable(t)
	before := files(t, dir)
	_, err := restore(dir, format1Stores[0], failOnReport(t))
	require.ErrorContains(t, err, "systemctl stop halligalli")
	assert.Equal(t, before, files(t, dir))
}

// slowWriter lets the table do something before it takes each write.
type slowWriter func()

func (s slowWriter) Write(p []byte) (int, error) { s(); return len(p), nil }

func TestASlowDownloadHoldsNothingUp(t *testing.T) {
	table, dir := busyTable(t)
	// Only without a reader can the WAL be emptied.
	save := func() {
		table.play(1)
		table.requireSaved()
		emptied, err := emptyWAL(table.writer.db)
		require.NoError(t, err)
		require.True(t, emptied)
	}
	require.NoError(t, Backup(slowWriter(save), dir, nil, failOnReport(t)))
	for _, err := range ReadSummaries(dir) {
		require.NoError(t, err)
		save()
	}
	assert.Greater(t, table.state.LastGame, int64(5))
}

func TestEveryBackupOfABusyTableIsOneMoment(t *testing.T) {
	table, dir := busyTable(t)
	ann := table.state.People[0]
	stop, stopped := make(chan struct{}, 1), make(chan struct{})
	go func() {
		defer close(stopped)
		for len(stop) == 0 {
			table.playWith(ann)
			table.change(saved.PersonChange{Person: table.add("Passing"), Gone: true}) // which empties the WAL
			table.requireSaved()
		}
	}()
	defer func() { stop <- struct{}{}; <-stopped }()
	for range size(8, 100) {
		got := contentsOf(t, folderOf(t, map[string]string{fileName: backupOf(t, dir)}))
		require.Len(t, got.Summaries, got.State.Records.Games-2)
	}
	assert.Empty(t, table.messages())
}

func TestOnlyAFolderThatATableHasUsedHasABackup(t *testing.T) {
	dir := t.TempDir()
	require.ErrorContains(t, Backup(new(bytes.Buffer), dir, nil, failOnReport(t)), "--state")
	startTable(t, dir)
	_, err := restore(t.TempDir(), fileWith(t, backupOf(t, dir)), failOnReport(t))
	assert.NoError(t, err)
}

func TestNoBadPageBlocksABackupOrARestoreOfItsFolder(t *testing.T) {
	skipIfShort(t)
	table, dir := busyTable(t)
	table.Close()
	good, want := files(t, dir), contentsOf(t, dir)
	for at := 0; at < len(good[fileName]); at += dbfile.PageBytes {
		folder := maps.Clone(good)
		folder[fileName] = good[fileName][:at] + strings.Repeat("\xff", dbfile.PageBytes) + good[fileName][at+dbfile.PageBytes:]
		damaged := folderOf(t, folder)
		var said []error
		report := func(err error) { said = append(said, err) }
		var backup bytes.Buffer
		require.NoError(t, Backup(&backup, damaged, nil, report), at)
		require.Equal(t, folder, files(t, damaged))
		fault := Check(damaged)

		for into, from := range map[string]string{t.TempDir(): damaged, folderOf(t, folder): fileWith(t, backup.String())} {
			_, err := restore(into, from, report)
			require.NoError(t, err, at)
			require.NoError(t, Check(into), at)
			state, err := ReadState(into)
			require.NoError(t, err)
			assert.Equal(t, want.State.People, state.People, at)
			assert.Equal(t, want.State.Records, state.Records, at)
		}
		if fault != nil {
			require.ErrorContains(t, fault, "halligalli backup")
			require.Len(t, said, 2, at)
			assert.ErrorContains(t, said[0], "records are safe; people carried over: 2")
		}
	}
}

func TestASalvagedBackupOfARunningTableHasItsLatestGame(t *testing.T) {
	folder := files(t, folderWithGames(t, 4))
	at := strings.Index(folder[fileName], `{"event":"flip"`) / dbfile.PageBytes * dbfile.PageBytes
	folder[fileName] = folder[fileName][:at] + strings.Repeat("\xff", dbfile.PageBytes) + folder[fileName][at+dbfile.PageBytes:]
	dir := folderOf(t, folder)
	table := startTable(t, dir)
	table.play(1)
	table.requireSaved()
	var said error
	var backup bytes.Buffer
	require.NoError(t, Backup(&backup, dir, nil, func(err error) { said = err }))
	require.ErrorContains(t, said, "games carried over: 5")
	assert.Equal(t, replay(t, dir, 5), replay(t, folderOf(t, map[string]string{fileName: backup.String()}), 5))
}

func TestAStoreWithNothingToSalvageGivesNoBackup(t *testing.T) {
	dir := folderOf(t, map[string]string{fileName: strings.Repeat("plum", dbfile.PageBytes)})
	require.ErrorContains(t, Backup(new(bytes.Buffer), dir, nil, failOnReport(t)), "an earlier backup")
	_, err := restore(t.TempDir(), dir, failOnReport(t))
	assert.ErrorIs(t, err, ErrNoBackup)
}
