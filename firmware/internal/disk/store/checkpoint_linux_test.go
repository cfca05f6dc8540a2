package store

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

func TestAReaderDoesNotDisturbTheStartAfterAPowerCutWhileTheTagIsSet(t *testing.T) {
	dir := folderWithGames(t, 2)
	db, err := sqltx.Connect(filepath.Join(dir, fileName), writeOptions)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(fileTag(7).statement())
	require.NoError(t, err)
	unplugged := folderOf(t, files(t, dir))

	// A reader in another process has this lock, which is UNIX_SHM_DMS in SQLite's os_unix.c.
	index, err := os.Open(filepath.Join(unplugged, fileName+walIndexSuffix))
	require.NoError(t, err)
	defer index.Close()
	require.NoError(t, unix.FcntlFlock(index.Fd(), unix.F_OFD_SETLK, &unix.Flock_t{Type: unix.F_RDLCK, Start: 128, Len: 1}))

	table := startTable(t, unplugged)
	assert.Equal(t, 2, table.state.Records.Games)
	table.play(1)
	table.requireSaved()
	assert.Empty(t, table.messages())
}
