package bringup

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestDoctorFindsWhatTheServiceMayNotUse(t *testing.T) {
	p := newPatient(t)
	p.tree.write(t, "dev/gpiochip0", "")
	p.tree.write(t, "dev/spidev0.0", "")
	p.tree.write(t, "private.toml", "")
	p.Path = p.tree.path("private.toml")
	require.NoError(t, os.Chmod(p.Path, 0o600))
	require.NoError(t, os.Chmod(p.tree.path("dev/spidev0.0"), 0o666))
	out, err := p.examine()
	require.ErrorContains(t, err, "faults: 2")
	assert.Contains(t, out, "/dev/gpiochip0, which is not open to the group gpio")
	assert.Contains(t, out, "chmod a+r "+p.Path)
}

func TestAPipeInPlaceOfTheCauseDoesNotHoldUpTheStatusFile(t *testing.T) {
	status, boot, runtime := newStatus(t)
	require.NoError(t, unix.Mkfifo(tree(runtime).path(failureName), 0o600))
	require.NoError(t, status.Stopped(runtime, "exit-code", "216"))
	assert.Contains(t, boot.read(t, statusName), "groups is missing")
}
