// Package evdev reads USB buttons and keyboards through Linux's input devices, and lights the lamps of Buzz handsets.
package evdev

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi/internal/console"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
)

const inputFolder = "/dev/input"

// Devices is a hal.USB of the input devices that have keys. Read takes their events, in the table's loop.
// Opening and closing one can take the kernel 50 ms, so other goroutines do that.
type Devices struct {
	host *kernel.Host
	// ready is an epoll descriptor, which is readable while any device is.
	ready int
	wake  func()
	login *console.Login
	// changes is an inotify descriptor for /dev and inputFolder.
	changes *os.File
	// scanning is held by a scan, so that two do not open the same device.
	scanning sync.Mutex
	workers  sync.WaitGroup
	// watching is true once devices are being opened.
	watching bool

	mu sync.Mutex
	// devices are in the order of their arrival.
	devices []*device
}

// Open opens no device until Watch is called, or until the login needs the keyboards guarded.
// It calls wake for each device that it opens.
func Open(h *kernel.Host, login *console.Login, wake func()) (*Devices, error) {
	ready, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("usb: %w", err)
	}
	changes, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("usb: watching for devices: %w", err), unix.Close(ready))
	}
	return &Devices{host: h, ready: ready, wake: wake, login: login, changes: os.NewFile(uintptr(changes), "inotify")}, nil
}

// Ready returns a descriptor that is readable while Read has something to take.
func (u *Devices) Ready() int { return u.ready }

// Watch opens the devices that are there, and from then on each that comes. Call it before Read.
func (u *Devices) Watch() {
	u.scan()
	u.startWatching()
}

func (u *Devices) startWatching() {
	u.watching = true
	u.workers.Go(func() {
		notice := make([]byte, 4096)
		for {
			u.scan()
			if _, err := u.changes.Read(notice); err != nil {
				return
			}
		}
	})
}

// watch ignores a folder that does not exist.
func (u *Devices) watch(folder string, changes uint32) {
	if raw, err := u.changes.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.InotifyAddWatch(int(fd), u.host.Path(folder), changes) })
	}
}

// scan opens the devices that are new. A device that cannot be opened is tried again when udev has set its group.
func (u *Devices) scan() {
	u.scanning.Lock()
	defer u.scanning.Unlock()
	u.watch("/dev", unix.IN_CREATE) // inputFolder exists only while there is a device
	u.watch(inputFolder, unix.IN_CREATE|unix.IN_ATTRIB)
	for _, path := range inputPaths(u.host) {
		if u.isOpen(path) {
			continue
		}
		if d, err := openDevice(u.host, path); err == nil {
			u.add(d)
		}
	}
}

// inputPaths are in the order of their numbers, in which the kernel made the parts of one device.
func inputPaths(h *kernel.Host) []string {
	paths := h.Glob(inputFolder + "/event*")
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return paths
}

func (u *Devices) isOpen(path string) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.ContainsFunc(u.devices, func(d *device) bool { return d.path == path })
}

func (u *Devices) add(d *device) {
	err := unix.EpollCtl(u.ready, unix.EPOLL_CTL_ADD, d.fd, &unix.EpollEvent{Events: unix.EPOLLIN})
	if err != nil {
		_ = d.file.Close()
		return
	}
	u.mu.Lock()
	// An encoder for two players can be two identical devices on one port. The second gets "+2" after its Port.
	isTwin := func(other *device) bool {
		return other.Port == d.Port && other.Model == d.Model && other.Name == d.Name
	}
	for port, n := d.Port, 2; slices.ContainsFunc(u.devices, isTwin); n++ {
		d.Port = fmt.Sprintf("%s+%d", port, n)
	}
	u.devices = append(u.devices, d)
	u.mu.Unlock()
	u.wake()
}

