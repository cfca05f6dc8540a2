package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/run/usb"
)

// denyWriting takes away the right to write in dir, and root's right to ignore that.
func denyWriting(t *testing.T, dir string) {
	for name := range files(t, dir) {
		require.NoError(t, os.Chmod(filepath.Join(dir, name), 0o444))
	}
	require.NoError(t, os.Chmod(dir, 0o555))
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	t.Cleanup(func() { assert.NoError(t, os.Chmod(dir, 0o755)) })
	if os.Geteuid() == 0 {
		becomeNobody(t)
	}
}

const nobody = 65534

func becomeNobody(t *testing.T) {
	require.NoError(t, syscall.Seteuid(nobody))
	t.Cleanup(func() { assert.NoError(t, syscall.Seteuid(0)) })
}

func TestAReadOnlyFolderIsReportedAndStillShowsItsRecords(t *testing.T) {
	running := folderWithGames(t, 1)
	table := startTable(t, running)
	table.play(1)
	table.requireSaved()
	for name, before := range map[string]map[string]string{"killed": files(t, running), "stopped": files(t, folderWithGames(t, 2))} {
		t.Run(name, func(t *testing.T) {
			dir := folderOf(t, before)
			denyWriting(t, dir)
			table := startTable(t, dir)
			assert.Equal(t, 2, table.state.Records.Games)
			table.play(20)
			table.Close()
			table.assertOnlyReport(t, "is read-only", "as soon as that works", "Let this user write")
			assert.Equal(t, int64(2), replay(t, dir, 0).Number)
			require.NoError(t, Check(dir))
			assert.Equal(t, before, files(t, dir))
		})
	}
}

func TestARestoreWithSudoLeavesFilesThatTheServiceCanWrite(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root")
	}
	_, source := busyTable(t)
	dir := folderWithGames(t, 1) // its files are root's
	require.NoError(t, os.Chown(dir, nobody, nobody))
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	backup := fileWith(t, backupOf(t, source))
	defer syscall.Umask(syscall.Umask(0o077))
	_, err := restore(dir, backup, failOnReport(t))
	require.NoError(t, err)

	becomeNobody(t)
	table := startTable(t, dir)
	table.finish()
	table.Close()
	assert.Empty(t, table.messages())
	assert.NoError(t, os.WriteFile(filepath.Join(dir, usb.LearnedFile), nil, 0o644))
}
