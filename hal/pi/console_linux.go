package pi

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// From the kernel's kd.h and vt.h.
const (
	kdSetMode       = 0x4B3A
	kdGetMode       = 0x4B3B
	consoleText     = 0
	consoleGraphics = 1

	vtSetMode  = 0x5602
	vtRelease  = 0x5605
	vtActivate = 0x5606
)

// switching is struct vt_mode. With the zero value, Linux refuses to leave a terminal that is in graphics mode.
type switching struct {
	asksFirst, _        byte
	releaseSignal, _, _ int16
}

// The table has a virtual terminal to itself, because getty puts its own back into text mode whenever
// it starts. Logins have 1 to 6, a desktop 7, and Raspberry Pi OS's first-boot questions 8.
const (
	ownTerminal       = 13
	ownTerminalPath   = "/dev/tty13"
	loginTerminal     = 1
	lastLoginTerminal = 6
)

// idleLimit is how long another terminal keeps the screen while nothing is written to it.
const idleLimit = 5 * time.Minute

// A console keeps the kernel's text and cursor off the screen, except while somebody wants to log in.
type console struct {
	host  *host
	login *login
	tty   *os.File
	// number is tty's. borrowed is true if tty is the terminal that the program was started from. That
	// terminal stays in front, so that Ctrl-C works.
	number   int
	borrowed bool
	// leave gets a signal when the kernel wants to show another terminal.
	leave chan os.Signal

	// away is true from such a switch until tty is in front again.
	away bool
	// lastOutput is when the terminal in front was last written to, and idleSince is when we noticed that.
	lastOutput time.Time
	idleSince  time.Duration
	// mayDraw is true if the kernel was free to draw at the last check.
	mayDraw bool
}

func openConsole(h *host, login *login) (*console, error) {
	c := &console{host: h, login: login, leave: make(chan os.Signal, 1)}
	if err := c.openTerminal(); err != nil {
		return nil, err
	}
	signal.Notify(c.leave, unix.SIGUSR1)
	return c, nil
}

func (c *console) openTerminal() error {
	if tty, err := c.host.open("/dev/tty", os.O_WRONLY); err == nil {
		if _, err := c.modeOf(tty); err == nil {
			c.tty, c.number, c.borrowed = tty, c.login.terminalInFront(), true
			return nil
		}
		_ = tty.Close() // a remote login's terminal is not on the screen
	}
	tty, err := c.host.open(ownTerminalPath, os.O_WRONLY|unix.O_NOCTTY)
	if err == nil {
		c.tty, c.number, c.borrowed = tty, ownTerminal, false
	}
	return err
}

func (c *console) modeOf(tty *os.File) (mode int32, err error) {
	err = c.host.ioctlGet(tty.Fd(), kdGetMode, unsafe.Pointer(&mode))
	return mode, err
}

func (c *console) inFront() bool { return c.login.terminalInFront() == c.number }

// held reports whether the kernel is being kept from drawing.
func (c *console) held() bool {
	mode, err := c.modeOf(c.tty)
	return err == nil && mode == consoleGraphics && c.inFront()
}

// hold asks the kernel to stop drawing. The kernel changes terminals later, or may not change them at all.
func (c *console) hold() error {
	if _, err := c.modeOf(c.tty); err != nil { // a hangup of the terminal makes its descriptors invalid
		hungUp := c.tty
		if err := c.openTerminal(); err != nil {
			return err
		}
		_ = hungUp.Close()
	}
	return errors.Join(c.setMode(consoleGraphics, switching{asksFirst: 1, releaseSignal: int16(unix.SIGUSR1)}), c.activate(ownTerminal))
}

// follow lets a switch to another terminal happen if that is allowed, and reports whether the screen is the table's.
// It calls giveUp before such a switch, and after the kernel has drawn over the picture.
func (c *console) follow(giveUp func()) bool {
	select {
	case <-c.leave:
		if !c.login.mayLeave() {
			_ = c.host.ioctlSet(int(c.tty.Fd()), vtRelease, 0) // the kernel waits for a yes in any case
			break
		}
		giveUp()
		c.away = c.host.ioctlSet(int(c.tty.Fd()), vtRelease, 1) == nil
		c.idleSince = c.host.clock.Now()
	default:
	}
	if c.away && !c.inFront() {
		if !c.isInUse() {
			_ = c.activate(ownTerminal) // the next call tries again
		}
		return false
	}
	if c.away {
		c.away = false
		c.login.asked.Store(false)
	}
	drew := c.mayDraw
	if !c.held() {
		drew = true
		_ = c.hold() // the next call tries again
	}
	c.mayDraw = drew && !c.held()
	if drew && !c.mayDraw {
		giveUp()
	}
	return true
}

// isInUse reports whether somebody is working at the terminal in front. Raspberry Pi OS switches to its
// first-boot questions by itself, so only a login's terminal counts without being asked for.
func (c *console) isInUse() bool {
	front := c.login.terminalInFront()
	terminal, err := os.Stat(filepath.Join(c.host.root, fmt.Sprint("/dev/tty", front)))
	if err == nil && !terminal.ModTime().Equal(c.lastOutput) {
		c.lastOutput = terminal.ModTime()
		c.idleSince = c.host.clock.Now()
	}
	wanted := front <= lastLoginTerminal || c.login.asked.Load()
	return wanted && c.host.clock.Now() < c.idleSince+idleLimit
}

// close brings the login prompt back.
func (c *console) close() error {
	signal.Stop(c.leave)
	err := c.setMode(consoleText, switching{})
	if c.inFront() {
		err = errors.Join(err, c.activate(loginTerminal))
	}
	return errors.Join(err, c.tty.Close())
}

func (c *console) setMode(mode int, how switching) error {
	return errors.Join(
		c.host.ioctlGet(c.tty.Fd(), vtSetMode, unsafe.Pointer(&how)),
		c.host.ioctlSet(int(c.tty.Fd()), kdSetMode, mode),
	)
}

func (c *console) activate(terminal int) error {
	if c.borrowed {
		return nil
	}
	return c.host.ioctlSet(int(c.tty.Fd()), vtActivate, terminal)
}
