// Package console shares the screen and the keyboards between the table and Linux's virtual terminals.
package console

import (
	"errors"
	"os"
	"os/signal"
	"unsafe"

	"golang.org/x/sys/unix"

	"halligalli/hal/pi/internal/kernel"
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
	loginTerminal     = 1
	lastLoginTerminal = 6
)

// TerminalPath is the device of the table's terminal.
const TerminalPath = "/dev/tty13"

// A Console keeps the kernel's text and cursor off the screen, except while somebody wants to log in.
type Console struct {
	host  *kernel.Host
	login *Login
	tty   *os.File
	// number is tty's. borrowed is true if tty is the terminal that the program was started from. That
	// terminal stays in front, so that Ctrl-C works.
	number   int
	borrowed bool
	// leave gets a signal when the kernel wants to show another terminal.
	leave chan os.Signal

	// away is true from such a switch until tty is in front again.
	away bool
	// mayDraw is true if Hold had not taken effect yet at the last Follow, so that the kernel was free to draw.
	mayDraw bool
}

// Open opens the table's terminal. Call Hold next.
func Open(login *Login) (*Console, error) {
	c := &Console{host: login.host, login: login, leave: make(chan os.Signal, 1)}
	if err := c.openTerminal(); err != nil {
		return nil, err
	}
	signal.Notify(c.leave, unix.SIGUSR1)
	return c, nil
}

func (c *Console) openTerminal() error {
	if tty, err := c.host.Open("/dev/tty", os.O_WRONLY); err == nil {
		if _, err := c.modeOf(tty); err == nil {
			c.tty, c.number, c.borrowed = tty, c.login.terminalInFront(), true
			return nil
		}
		_ = tty.Close() // a remote login's terminal is not on the screen
	}
	tty, err := c.host.Open(TerminalPath, os.O_WRONLY|unix.O_NOCTTY)
	if err == nil {
		c.tty, c.number, c.borrowed = tty, ownTerminal, false
	}
	return err
}

func (c *Console) modeOf(tty *os.File) (mode int32, err error) {
	err = c.host.Ioctl(tty.Fd(), kdGetMode, unsafe.Pointer(&mode))
	return mode, err
}

func (c *Console) inFront() bool { return c.login.terminalInFront() == c.number }

// held reports whether the kernel is being kept from drawing.
func (c *Console) held() bool {
	mode, err := c.modeOf(c.tty)
	return err == nil && mode == consoleGraphics && c.inFront()
}

// Hold asks the kernel to stop drawing. The kernel changes terminals later, or may not change them at all.
func (c *Console) Hold() error {
	if _, err := c.modeOf(c.tty); err != nil { // a hangup of the terminal makes its descriptors invalid
		hungUp := c.tty
		if err := c.openTerminal(); err != nil {
			return err
		}
		_ = hungUp.Close()
	}
	return errors.Join(c.setMode(consoleGraphics, switching{asksFirst: 1, releaseSignal: int16(unix.SIGUSR1)}), c.activate(ownTerminal))
}

// Follow lets a switch to another terminal happen if that is allowed, and reports whether the screen is the table's.
// It calls giveUp before such a switch, and after the kernel has drawn over the picture.
func (c *Console) Follow(giveUp func()) bool {
	select {
	case <-c.leave:
		if !c.login.mayLeave() {
			_ = c.host.IoctlInt(int(c.tty.Fd()), vtRelease, 0) // the terminal stays in front even if this refusal fails
			break
		}
		giveUp()
		c.away = c.host.IoctlInt(int(c.tty.Fd()), vtRelease, 1) == nil
		c.login.noteActivity()
	default:
	}
	if c.away && !c.inFront() {
		if !c.login.isInUse() {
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
		_ = c.Hold() // the next call tries again
	}
	c.mayDraw = drew && !c.held()
	if drew && !c.mayDraw {
		giveUp()
	}
	return true
}

// Close brings the login prompt back.
func (c *Console) Close() error {
	signal.Stop(c.leave)
	err := c.setMode(consoleText, switching{})
	if c.inFront() {
		err = errors.Join(err, c.activate(loginTerminal))
	}
	return errors.Join(err, c.tty.Close())
}

func (c *Console) setMode(mode int, how switching) error {
	return errors.Join(
		c.host.Ioctl(c.tty.Fd(), vtSetMode, unsafe.Pointer(&how)),
		c.host.IoctlInt(int(c.tty.Fd()), kdSetMode, mode),
	)
}

func (c *Console) activate(terminal int) error {
	if c.borrowed {
		return nil
	}
	return c.host.IoctlInt(int(c.tty.Fd()), vtActivate, terminal)
}
