package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// onlyRead takes away the right to write in dir, and root's right to ignore that.
func onlyRead(t *testing.T, dir string) {
	for name := range files(t, dir) {
		require.NoError(t, os.Chmod(filepath.Join(dir, name), 0o444))
	}
	require.NoError(t, os.Chmod(dir, 0o555))
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	t.Cleanup(func() { assert.NoError(t, os.Chmod(dir, 0o755)) })
	if os.Geteuid() == 0 {
		const nobody = 65534
		require.NoError(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { assert.NoError(t, syscall.Seteuid(0)) })
	}
}

func TestAReadOnlyFolderIsReportedAndStillShowsItsRecords(t *testing.T) {
	running := played(t, 1)
	e := begin(t, running)
	e.play(1)
	e.untilSaved()
	for name, before := range map[string]map[string]string{"killed": files(t, running), "stopped": files(t, played(t, 2))} {
		t.Run(name, func(t *testing.T) {
			dir := folderOf(t, before)
			onlyRead(t, dir)
			e := begin(t, dir)
			assert.Equal(t, 2, e.state.Records.Games)
			e.play(20)
			e.Close()
			e.saysOnly(t, "is read-only", "nothing is kept", "Let this user write")
			assert.Equal(t, int64(2), replay(t, dir, 0).Number)
			require.NoError(t, Check(dir))
			assert.Equal(t, before, files(t, dir))
		})
	}
}
