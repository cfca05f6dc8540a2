package pi

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sys/unix"

	"halligalli/hal"
)

const inputFolder = "/dev/input"

// usbDevices follows the input devices that have keys. Read takes their events, in the table's loop.
// Opening and closing one can take the kernel 50 ms, so other goroutines do that.
type usbDevices struct {
	host *host
	// ready is an epoll descriptor, which is readable while any device is.
	ready int
	wake  func()
	login *login
	// changes is an inotify descriptor for /dev and inputFolder.
	changes *os.File
	// scanning is held by a scan, so that two do not open the same device.
	scanning sync.Mutex
	workers  sync.WaitGroup

	mu sync.Mutex
	// devices are in the order of their arrival. Read has reported the first `announced` of them as Plugged.
	devices   []*evdev
	announced int
}

// openUSB takes the devices that are there, and calls wake for each that comes later.
func (h *host) openUSB(wake func(), login *login) (*usbDevices, error) {
	ready, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("usb: %w", err)
	}
	changes, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("usb: watching for devices: %w", err), unix.Close(ready))
	}
	u := &usbDevices{host: h, ready: ready, wake: wake, login: login, changes: os.NewFile(uintptr(changes), "inotify")}
	u.watch("/dev", unix.IN_CREATE) // inputFolder exists only while there is a device
	u.scan()
	u.workers.Go(func() {
		notice := make([]byte, 4096)
		for {
			if _, err := u.changes.Read(notice); err != nil {
				return
			}
			u.scan()
		}
	})
	return u, nil
}

// watch ignores a folder that does not exist.
func (u *usbDevices) watch(folder string, changes uint32) {
	if raw, err := u.changes.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.InotifyAddWatch(int(fd), filepath.Join(u.host.root, folder), changes) })
	}
}

// scan opens the devices that are new. A device that cannot be opened is tried again when udev has set its group.
func (u *usbDevices) scan() {
	u.scanning.Lock()
	defer u.scanning.Unlock()
	u.watch(inputFolder, unix.IN_CREATE|unix.IN_ATTRIB)
	for _, path := range u.host.inputPaths() {
		if u.isOpen(path) {
			continue
		}
		if d, err := u.host.openEvdev(path); err == nil {
			u.add(d)
		}
	}
}

// inputPaths are in the order of their numbers, in which the kernel made the parts of one device.
func (h *host) inputPaths() []string {
	paths := h.glob(inputFolder + "/event*")
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return paths
}

func (u *usbDevices) isOpen(path string) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return slices.ContainsFunc(u.devices, func(d *evdev) bool { return d.path == path })
}

func (u *usbDevices) add(d *evdev) {
	err := unix.EpollCtl(u.ready, unix.EPOLL_CTL_ADD, d.fd, &unix.EpollEvent{Events: unix.EPOLLIN})
	if err != nil {
		_ = d.file.Close()
		return
	}
	u.mu.Lock()
	// An encoder for two players can be two identical devices on one port.
	isTwin := func(other *evdev) bool { return other.Port == d.Port && other.Model == d.Model && other.Name == d.Name }
	for port, n := d.Port, 2; slices.ContainsFunc(u.devices, isTwin); n++ {
		d.Port = fmt.Sprintf("%s+%d", port, n)
	}
	u.devices = append(u.devices, d)
	u.mu.Unlock()
	u.wake()
}

func (u *usbDevices) Read(events []hal.USBEvent) []hal.USBEvent {
	u.mu.Lock()
	defer u.mu.Unlock()
	kept := u.devices[:0]
	atLogin := u.login.wantsKeyboards()
	for i, d := range u.devices {
		var err error
		if i < u.announced {
			events, err = u.readOrLend(d, events, atLogin)
		} else {
			events = append(events, hal.USBEvent{At: u.host.clock.Now(), Device: &d.USBDevice, Kind: hal.Plugged})
			events, err = d.resync(events)
		}
		if err == nil {
			kept = append(kept, d)
			continue
		}
		events = append(events, hal.USBEvent{At: u.host.clock.Now(), Device: &d.USBDevice, Kind: hal.Unplugged})
		_ = unix.EpollCtl(u.ready, unix.EPOLL_CTL_DEL, d.fd, nil)
		u.workers.Go(func() {
			_ = d.file.Close()
			u.scan() // an earlier scan may have taken a new device at this path for the old one
		})
	}
	u.devices = kept
	u.announced = len(kept)
	return events
}

// readOrLend reads a device. While a login is in front, it lends a grabbed keyboard to the console, and
// reports none of its presses.
func (u *usbDevices) readOrLend(d *evdev, events []hal.USBEvent, atLogin bool) ([]hal.USBEvent, error) {
	known := len(events)
	events, err := d.read(events)
	if !d.grabbed || !slices.Contains(d.Codes, keyLeftCtrl) {
		return events, err
	}
	if terminal := d.askedFor; terminal != 0 {
		d.askedFor = 0
		u.workers.Go(func() { u.login.switchTo(terminal) })
	}
	if d.lent || atLogin {
		releases := slices.DeleteFunc(events[known:], func(e hal.USBEvent) bool { return e.Kind != hal.KeyUp })
		events = events[:known+len(releases)]
	}
	// The console must see each key come up that it saw go down, or Ctrl would stick there.
	if lend := atLogin || d.lent && d.down != (keySet{}); lend != d.lent {
		d.lent = lend
		_ = u.host.ioctlSet(d.fd, eviocgrab, int(level(!lend))) // it fails only for a device that has gone, or that a program at the login holds
	}
	return events, err
}

// find is nil for a device that has gone.
func (u *usbDevices) find(device *hal.USBDevice) *evdev {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, d := range u.devices {
		if &d.USBDevice == device {
			return d
		}
	}
	return nil
}

// Grab ignores a device that is being unplugged. Read will report that.
func (u *usbDevices) Grab(device *hal.USBDevice) error {
	d := u.find(device)
	if d == nil {
		return nil
	}
	err := u.host.ioctlSet(d.fd, eviocgrab, 1)
	d.grabbed = err == nil
	if errors.Is(err, unix.EBUSY) {
		return fault("usb", fmt.Sprintf("another program holds %q", d.Name),
			"if that is a running table, stop it: `sudo systemctl stop halligalli`").withStatus(Running)
	}
	return nil
}

func (u *usbDevices) WatchAxes(device *hal.USBDevice, codes []int) {
	if d := u.find(device); d != nil {
		_ = d.watchAxes(codes) // it fails only for a device that has gone, which Read will report
	}
}

func (u *usbDevices) Light(device *hal.USBDevice, code int, on bool) error {
	if d := u.find(device); d != nil {
		return d.light(code, on)
	}
	return nil
}

// close must not run at the same time as Read.
func (u *usbDevices) close() error {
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
	u.announced = 0
	return errors.Join(append(errs, unix.Close(u.ready))...)
}
