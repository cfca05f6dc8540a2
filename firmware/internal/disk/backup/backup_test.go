package backup_test

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/run/usb"
	"halligalli/firmware/internal/testing/filetree"
)

// earlierBackup was written by the release that had format 2. It has three people, a tournament and a learned encoder.
const earlierBackup = "testdata/format2-backup.db"

func failOn(t *testing.T) func(error) { return func(err error) { assert.NoError(t, err) } }

func addition(id int64, name string) saved.Update {
	return saved.Update{State: saved.State{LastPerson: id}, People: []saved.PersonChange{{Person: saved.Person{ID: id, Name: name}}}}
}

// tableOf returns the folder of a stopped table that knows one person, and has those files.
func tableOf(t *testing.T, name string, files map[string]string) filetree.Tree {
	dir := filetree.New(t, files)
	opened, _ := store.Open(string(dir), failOn(t))
	opened.Save(addition(1, name))
	opened.Close()
	return dir
}

func backupOf(t *testing.T, dir filetree.Tree) string {
	companions, err := backup.Table{Dir: string(dir)}.Companions()
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "backup.db")
	_, err = store.BackupToFile(path, string(dir), companions, failOn(t))
	require.NoError(t, err)
	return path
}

func namesIn(t *testing.T, dir filetree.Tree) (names []string) {
	state, err := store.ReadState(string(dir))
	require.NoError(t, err)
	for _, person := range state.People {
		names = append(names, person.Name)
	}
	return names
}

func receive(t *testing.T, dir filetree.Tree, path string) (*backup.Unpacked, error) {
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	return backup.Receive(string(dir), bytes.NewReader(file))
}

const fairTitle = `{"operator.title": {"value": "Fair", "over": "Shop"}}`

func TestARestoreAndItsUndoEachBringAllAndLeaveNothing(t *testing.T) {
	source := tableOf(t, "Ada", map[string]string{settings.ChoicesFile: fairTitle, "pictures/plum.upload": "cat", "pictures/lemon.upload": ""})
	dir := tableOf(t, "Ben", map[string]string{"pictures/banana.upload": "dog"})
	contents, replaced, err := backup.Restore(string(dir), backupOf(t, source), failOn(t))
	require.NoError(t, err)
	assert.Equal(t, backup.Contents{People: 1, Pictures: 1, Settings: map[string]string{"operator.title": "Fair"}}, contents)
	assert.Equal(t, []string{"Ada"}, namesIn(t, dir))
	assert.JSONEq(t, `{"operator.title": {"value": "Fair"}}`, dir.Read(t, settings.ChoicesFile))
	assert.Equal(t, "cat", dir.Read(t, "pictures/plum.upload"))
	assert.Empty(t, dir.Read(t, "pictures/lemon.upload"))
	assert.NoFileExists(t, dir.Path("pictures/banana.upload"))

	offered, _ := backup.Replaced(string(dir))
	require.Equal(t, replaced, offered)
	_, _, err = backup.Restore(string(dir), replaced, failOn(t))
	require.NoError(t, err)
	assert.Equal(t, []string{"Ben"}, namesIn(t, dir))
	assert.JSONEq(t, `{}`, dir.Read(t, settings.ChoicesFile))
	assert.Equal(t, "dog", dir.Read(t, "pictures/banana.upload"))
	assert.NoFileExists(t, dir.Path("pictures/plum.upload"))
}

func TestAnEarlierReleasesBackupLeavesSettingsPicturesAndLearnedButtons(t *testing.T) {
	own := map[string]string{settings.ChoicesFile: fairTitle, "pictures/plum.upload": "cat", usb.LearnedFile: `[{"model": "mine"}]`}
	dir := tableOf(t, "Cem", own)
	contents, _, err := backup.Restore(string(dir), earlierBackup, failOn(t))
	require.NoError(t, err)
	assert.Equal(t, backup.Contents{People: 3, Games: 2, Tournaments: 1}, contents)
	assert.Equal(t, []string{"Ada", "Ben", "Zoë"}, namesIn(t, dir))
	assert.Subset(t, dir.Files(t), own)

	fresh := filetree.New(t, nil)
	_, replaced, err := backup.Restore(string(fresh), earlierBackup, failOn(t))
	require.NoError(t, err)
	assert.Empty(t, replaced)
	assert.Contains(t, fresh.Read(t, usb.LearnedFile), "Encoder", "a table that has learned no buttons takes the backup's")
}

func TestTheFilesOfEveryReleaseAreTakenFromTheNetwork(t *testing.T) {
	stores, err := filepath.Glob("../store/testdata/*/halligalli.db")
	require.NoError(t, err)
	require.Len(t, stores, 4)
	for _, path := range append(stores, earlierBackup, "../../testing/compat/testdata/stores/stopped/halligalli.db") {
		_, err := receive(t, filetree.New(t, nil), path)
		assert.NoError(t, err, path)
	}
}

