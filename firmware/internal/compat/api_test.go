package compat_test

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestReleasedAPIStillCompiles compares the module with each release's export file, which
// `GOFLAGS=-trimpath apidiff -m -w NAME.api halligalli` writes. The tool has a go.mod of its own, so
// that it cannot raise the versions of what the product is built with.
func TestReleasedAPIStillCompiles(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the export files hold the API of the Linux build")
	}
	moduleImports(t) // reads every source file, so that a change to one drops this test's cached result
	releases, err := filepath.Glob("testdata/apidiff/*.api")
	require.NoError(t, err)
	require.NotEmpty(t, releases)

	tool := filepath.Join(t.TempDir(), "apidiff")
	run(t, "go", "build", "-C", "testdata/apidiff", "-o", tool, "golang.org/x/exp/cmd/apidiff")
	for _, release := range releases {
		assert.Empty(t, run(t, tool, "-m", "-incompatible", release, module), "incompatible with %s", release)
	}
}

func run(t *testing.T, name string, args ...string) (stdout string) {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), name, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	require.NoError(t, err, stderr.String())
	return string(out)
}
