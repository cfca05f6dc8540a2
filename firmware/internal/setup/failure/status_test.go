package failure

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/testing/filetree"
)

func newStatus(t *testing.T) (status Status, boot filetree.Tree, runtime string) {
	boot = filetree.New(t, nil)
	nothing := func() string { return "" }
	return Status{
		BootDir: string(boot), Counter: filetree.New(t, nil).Path("writes"),
		Examine: nothing, Journal: nothing, AfterStop: func(string, bool) error { return nil },
	}, boot, t.TempDir()
}

func writesOf(t *testing.T, status Status) string { return filetree.Tree("").Read(t, status.Counter) }

func TestTheStatusFileHasTheCauseOnceAndIsCorrectedWhenTheTableRuns(t *testing.T) {
	status, boot, runtime := newStatus(t)
	Leave(runtime, errors.New("SPI is off\nrun setup"))
	for range 50 {
		require.NoError(t, status.Stopped(runtime, "exit-code", "1"))
	}
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "\r\nSPI is off\r\nrun setup\r\n")
	assert.Equal(t, "1", writesOf(t, status))

	require.NoError(t, status.Running())
	require.NoError(t, status.Stopped(runtime, "success", "0"))
	require.NoError(t, status.Running())
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "started without a fault")
	assert.Equal(t, "2", writesOf(t, status))
}

func TestATableThatStartsAndFailsByTurnsDoesNotWearTheCard(t *testing.T) {
	status, boot, runtime := newStatus(t)
	for range 100 {
		require.NoError(t, status.Running())
		require.NoError(t, status.Stopped(runtime, "watchdog", "ABRT"))
	}
	assert.Equal(t, "20", writesOf(t, status))
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "hung")
}

func TestOnlyALittlePlainTextReachesTheStatusFile(t *testing.T) {
	status, boot, runtime := newStatus(t)
	Leave(runtime, errors.New("a\x1b\x00b"+strings.Repeat("c", 1<<20)))
	require.NoError(t, status.Stopped(runtime, "exit-code", "1"))
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "abc")
	assert.Less(t, len(boot.Read(t, bootfs.StatusName)), 2*maxCauseSize)
}

func TestALinkInPlaceOfTheCauseIsNotFollowed(t *testing.T) {
	status, boot, runtime := newStatus(t)
	other := filetree.New(t, map[string]string{"notes": "not for the laptop"})
	if err := os.Symlink(other.Path("notes"), filetree.Tree(runtime).Path(failureName)); err != nil {
		t.Skip("links need a privilege here:", err)
	}
	require.NoError(t, status.Stopped(runtime, "signal", "KILL"))
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "ended unexpectedly (signal KILL)")
}

func TestTheDoctorsFindingsAreOnTheCardWhetherTheTableRunsOrNot(t *testing.T) {
	status, boot, runtime := newStatus(t)
	status.Examine = func() string { return "FAULT boot a pin is held\n" }
	require.NoError(t, status.Stopped(runtime, "exit-code", "1"))
	assert.Regexp(t, "(?s)not running.*doctor found:\r\n\r\nFAULT boot a pin is held\r\n", boot.Read(t, bootfs.StatusName))
	require.NoError(t, status.Running())
	assert.Regexp(t, "(?s)started.*a pin is held", boot.Read(t, bootfs.StatusName))
}

func TestTheLogKeepsTheLatestFailuresAfterTheTableHasRecovered(t *testing.T) {
	status, boot, runtime := newStatus(t)
	for _, words := range []string{"first", "second", "third", "fourth", "fifth"} {
		status.Journal = func() string { return strings.Repeat("chatter\n", 9000) + "panic: " + words }
		require.NoError(t, status.Stopped(runtime, "exit-code", "2"))
		require.NoError(t, status.Running())
	}
	log := boot.Read(t, bootfs.LogName)
	assert.Regexp(t, "(?s)^== .*ended unexpectedly.*panic: fifth.*panic: fourth", log)
	assert.NotContains(t, log, "first")
	assert.LessOrEqual(t, len(log), maxLogSize)
}

func TestTheServiceCodeIsInTheStatusFileButNotInTheLog(t *testing.T) {
	status, boot, runtime := newStatus(t)
	status.ServiceCode = "The code is 907142.\n"
	require.NoError(t, status.Running())
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "\r\nThe code is 907142.\r\n")
	require.NoError(t, status.Stopped(runtime, "exit-code", "1"))
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "907142")
	assert.NotContains(t, boot.Read(t, bootfs.LogName), "907142")
}