func TestAFileThatWasTamperedWithIsRefusedAndChangesNothing(t *testing.T) {
	dir := tableOf(t, "Ada", nil)
	before := dir.Files(t)
	const endless = `WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT n AS id, '{}' AS json FROM c`
	for statement, cause := range map[string]string{
		`INSERT INTO companions VALUES ('../escaped', x'00')`:                                 "no part of a table",
		`INSERT INTO companions VALUES ('pictures/../host.key', x'00')`:                       "no part of a table",
		`INSERT INTO companions VALUES ('service.choice', x'00')`:                             "no part of a table",
		`INSERT INTO companions VALUES ('pictures/plum.upload', zeroblob(9000000))`:           "larger than",
		`UPDATE companions SET content = x'7b'`:                                               "garbled",
		`UPDATE people SET name = hex(zeroblob(5000000))`:                                     "larger than",
		`DROP TABLE memory; CREATE VIEW memory AS ` + endless:                                 "another program",
		`CREATE TRIGGER t AFTER INSERT ON events BEGIN DELETE FROM people; END`:               "another program",
		`ALTER TABLE people ADD COLUMN bomb BLOB GENERATED ALWAYS AS (zeroblob(id * 999999))`: "another program",
	} {
		path := backupOf(t, dir)
		db, err := sql.Open("sqlite", path)
		require.NoError(t, err)
		_, err = db.Exec(statement)
		require.NoError(t, err)
		require.NoError(t, db.Close())

		_, err = receive(t, dir, path)
		require.ErrorIs(t, err, store.ErrNoBackup, statement)
		require.ErrorContains(t, err, cause, statement)
		require.Equal(t, before, dir.Files(t), statement)
	}
}

func TestAStartFinishesARestoreThatAPowerCutHasInterrupted(t *testing.T) {
	dir := tableOf(t, "Cem", nil)
	unpacked, err := receive(t, dir, earlierBackup)
	require.NoError(t, err)
	defer unpacked.Discard()
	drafts, err := filepath.Glob(dir.Path("unpacked-*"))
	require.NoError(t, err)
	require.Len(t, drafts, 1)
	require.NoError(t, os.Rename(drafts[0], dir.Path("restore-waiting")))
	require.NoError(t, os.Mkdir(dir.Path("restore-leaving"), 0o755))
	require.NoError(t, os.Rename(dir.Path("halligalli.db"), dir.Path("restore-leaving/halligalli.db")))

	require.ErrorContains(t, store.Backup(new(strings.Builder), string(dir), nil, failOn(t)), "Start the table")
	backup.FinishRestore(string(dir), failOn(t))
	assert.NoDirExists(t, dir.Path("restore-waiting"))
	assert.Len(t, namesIn(t, dir), 3)
	assert.Equal(t, []string{"Cem"}, namesIn(t, filetree.Tree(dir.Path("replaced-1"))))
}

func TestNoSaveOfTheOldStateReachesTheRestoredStore(t *testing.T) {
	dir := filetree.New(t, nil)
	live, _ := backup.Open(string(dir), failOn(t))
	defer live.Close()
	live.Save(addition(1, "Before"))
	unpacked, err := receive(t, dir, earlierBackup)
	require.NoError(t, err)
	require.NoError(t, live.Restore(unpacked, func(state saved.State) {
		live.Save(addition(2, "Meanwhile"))
		merged := addition(3, "Just before the load")
		merged.Merge(saved.Update{State: state, Loaded: true})
		live.Save(merged)
	}))
	live.Save(addition(4, "After"))
	require.NoError(t, live.Sync())
	assert.Equal(t, []string{"Ada", "Ben", "Zoë", "After"}, namesIn(t, dir))
	assert.Equal(t, []string{"Before"}, namesIn(t, filetree.Tree(dir.Path("replaced-1"))))
}

func TestTheOldestFolderThatIsKeptCanStillBeRestored(t *testing.T) {
	dir := tableOf(t, "Cem", nil)
	for range 3 {
		_, _, err := backup.Restore(string(dir), earlierBackup, failOn(t))
		require.NoError(t, err)
	}
	_, _, err := backup.Restore(string(dir), dir.Path("replaced-1"), failOn(t))
	require.NoError(t, err)
	assert.Equal(t, []string{"Cem"}, namesIn(t, dir))
	assert.NoDirExists(t, dir.Path("replaced-1"))
	undo, contents := backup.Replaced(string(dir))
	assert.Equal(t, dir.Path("replaced-4"), undo)
	assert.Equal(t, 3, contents.People)
}
