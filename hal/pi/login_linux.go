package pi

import (
	"os"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

// From linux/input-event-codes.h.
const (
	keyLeftCtrl, keyRightCtrl = 29, 97
	keyLeftAlt, keyRightAlt   = 56, 100
	keyF1, keyF7, keyF10      = 59, 65, 68
)

// login lets a builder reach a login with a keyboard that the table has grabbed. Linux does not see such
// a keyboard's Ctrl+Alt+F2, so the table switches terminals for it. It is safe for concurrent use.
type login struct {
	host *host
	// asked is true from a press of those keys until the way back to the table.
	asked     atomic.Bool
	forbidden atomic.Bool
}

func (l *login) allow(allowed bool) { l.forbidden.Store(!allowed) }

// mayLeave reports whether another terminal may come to the front. Whoever has asked in time may go on.
func (l *login) mayLeave() bool { return !l.forbidden.Load() || l.asked.Load() }

// terminalAskedFor returns the terminal that a key asks for while other keys are down, or 0. F7 is the table.
func terminalAskedFor(code int, down *keySet) int {
	ctrl := down.has(keyLeftCtrl) || down.has(keyRightCtrl)
	alt := down.has(keyLeftAlt) || down.has(keyRightAlt)
	switch {
	case !ctrl || !alt || code < keyF1 || code > keyF10:
		return 0
	case code == keyF7:
		return ownTerminal
	}
	return code - keyF1 + 1
}

// switchTo may wait for the kernel's console.
func (l *login) switchTo(terminal int) {
	if terminal != ownTerminal && !l.mayLeave() {
		return
	}
	tty, err := l.host.open(ownTerminalPath, os.O_WRONLY|unix.O_NOCTTY)
	if err != nil {
		return
	}
	defer tty.Close()
	l.asked.Store(terminal != ownTerminal)
	_ = l.host.ioctlSet(int(tty.Fd()), vtActivate, terminal) // whoever asked sees whether it worked
}

// wantsKeyboards reports whether a terminal that somebody has asked for is in front.
func (l *login) wantsKeyboards() bool { return l.asked.Load() && l.terminalInFront() != ownTerminal }

func (l *login) terminalInFront() int {
	number, _ := strconv.Atoi(strings.TrimPrefix(l.host.read("/sys/class/tty/tty0/active"), "tty"))
	return number
}
