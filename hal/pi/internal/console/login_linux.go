package console

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"halligalli/hal/pi/internal/kernel"
)

// TableKey is the number of the function key that leads back to the table, with Ctrl and Alt.
const TableKey = 7

// idleLimit is how long another terminal keeps the screen and the keyboards while nothing is written to it.
const idleLimit = 5 * time.Minute

// Login decides whether a keyboard may reach another terminal. Linux does not see the Ctrl+Alt+F2 of a keyboard
// that the table has grabbed, so Login switches terminals for it. It is safe for concurrent use.
type Login struct {
	host *kernel.Host
	// hasTerminal is true if the program was started from a terminal, where somebody may need Ctrl-C.
	hasTerminal bool
	// asked is true from a Ctrl+Alt+F key until the way back to the table.
	asked                   atomic.Bool
	forbidden, wasForbidden atomic.Bool
	// earlierLoginIsOver keeps a late message on a deserted terminal from handing it the keyboards again.
	earlierLoginIsOver atomic.Bool

	mu sync.Mutex
	// lastOutput is when the terminal in front was last written to, and idleSince is when we noticed that.
	lastOutput time.Time
	idleSince  time.Duration
}

// NewLogin returns a Login that is allowed.
func NewLogin(h *kernel.Host) *Login {
	return &Login{host: h, hasTerminal: h.Probe("/dev/tty", os.O_WRONLY) == nil}
}

// Allow is the board's AllowLogin.
func (l *Login) Allow(allowed bool) {
	l.forbidden.Store(!allowed)
	if !allowed {
		l.wasForbidden.Store(true)
	}
}

// mayLeave reports whether another terminal may come to the front. Whoever has asked in time may go on.
func (l *Login) mayLeave() bool { return !l.forbidden.Load() || l.asked.Load() }

// Switch does what Ctrl+Alt and the function key of that number ask for, if that is allowed.
// It may wait for the kernel's console.
func (l *Login) Switch(functionKey int) {
	terminal := functionKey
	if functionKey == TableKey {
		terminal = ownTerminal
	} else if !l.mayLeave() {
		return
	}
	tty, err := l.host.Open(TerminalPath, os.O_WRONLY|unix.O_NOCTTY)
	if err != nil {
		return
	}
	defer tty.Close()
	l.noteActivity()
	l.asked.Store(terminal != ownTerminal)
	_ = l.host.IoctlInt(int(tty.Fd()), vtActivate, terminal) // whoever asked sees whether it worked
}

// Guarded reports whether the table should grab every keyboard, and not only those that it plays with. Linux
// would act on the others' Ctrl+Alt+Del and Alt+SysRq. It is true from the first time that a login is forbidden.
func (l *Login) Guarded() bool { return l.wasForbidden.Load() && !l.hasTerminal }

// WantsKeyboards reports whether a login is in front that somebody has asked for, or has had since before the
// keyboards were guarded. A request ends once the terminal in front is idle, even if that is the table's own.
func (l *Login) WantsKeyboards() bool {
	if l.hasEarlierLogin() {
		return true
	}
	if l.asked.Load() && !l.isInUse() {
		l.asked.Store(false)
	}
	return l.asked.Load() && !l.TableInFront()
}

// hasEarlierLogin reports whether somebody is still working at a login that they reached before the keyboards
// were guarded. The first terminal does not count, because it is in front after every boot.
func (l *Login) hasEarlierLogin() bool {
	if !l.Guarded() || l.earlierLoginIsOver.Load() {
		return false
	}
	isOpen := !l.asked.Load() && l.terminalInFront() > loginTerminal && l.isInUse()
	l.earlierLoginIsOver.Store(!isOpen)
	return isOpen
}

// isInUse reports whether somebody is working at the terminal in front. Raspberry Pi OS switches to its
// first-boot questions by itself, so only a login's terminal counts without being asked for.
func (l *Login) isInUse() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	front := l.terminalInFront()
	terminal, err := os.Stat(l.host.Path(fmt.Sprint("/dev/tty", front)))
	if err == nil && !terminal.ModTime().Equal(l.lastOutput) {
		l.lastOutput = terminal.ModTime()
		l.idleSince = l.host.Clock.Now()
	}
	wanted := front <= lastLoginTerminal || l.asked.Load()
	return wanted && l.host.Clock.Now() < l.idleSince+idleLimit
}

func (l *Login) noteActivity() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.idleSince = l.host.Clock.Now()
}

// TableInFront reports whether the table's own terminal is in front.
func (l *Login) TableInFront() bool { return l.terminalInFront() == ownTerminal }

func (l *Login) terminalInFront() int {
	number, _ := strconv.Atoi(strings.TrimPrefix(l.host.Read("/sys/class/tty/tty0/active"), "tty"))
	return number
}
