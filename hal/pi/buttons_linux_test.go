package pi

import (
	"encoding/binary"
	"io/fs"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/warthog618/go-gpiocdev/uapi"
	"golang.org/x/sys/unix"

	"halligalli/hal"
)

const closes, opens = 1, 2

// edge queues one of the kernel's 48-byte records.
func (f *fakePi) edge(at time.Duration, pin, id, lineSeqno uint32) {
	record := &f.record
	binary.LittleEndian.PutUint64(record[:], uint64(at))
	for i, field := range []uint32{id, pin, 7 * lineSeqno, lineSeqno} {
		binary.LittleEndian.PutUint32(record[8+4*i:], field)
	}
	if _, err := unix.Write(f.queue, record[:]); err != nil {
		f.t.Fatal(err)
	}
}

func read(t *testing.T, b hal.Buttons) []hal.Edge {
	edges, _, err := b.Read(nil)
	require.NoError(t, err)
	return edges
}

// listening is past its first poll.
func listening(t *testing.T) (*fakePi, hal.Buttons) {
	pi := newPi4(t)
	buttons := pi.mustOpen(screenless(t)).Buttons
	read(t, buttons)
	return pi, buttons
}

func TestAllButtonsShareOneLongQueueWithoutTheKernelsDebounce(t *testing.T) {
	pi, _ := listening(t)
	assert.EqualValues(t, 13, pi.buttons.Lines)
	assert.EqualValues(t, 1024, pi.buttons.EventBufferSize)
	assert.Equal(t, uapi.LineConfig{
		Flags: uapi.LineFlagInput | uapi.LineFlagActiveLow | uapi.LineFlagBiasPullUp | uapi.LineFlagEdgeBoth,
	}, pi.buttons.Config)
}

func TestLevelsAreReadAtFirstAndOnceASecond(t *testing.T) {
	pi := newPi4(t)
	pi.closed[16] = true
	buttons := pi.mustOpen(screenless(t)).Buttons
	for range 2 {
		edges := read(t, buttons)
		require.Len(t, edges, 13)
		for _, e := range edges {
			assert.Equal(t, hal.Edge{At: pi.Now(), Button: e.Button, Closed: e.Button == hal.Bell(2), Polled: true}, e)
		}
		pi.Sleep(999 * time.Millisecond)
		assert.Empty(t, read(t, buttons))
		pi.Sleep(time.Millisecond)
	}
}

func TestEdgesKeepTheirStampsEvenRepeatedOrOutOfOrder(t *testing.T) {
	pi, buttons := listening(t)
	pi.edge(500, 16, closes, 1)
	pi.edge(200, 5, opens, 1)
	pi.edge(600, 16, closes, 2)
	pi.edge(700, 3, closes, 1)
	assert.Equal(t, []hal.Edge{
		{At: 500, Button: hal.Bell(2), Closed: true}, {At: 200, Button: hal.Bell(1)},
		{At: 600, Button: hal.Bell(2), Closed: true}, {At: 700, Button: hal.Menu, Closed: true},
	}, read(t, buttons))
}

func TestAFullQueueIsReadWholeAndFollowedByTheLevels(t *testing.T) {
	pi, buttons := listening(t)
	for i := range uint32(1024) {
		pi.edge(time.Duration(i), 5, closes+i%2, 300+i)
	}
	pi.closed[4] = true // its edge was among those dropped
	edges := read(t, buttons)
	require.Len(t, edges, 1024+13)
	assert.Contains(t, edges, hal.Edge{At: pi.Now(), Button: hal.Flip(1), Closed: true, Polled: true})
}

func TestLevelsThatMayBeStaleAreDropped(t *testing.T) {
	pi, buttons := listening(t)
	pi.Sleep(time.Second)
	pi.onLevels = func() { pi.Sleep(2 * time.Millisecond) }
	assert.Empty(t, read(t, buttons), "a slow read")

	pressed := pi.Now() + time.Microsecond
	pi.onLevels = func() {
		pi.edge(pressed, 5, closes, 1)
		pi.Sleep(2 * time.Microsecond)
		pi.closed[5], pi.onLevels = true, func() {}
	}
	edges := read(t, buttons)
	require.Len(t, edges, 1+13, "a press during the read")
	assert.Equal(t, hal.Edge{At: pi.Now(), Button: hal.Bell(1), Closed: true, Polled: true}, edges[1])
}

func TestReadingAndWaitingAllocateNothing(t *testing.T) {
	pi, buttons := listening(t)
	edges, seqno := make([]hal.Edge, 0, 64), uint32(0)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		seqno++
		pi.Sleep(time.Second)
		pi.edge(1, 5, closes, seqno)
		buttons.Wake()
		_ = buttons.Wait(hal.Never)
		edges, _, _ = buttons.Read(edges[:0])
	}))
	assert.Len(t, edges, 1+13)
}

func gpioOf(b hal.Buttons) *buttons { return b.(keyboardGuard).Buttons.(*buttons) }

func TestWaitSleepsPastTheNextPollOnlyForANearDeadline(t *testing.T) {
	pi, b := listening(t)
	pi.Sleep(700 * time.Millisecond)
	assert.Equal(t, 300*time.Millisecond, gpioOf(b).timeout(hal.Never))
	assert.Equal(t, time.Millisecond, gpioOf(b).timeout(pi.Now()+time.Millisecond))
	assert.Zero(t, gpioOf(b).timeout(0))
	assert.Equal(t, 500*time.Millisecond, gpioOf(b).timeout(pi.Now()+500*time.Millisecond))
	assert.Equal(t, 300*time.Millisecond, gpioOf(b).timeout(pi.Now()+600*time.Millisecond))
	pi.Sleep(300 * time.Millisecond)
	assert.Zero(t, gpioOf(b).timeout(pi.Now()+time.Millisecond), "the poll is due")
}

func TestOnASingleCoreTheButtonsNeedNotWaitForGosScheduler(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	listening(t)
	assert.Equal(t, minProcs, runtime.GOMAXPROCS(0))
}

func TestAWakeIsKeptForOneWait(t *testing.T) {
	_, b := listening(t)
	pending := func() int {
		n, err := unix.Poll([]unix.PollFd{{Fd: int32(gpioOf(b).waker), Events: unix.POLLIN}}, 0)
		require.NoError(t, err)
		return n
	}
	b.Wake()
	b.Wake()
	assert.Equal(t, 1, pending())
	require.NoError(t, b.Wait(hal.Never))
	assert.Zero(t, pending())
}

func TestButtonsSaySoOnceTheBoardIsClosed(t *testing.T) {
	board := newPi4(t).mustOpen(screenless(t))
	require.NoError(t, board.Close())
	board.Buttons.Wake()
	_, _, err := board.Buttons.Read(nil)
	require.ErrorIs(t, err, fs.ErrClosed)
	require.ErrorIs(t, board.Buttons.Wait(hal.Never), fs.ErrClosed)
}
