package evdev

import (
	"os"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi/internal/console"
	"halligalli/hal/pi/internal/kernel/kerneltest"
)

func TestAKeyboardsPowerKeyIsGuardedButNotThePisOwn(t *testing.T) {
	const onTheBoard = 0x19 // BUS_HOST
	only := func(code int) *keySet {
		var keys keySet
		keys.toggle(code)
		return &keys
	}
	assert.True(t, controlsSystem(only(keyRightAlt), unix.BUS_BLUETOOTH))
	assert.True(t, controlsSystem(only(keyPower), unix.BUS_USB))
	assert.False(t, controlsSystem(only(keyPower), onTheBoard))
	assert.False(t, controlsSystem(only(288), unix.BUS_USB))
}

// desk is a keyboard whose events come through a pipe, at a table that does not play with it.
type desk struct {
	*kerneltest.Fake
	t         *testing.T
	terminals *kerneltest.Terminals
	login     *console.Login
	devices   *Devices
	keys      *os.File
	grabbed   bool
	kinds     []hal.USBEventKind
}

func newDesk(t *testing.T) *desk {
	d := &desk{Fake: kerneltest.New(t), t: t}
	d.terminals = d.AddTerminals()
	askTerminal := d.IoctlInt
	d.IoctlInt = func(fd int, request uint, value int) error {
		if request == eviocgrab {
			d.grabbed = value == 1
		}
		return askTerminal(fd, request, value)
	}
	d.login = console.NewLogin(d.Host)
	var err error
	d.devices, err = Open(d.Host, d.login, func() {})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.devices.Close()) })
	d.devices.watching = true // so that every worker ends by itself

	var pipe [2]int
	require.NoError(t, unix.Pipe2(pipe[:], unix.O_NONBLOCK))
	d.keys = os.NewFile(uintptr(pipe[1]), "keys")
	t.Cleanup(func() { _ = d.keys.Close() })
	d.devices.add(&device{host: d.Host, file: os.NewFile(uintptr(pipe[0]), "event0"), fd: pipe[0], controlsSystem: true})
	return d
}

// read gives the table's loop two turns, and waits in between for any switch of terminals.
func (d *desk) read() {
	for range 2 {
		for _, e := range d.devices.Read(nil) {
			if e.Kind == hal.Plugged || e.Kind == hal.Unplugged {
				d.kinds = append(d.kinds, e.Kind)
			}
		}
		d.devices.workers.Wait()
	}
}

func (d *desk) pressCtrlAltF(number uint16) {
	for _, value := range []int32{1, 0} {
		for _, code := range []uint16{keyLeftCtrl, keyLeftAlt, keyF1 + number - 1} {
			event := inputEvent{seconds: 1, kind: unix.EV_KEY, code: code, value: value}
			_, err := d.keys.Write(unsafe.Slice((*byte)(unsafe.Pointer(&event)), unsafe.Sizeof(event)))
			require.NoError(d.t, err)
		}
		d.read()
	}
}

func TestAGuardedKeyboardReachesALoginWhileThatIsAllowed(t *testing.T) {
	d := newDesk(t)
	d.read()
	assert.False(t, d.grabbed, "at home")

	d.login.Allow(false)
	d.read()
	d.pressCtrlAltF(2)
	assert.True(t, d.grabbed)
	assert.Equal(t, 1, d.terminals.Front)

	d.login.Allow(true)
	d.pressCtrlAltF(2)
	d.login.Allow(false)
	d.read()
	assert.False(t, d.grabbed, "the login outlasts the service menu")
	assert.Equal(t, 2, d.terminals.Front)

	d.pressCtrlAltF(console.TableKey)
	assert.True(t, d.grabbed)
	assert.Equal(t, []hal.USBEventKind{hal.Plugged, hal.Unplugged, hal.Plugged}, d.kinds)
}

func TestAKioskLendsEvenAKeyboardWithBellsToALoginThatWasOpenAtItsStart(t *testing.T) {
	d := newDesk(t)
	d.Put("/dev/tty2", "login:")
	d.BringToFront(d.terminals, 2)
	d.read()
	require.NoError(t, d.devices.Grab(&d.devices.devices[0].USBDevice))
	d.login.Allow(false)
	d.read()
	assert.False(t, d.grabbed)

	d.pressCtrlAltF(console.TableKey)
	assert.True(t, d.grabbed)
	assert.Equal(t, []hal.USBEventKind{hal.Plugged, hal.Unplugged, hal.Plugged}, d.kinds)
}

func TestPullingALoginsKeyboardBringsTheTableBack(t *testing.T) {
	d := newDesk(t)
	d.read()
	require.NoError(t, d.devices.Grab(&d.devices.devices[0].USBDevice))
	d.pressCtrlAltF(2)
	require.True(t, d.login.WantsKeyboards())

	d.devices.devices[0].fd = -1 // every read fails, as for a device that has gone
	d.read()
	assert.True(t, d.login.TableInFront())
	assert.Equal(t, []hal.USBEventKind{hal.Plugged, hal.Unplugged}, d.kinds)
}
