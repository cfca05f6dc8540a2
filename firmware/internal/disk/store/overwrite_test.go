package store

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/format/saved"
)

// folderAfter returns a copy of a folder in which a table has done something and stopped.
func folderAfter(t *testing.T, before map[string]string, do func(*testTable)) string {
	dir := folderOf(t, before)
	table := startTable(t, dir)
	do(table)
	table.Close()
	return dir
}

func (table *testTable) deleteEverybody() {
	for _, person := range table.state.People {
		table.change(saved.PersonChange{Person: person, Gone: true})
	}
}

func withBadPage(file, text string) string {
	at := strings.LastIndex(file, text) / dbfile.PageBytes * dbfile.PageBytes
	return file[:at] + strings.Repeat("\xff", dbfile.PageBytes) + file[at+dbfile.PageBytes:]
}

func TestABackupOverwritesOnlyWhatTheTableStillHas(t *testing.T) {
	skipIfShort(t)
	const replaced, kept, refused = "replaced", "kept", "refused"
	addTwo := func(table *testTable) {
		table.add("Ann")
		table.add("Bob")
	}
	playOthers := func(games int) func(*testTable) {
		return func(table *testTable) {
			for range games {
				table.deal()
				table.save("ring", 150)
				table.finish()
			}
		}
	}
	peopleOnly := folderAfter(t, nil, addTwo)
	optionsOnly := folderAfter(t, nil, func(table *testTable) {
		table.state.Chosen = saved.Options{"aid": []byte("true")}
		table.change()
	})
	older := folderAfter(t, files(t, peopleOnly), func(table *testTable) { table.play(1) })
	used := folderAfter(t, files(t, older), func(table *testTable) { table.play(2) })
	fresh := folderAfter(t, nil, func(*testTable) {})
	damaged := maps.Clone(files(t, used))
	damaged[fileName] = withBadPage(damaged[fileName], `"flip","t_us":2000050`)
	trimmed := folderOf(t, files(t, used))
	edit(t, trimmed, `DELETE FROM events WHERE game = 1; DELETE FROM games WHERE number = 1`)
	release1 := folderOf(t, files(t, format1Stores[0]))
	release2 := folderOf(t, files(t, format2Store))

	for name, c := range map[string]struct{ backedUp, now, want string }{
		"nothing has happened":          {used, used, replaced},
		"nothing has ever happened":     {fresh, fresh, replaced},
		"more games":                    {older, used, replaced},
		"the first games":               {peopleOnly, used, replaced},
		"the oldest game has made room": {used, trimmed, replaced},
		"an upgrade from format 1":      {release1, folderAfter(t, files(t, release1), playOthers(1)), replaced},
		"an upgrade from format 2":      {release2, folderAfter(t, files(t, release2), playOthers(1)), replaced},
		"everybody was deleted":         {used, folderAfter(t, files(t, used), (*testTable).deleteEverybody), kept},
		"the store is damaged":          {used, folderOf(t, damaged), kept},
		"a new table":                   {used, fresh, refused},
		"a new table, and only people":  {peopleOnly, fresh, refused},
		"a new table, and only options": {optionsOnly, fresh, refused},
		"a new table after one game":    {peopleOnly, folderAfter(t, nil, playOthers(1)), refused},
		"another table with more games": {release1, folderAfter(t, nil, playOthers(9)), refused},
		"an older backup was restored":  {used, older, refused},
		"and the table has played on":   {used, folderAfter(t, files(t, older), playOthers(9)), refused},
		"the records were cleared": {used, folderAfter(t, files(t, used), func(table *testTable) {
			table.state.Records = saved.Records{}
			table.change()
		}), kept},
		"another table with more people": {peopleOnly, folderAfter(t, nil, func(table *testTable) {
			table.add("Cy")
			addTwo(table)
		}), refused},
	} {
		t.Run(name, func(t *testing.T) {
			earlier := backupOf(t, c.backedUp)
			path := fileWith(t, earlier)
			previous, err := BackupToFile(path, c.now, nil, func(error) {})
			left := files(t, filepath.Dir(path))
			if c.want == refused {
				require.ErrorIs(t, err, ErrOtherBackup)
				assert.Equal(t, map[string]string{filepath.Base(path): earlier}, left)
				return
			}
			require.NoError(t, err)
			want, err := ReadState(c.now)
			require.NoError(t, err)
			assert.Equal(t, want, contentsOf(t, folderOf(t, map[string]string{fileName: left[filepath.Base(path)]})).State)
			if c.want == replaced {
				assert.Empty(t, previous)
				assert.Len(t, left, 1)
				return
			}
			_, err = BackupToFile(path, c.now, nil, func(error) {})
			require.NoError(t, err)
			content, err := os.ReadFile(previous)
			require.NoError(t, err)
			assert.Equal(t, earlier, string(content), "the next night leaves the kept backup alone")
		})
	}
}

func TestADamagedBackupIsKeptBesideTheNewOne(t *testing.T) {
	dir := folderAfter(t, nil, func(table *testTable) { table.playWith(table.add("Ann")) })
	earlier := withBadPage(backupOf(t, dir), `{"event":"end"`)
	path := fileWith(t, earlier)
	previous, err := BackupToFile(path, dir, nil, failOnReport(t))
	require.NoError(t, err)
	assert.Equal(t, earlier, files(t, filepath.Dir(path))[filepath.Base(previous)])
}
