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
	// asked is true once somebody has pressed those keys.
	asked atomic.Bool
}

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
	tty, err := l.host.open(ownTerminalPath, os.O_WRONLY|unix.O_NOCTTY)
	if err != nil {
		return
	}
	defer tty.Close()
	if terminal != ownTerminal {
		l.asked.Store(true)
	}
	_ = l.host.ioctlSet(int(tty.Fd()), vtActivate, terminal) // whoever asked sees whether it worked
}

// wantsKeyboards reports whether a terminal that somebody has asked for is in front.
func (l *login) wantsKeyboards() bool { return l.asked.Load() && l.terminalInFront() != ownTerminal }

func (l *login) terminalInFront() int {
	number, _ := strconv.Atoi(strings.TrimPrefix(l.host.read("/sys/class/tty/tty0/active"), "tty"))
	return number
}
