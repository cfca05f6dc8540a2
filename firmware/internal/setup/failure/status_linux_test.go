package failure

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/testing/filetree"
)

func TestAPipeInPlaceOfTheCauseDoesNotHoldUpTheStatusFile(t *testing.T) {
	status, boot, runtime := newStatus(t)
	require.NoError(t, unix.Mkfifo(filetree.Tree(runtime).Path(failureName), 0o600))
	require.NoError(t, status.Stopped(runtime, "exit-code", "216"))
	assert.Contains(t, boot.Read(t, bootfs.StatusName), "groups is missing")
}
