package console

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/internal/kernel/kerneltest"
)

// bench is a console that holds the screen.
type bench struct {
	*kerneltest.Fake
	terminals *kerneltest.Terminals
	login     *Login
	console   *Console
}

func newBench(t *testing.T) *bench {
	b := &bench{Fake: kerneltest.New(t)}
	b.terminals = b.AddTerminals()
	b.login = NewLogin(b.Host)
	var err error
	b.console, err = Open(b.login)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, b.console.Close()) })
	require.NoError(t, b.console.Hold())
	return b
}

func (b *bench) tableHasScreen() bool { return b.console.Follow(func() {}) }

func (b *bench) kernelAsksToLeave() { b.console.leave <- os.Interrupt }

func TestALoginKeepsTheScreenUntilItIsIdleAndTheFirstBootsQuestionsDoNot(t *testing.T) {
	b := newBench(t)
	frontAfter := func(wait time.Duration) int {
		b.Sleep(wait)
		require.False(t, b.tableHasScreen())
		return b.terminals.Front
	}
	switchTo := func(terminal int) int {
		require.True(t, b.tableHasScreen())
		b.kernelAsksToLeave()
		b.BringToFront(b.terminals, terminal)
		return frontAfter(0)
	}
	assert.Equal(t, 13, switchTo(8))
	assert.Equal(t, 2, switchTo(2))
	b.Put("/dev/tty2", "somebody types")
	assert.Equal(t, []int{2, 2, 13}, []int{frontAfter(4 * time.Minute), frontAfter(4 * time.Minute), frontAfter(time.Minute)})
}

func TestAForbiddenLoginIsRefusedButOneThatIsOpenStays(t *testing.T) {
	b := newBench(t)
	b.login.Allow(false)
	b.login.Switch(8)
	b.kernelAsksToLeave()
	assert.True(t, b.tableHasScreen(), "as for a keyboard that the table has not grabbed")
	assert.False(t, b.console.away)
	assert.False(t, b.login.WantsKeyboards())
	assert.Equal(t, kerneltest.Terminals{Graphics: true, Front: 13}, *b.terminals)

	b.login.Allow(true)
	b.login.Switch(2)
	b.login.Allow(false)
	b.kernelAsksToLeave()
	assert.False(t, b.tableHasScreen())
	assert.True(t, b.login.WantsKeyboards())

	b.login.Switch(TableKey)
	b.login.Switch(2)
	assert.Equal(t, 13, b.terminals.Front, "the way back ends the permission")
}

func TestAnIdleLoginGivesTheKeyboardsBackWithoutATelevision(t *testing.T) {
	pi := kerneltest.New(t)
	pi.AddTerminals()
	login := NewLogin(pi.Host)
	login.Switch(2)
	pi.Sleep(4 * time.Minute)
	assert.True(t, login.WantsKeyboards())
	pi.Sleep(time.Minute)
	assert.False(t, login.WantsKeyboards())
	pi.Put("/dev/tty2", "a late message")
	assert.False(t, login.WantsKeyboards())
}

func TestKeyboardsAreGuardedOnceALoginHasBeenForbiddenUnlessCtrlCIsNeeded(t *testing.T) {
	pi := kerneltest.New(t)
	login := NewLogin(pi.Host)
	login.Allow(true)
	assert.False(t, login.Guarded())
	login.Allow(false)
	login.Allow(true)
	assert.True(t, login.Guarded())

	pi.Put("/dev/tty", "")
	login = NewLogin(pi.Host)
	login.Allow(false)
	assert.False(t, login.Guarded())
}

func TestOnlyALoginThatSomebodyChoseBeforeTheStartIsLeftOpenUntilItIsIdle(t *testing.T) {
	for terminal, open := range map[int]bool{1: false, 2: true, 6: true, 8: false, 13: false} {
		pi := kerneltest.New(t)
		pi.BringToFront(pi.AddTerminals(), terminal)
		pi.Put(fmt.Sprint("/dev/tty", terminal), "login:")
		login := NewLogin(pi.Host)
		assert.False(t, login.WantsKeyboards(), "tty%d at home", terminal)
		login.Allow(false)
		assert.Equal(t, open, login.WantsKeyboards(), "tty%d", terminal)
		pi.Sleep(idleLimit)
		assert.False(t, login.WantsKeyboards(), "tty%d", terminal)
		require.NoError(t, os.Chtimes(pi.Path(fmt.Sprint("/dev/tty", terminal)), time.Time{}, time.Unix(1, 0)))
		assert.False(t, login.WantsKeyboards(), "tty%d after a late message", terminal)
	}
}

func TestThePermissionToLogInEndsAlsoIfLinuxHasBroughtTheTableBack(t *testing.T) {
	pi := kerneltest.New(t)
	terminals := pi.AddTerminals()
	login := NewLogin(pi.Host)
	login.Switch(2)
	login.Allow(false)
	pi.BringToFront(terminals, ownTerminal) // as Alt and an arrow key do
	assert.False(t, login.WantsKeyboards())
	pi.Sleep(idleLimit)
	assert.False(t, login.WantsKeyboards())
	login.Switch(2)
	assert.Equal(t, ownTerminal, terminals.Front)
}
