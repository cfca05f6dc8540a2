package pi

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/warthog618/go-gpiocdev/uapi"
	"golang.org/x/sys/unix"

	"halligalli/hal"
)

const (
	queueLength = 1024 // the most events that the kernel keeps for one request
	pullUpTime  = 20 * time.Millisecond

	pollInterval = time.Second
	pollSlack    = 250 * time.Millisecond
	slowestPoll  = time.Millisecond
	pollAttempts = 3
)

var errButtonsClosed = fmt.Errorf("buttons: %w", fs.ErrClosed)

// oneWakeUp is the number 1, as an eventfd reads it.
var oneWakeUp = [8]byte{1}

// buttons reads the kernel's stamped edges itself, since go-gpiocdev's watcher cannot say when the
// queue is empty. The kernel's debounce stays off: it stamps the last bounce, not the first.
type buttons struct {
	host  *host
	lines []line
	fd    int // -1 if no button is on a pin
	waker int
	// usbReady is readable while a USB device has events.
	usbReady int

	inUse  sync.RWMutex // keeps close from freeing a descriptor that a call is using
	closed atomic.Bool

	nextPoll time.Duration
	wakeUps  [8]byte
	levels   uapi.LineValues
	events   [queueLength]uapi.LineEvent
}

type line struct {
	pin    hal.Pin
	button hal.Button
	seqno  uint32
}

// openButtons needs a chip only if a button is on a pin.
func (h *host) openButtons(c *chip, w hal.Wiring) (*buttons, error) {
	b := &buttons{host: h, fd: -1}
	var err error
	if b.waker, err = unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK); err != nil {
		return nil, fmt.Errorf("buttons: %w", err)
	}
	if err := b.claim(c, w); err != nil {
		return nil, errors.Join(err, b.close())
	}
	return b, nil
}

func (b *buttons) claim(c *chip, w hal.Wiring) error {
	uses := withRole(w, hal.Input)
	if len(uses) == 0 {
		return nil
	}
	for _, use := range uses {
		b.lines = append(b.lines, line{pin: use.Pin, button: hal.Button(slices.Index(w.Buttons[:], use.Pin))})
	}
	fd, err := c.request(uses, uapi.LineConfig{
		Flags: uapi.LineFlagInput | uapi.LineFlagActiveLow | uapi.LineFlagBiasPullUp | uapi.LineFlagEdgeBoth,
	})
	if err != nil {
		return err
	}
	b.fd = fd
	if err := unix.SetNonblock(fd, true); err != nil {
		return fmt.Errorf("buttons: %w", err)
	}
	// The pull-ups make edges of their own as they lift the lines.
	b.host.Clock.Sleep(pullUpTime)
	_, err = b.drain(nil)
	return err
}

func (b *buttons) Read(edges []hal.Edge) ([]hal.Edge, time.Duration, error) {
	b.inUse.RLock()
	defer b.inUse.RUnlock()
	now := b.host.Clock.Now()
	if b.closed.Load() {
		return edges, now, errButtonsClosed
	}
	if len(b.lines) == 0 {
		b.nextPoll = hal.Never
		return edges, now, nil
	}
	edges, err := b.drain(edges)
	for attempt := 0; err == nil && now >= b.nextPoll && attempt < pollAttempts; attempt++ {
		edges, err = b.poll(edges)
	}
	return edges, now, err
}

// drain empties the kernel's queue with one call. Lost events make a poll due.
func (b *buttons) drain(edges []hal.Edge) ([]hal.Edge, error) {
	const size = int(unsafe.Sizeof(b.events[0]))
	n, err := unix.Read(b.fd, unsafe.Slice((*byte)(unsafe.Pointer(&b.events)), queueLength*size))
	if errors.Is(err, unix.EAGAIN) {
		return edges, nil
	}
	if err != nil {
		return edges, fmt.Errorf("buttons: reading edges: %w", err)
	}
	for _, event := range b.events[:n/size] {
		i := slices.IndexFunc(b.lines, func(l line) bool { return l.pin == hal.Pin(event.Offset) })
		if i < 0 {
			continue
		}
		line := &b.lines[i]
		// Seqno skips under plain bounce; only LineSeqno counts what was queued.
		if event.LineSeqno != line.seqno+1 {
			b.nextPoll = 0
		}
		line.seqno = event.LineSeqno
		closed := event.ID == uapi.LineEventRisingEdge // the lines are active low
		edges = append(edges, hal.Edge{At: time.Duration(event.Timestamp), Button: line.button, Closed: closed})
	}
	return edges, nil
}

// poll appends every button's level, stamped after the read. An outdated level could undo a press, so
// if the read was slow or an edge came during it, poll appends no level and stays due.
func (b *buttons) poll(edges []hal.Edge) ([]hal.Edge, error) {
	b.levels = uapi.LineValues{Mask: uapi.NewLineBitMask(len(b.lines))}
	before := b.host.Clock.Now()
	if err := b.host.getValues(uintptr(b.fd), &b.levels); err != nil {
		return edges, fmt.Errorf("buttons: reading levels: %w", err)
	}
	after := b.host.Clock.Now()

	b.nextPoll = after + pollInterval
	known := len(edges)
	edges, err := b.drain(edges)
	edgeDuringRead := slices.ContainsFunc(edges[known:], func(e hal.Edge) bool { return e.At >= before && e.At <= after })
	if err != nil || edgeDuringRead || after-before > slowestPoll {
		b.nextPoll = 0
		return edges, err
	}
	for i, line := range b.lines {
		edges = append(edges, hal.Edge{At: after, Button: line.button, Closed: b.levels.Get(i) == 1, Polled: true})
	}
	return edges, nil
}

func (b *buttons) Wait(deadline time.Duration) error {
	b.inUse.RLock()
	defer b.inUse.RUnlock()
	if b.closed.Load() {
		return errButtonsClosed
	}
	timeout := unix.NsecToTimespec(int64(b.timeout(deadline)))
	fds := [...]unix.PollFd{
		{Fd: int32(b.waker), Events: unix.POLLIN}, {Fd: int32(b.fd), Events: unix.POLLIN}, {Fd: int32(b.usbReady), Events: unix.POLLIN},
	}
	if _, err := unix.Ppoll(fds[:], &timeout, nil); err != nil && !errors.Is(err, unix.EINTR) {
		return fmt.Errorf("buttons: waiting for edges: %w", err)
	}
	if fds[0].Revents != 0 {
		_, _ = unix.Read(b.waker, b.wakeUps[:]) // cannot fail: it is readable and has no other reader
	}
	return nil
}

// timeout ends at the deadline or the next poll, whichever comes first. But a poll that is not due yet
// waits for a deadline that follows within pollSlack, so that it does not hold up a card on the wire.
func (b *buttons) timeout(deadline time.Duration) time.Duration {
	now := b.host.Clock.Now()
	poll := min(b.nextPoll, now+pollInterval)
	if poll <= now || deadline > poll+pollSlack {
		deadline = poll
	}
	return max(deadline, now) - now
}

func (b *buttons) Wake() {
	b.inUse.RLock()
	defer b.inUse.RUnlock()
	if !b.closed.Load() {
		b.signal()
	}
}

func (b *buttons) signal() {
	_, _ = unix.Write(b.waker, oneWakeUp[:]) // fails only if a wake-up is pending anyway
}

func (b *buttons) close() error {
	b.closed.Store(true)
	b.signal()
	b.inUse.Lock()
	defer b.inUse.Unlock()
	err := unix.Close(b.waker)
	if b.fd >= 0 {
		err = errors.Join(err, unix.Close(b.fd))
	}
	return err
}
