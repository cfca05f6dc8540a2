package firmware

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/game/session"
)

func TestAChosenCodeAsksForANewStatusFile(t *testing.T) {
	runtimeDir, state := t.TempDir(), t.TempDir()
	t.Setenv("RUNTIME_DIRECTORY", runtimeDir)
	unit, err := os.ReadFile("../systemd/halligalli-code.path")
	require.NoError(t, err)
	assert.Contains(t, string(unit), "PathExists=%t/halligalli/"+codeChangedName+"\n")
	request := filepath.Join(runtimeDir, codeChangedName)
	c := config.Default()
	c.Settings.Operator.Code = "1111"
	keeper := new(environment).keepSettings(c, state, nil)
	accept := func(session.Settings) error { return nil }

	require.NoError(t, keeper.Choose("operator.title", "Fair", accept))
	assert.NoFileExists(t, request)
	require.NoError(t, keeper.Choose(config.CodeKey, "2222", accept))
	require.NoError(t, os.Remove(request))
	assert.Contains(t, describeServiceCode(c, state), "is 2222.")
	require.NoError(t, keeper.Reset(config.CodeKey, accept))
	assert.FileExists(t, request)
	assert.Contains(t, describeServiceCode(c, state), "is 1111.")
}
