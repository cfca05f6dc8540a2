package failure

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/testing/filetree"
	"halligalli/hal"
	"halligalli/hal/sim"
)

type testPi struct {
	Screens
	tree     filetree.Tree
	board    *sim.Board
	commands []string
}

func newTestPi(t *testing.T, front string) *testPi {
	p := &testPi{tree: filetree.New(t, map[string]string{"run/x": "", "sys/class/tty/tty0/active": front + "\n"})}
	p.root = string(p.tree)
	p.run = func(command ...string) { p.commands = append(p.commands, strings.Join(command, " ")) }
	p.open = func(w hal.Wiring) (_ hal.Board, err error) {
		assert.Equal(t, hal.NoPin, w.Buttons[0], "a button's pin may be the cause")
		p.board, err = sim.New(w, new(sim.VirtualClock))
		require.NoError(t, err)
		return p.board.Board, nil
	}
	return p
}

func TestTheConsoleHasTheCauseUntilTheTableRuns(t *testing.T) {
	p := newTestPi(t, "tty1")
	for range 3 {
		require.NoError(t, p.Explain(`the logo C:\new.png is missing`, nil))
	}
	assert.Contains(t, p.tree.Read(t, issuePath), `C:\\new.png is missing`)
	assert.Equal(t, []string{"agetty --reload"}, p.commands)
	require.NoError(t, p.Clear(hal.Display{}))
	assert.NoFileExists(t, p.tree.Path(issuePath))
	assert.Len(t, p.commands, 2)
}

func TestTheDialogForAUserHidesTheCauseOnlyIfTheBuilderGoesThere(t *testing.T) {
	p := newTestPi(t, "tty8")
	require.NoError(t, p.Explain("SPI is off", nil))
	assert.Contains(t, p.commands, "chvt 2")
	p.commands = nil
	require.NoError(t, os.Chtimes(p.tree.Path(issuePath), time.Time{}, time.Now().Add(-time.Minute)))
	require.NoError(t, p.Explain("SPI is off", nil))
	assert.Empty(t, p.commands)
}

func TestAnInvalidConfigIsExplainedOnThePanelThatLastWorked(t *testing.T) {
	p := newTestPi(t, "tty1")
	require.NoError(t, p.Explain("line 3 is wrong", nil))
	require.NoError(t, p.Explain("line 3 is wrong", &hal.Display{Panel: hal.Framebuffer}))
	require.Nil(t, p.board)

	small, err := hal.DefaultWiring("st7789-240")
	require.NoError(t, err)
	require.NoError(t, p.Clear(small.Display))
	require.NoError(t, p.Explain("line 3 is wrong", nil))
	want, shown := display.Explanation(small.Display.Size(), headline, "line 3 is wrong", advice), p.board.Picture()
	require.Equal(t, want.Rect, shown.Rect)
	for i := range want.Pix {
		require.InDelta(t, want.Pix[i], shown.Pix[i], 8) // the panel has fewer colours
	}
}

func TestAMistypedServiceCodeStaysOffTheScreen(t *testing.T) {
	for _, text := range []string{`operator.code = "907142x"`, "[operator]\nkode = \"907142", "[game]\noperator.code = 907142", "operator.code = 907 142"} {
		_, err := config.Parse("halligalli.toml", text)
		require.ErrorContains(t, err, "907")
		assert.NotRegexp(t, "907|142", hideCodes(err.Error()))
		assert.Contains(t, hideCodes(err.Error()), "halligalli.toml, line ")
	}
}
