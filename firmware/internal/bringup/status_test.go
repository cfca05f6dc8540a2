package bringup

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newStatus(t *testing.T) (status Status, boot tree, runtime string) {
	boot = newTree(t, nil)
	return Status{BootDir: string(boot), Counter: newTree(t, nil).path("writes")}, boot, t.TempDir()
}

func writesOf(t *testing.T, status Status) string { return tree("").read(t, status.Counter) }

func TestTheStatusFileHasTheCauseOnceAndIsCorrectedWhenTheTableRuns(t *testing.T) {
	status, boot, runtime := newStatus(t)
	LeaveFailure(runtime, errors.New("SPI is off\nrun setup"))
	for range 50 {
		require.NoError(t, status.Stopped(runtime, "exit-code", "1"))
	}
	assert.Contains(t, boot.read(t, statusName), "\r\nSPI is off\r\nrun setup\r\n")
	assert.Equal(t, "1", writesOf(t, status))

	require.NoError(t, status.Running())
	require.NoError(t, status.Stopped(runtime, "success", "0"))
	require.NoError(t, status.Running())
	assert.Contains(t, boot.read(t, statusName), "started without a fault")
	assert.Equal(t, "2", writesOf(t, status))
}

func TestATableThatStartsAndFailsByTurnsDoesNotWearTheCard(t *testing.T) {
	status, boot, runtime := newStatus(t)
	for range 100 {
		require.NoError(t, status.Running())
		require.NoError(t, status.Stopped(runtime, "watchdog", "ABRT"))
	}
	assert.Equal(t, "20", writesOf(t, status))
	assert.Contains(t, boot.read(t, statusName), "hung")
}

func TestOnlyALittlePlainTextReachesTheStatusFile(t *testing.T) {
	status, boot, runtime := newStatus(t)
	LeaveFailure(runtime, errors.New("a\x1b\x00b"+strings.Repeat("c", 1<<20)))
	require.NoError(t, status.Stopped(runtime, "exit-code", "1"))
	assert.Contains(t, boot.read(t, statusName), "abc")
	assert.Less(t, len(boot.read(t, statusName)), 2*longestCause)
}

func TestALinkInPlaceOfTheCauseIsNotFollowed(t *testing.T) {
	status, boot, runtime := newStatus(t)
	other := newTree(t, map[string]string{"notes": "not for the laptop"})
	if err := os.Symlink(other.path("notes"), tree(runtime).path(failureName)); err != nil {
		t.Skip("links need a privilege here:", err)
	}
	require.NoError(t, status.Stopped(runtime, "signal", "KILL"))
	assert.Contains(t, boot.read(t, statusName), "ended unexpectedly (signal KILL)")
}