// Read implements hal.USB. A board without USB buttons must call it too, for the sake of the keyboards.
func (u *Devices) Read(events []hal.USBEvent) []hal.USBEvent {
	if !u.watching && u.login.Guarded() {
		u.startWatching()
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	kept := u.devices[:0]
	atLogin := u.login.WantsKeyboards()
	for _, d := range u.devices {
		var err error
		events, err = u.readDevice(events, d, atLogin)
		if err == nil {
			kept = append(kept, d)
		} else {
			events = d.announce(events, false)
			u.remove(d)
		}
	}
	u.devices = kept
	return events
}

// readDevice reports a keyboard as unplugged while a login has it. An error means that the device is gone.
func (u *Devices) readDevice(events []hal.USBEvent, d *device, atLogin bool) (_ []hal.USBEvent, err error) {
	if d.announced {
		events, err = d.read(events)
	} else if d.lent {
		_, err = d.read(nil)
	}
	if err != nil {
		return events, err
	}
	if d.controlsSystem {
		u.shareKeyboard(d, atLogin)
	}
	if !d.announced && !d.lent {
		return d.resync(d.announce(events, true))
	}
	return d.announce(events, !d.lent), nil
}

// announce appends a Plugged or an Unplugged event, unless the latest of them says so already.
func (d *device) announce(events []hal.USBEvent, plugged bool) []hal.USBEvent {
	if plugged == d.announced {
		return events
	}
	d.announced = plugged
	kind := hal.Unplugged
	if plugged {
		kind = hal.Plugged
	}
	return append(events, hal.USBEvent{At: d.host.Clock.Now(), Device: &d.USBDevice, Kind: kind})
}

// remove closes a device that has gone. Pulling out a login's keyboard counts as Ctrl+Alt+F7, because people
// who see that the bells are unplugged will plug the keyboard in again, and expect to play.
func (u *Devices) remove(d *device) {
	if d.lent {
		u.switchTerminal(console.TableKey)
	}
	_ = unix.EpollCtl(u.ready, unix.EPOLL_CTL_DEL, d.fd, nil)
	u.workers.Go(func() {
		_ = d.file.Close()
		u.scan() // an earlier scan may have taken a new device at this path for the old one
	})
}

// find is nil for a device that has gone.
func (u *Devices) find(plugged *hal.USBDevice) *device {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, d := range u.devices {
		if &d.USBDevice == plugged {
			return d
		}
	}
	return nil
}

// Grab ignores a device that is being unplugged. Read will report that.
func (u *Devices) Grab(plugged *hal.USBDevice) error {
	d := u.find(plugged)
	if d == nil || d.grabbed {
		return nil
	}
	err := d.grab(true)
	d.grabbed = err == nil
	if errors.Is(err, unix.EBUSY) {
		return finding.NewError("usb", fmt.Sprintf("another program holds %q", d.Name),
			"if that is a running table, stop it: `sudo systemctl stop halligalli`").WithStatus(finding.Running)
	}
	return nil
}

// WatchAxes implements hal.USB.
func (u *Devices) WatchAxes(plugged *hal.USBDevice, codes []int) {
	if d := u.find(plugged); d != nil {
		_ = d.watchAxes(codes) // it fails only for a device that has gone, which Read will report
	}
}

// Light implements hal.USB.
func (u *Devices) Light(plugged *hal.USBDevice, code int, on bool) error {
	if d := u.find(plugged); d != nil {
		return d.light(code, on)
	}
	return nil
}

// Close puts the lamps out. It must not run at the same time as Read.
func (u *Devices) Close() error {
	errs := []error{u.changes.Close()}
	u.workers.Wait()
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, d := range u.devices {
		for _, code := range buzzLamps {
			errs = append(errs, d.light(code, false))
		}
		errs = append(errs, d.file.Close())
	}
	u.devices = nil
	return errors.Join(append(errs, unix.Close(u.ready))...)
}

// Inspect reports a device that this process may not open. The board does not know which devices have buttons.
func Inspect(h *kernel.Host) []finding.Finding {
	for _, path := range inputPaths(h) {
		if err := h.Probe(path, os.O_RDONLY); errors.Is(err, fs.ErrPermission) {
			return []finding.Finding{finding.CannotUse("usb", path, "input", err).WithStatus(finding.Warning).Finding}
		}
	}
	return nil
}
