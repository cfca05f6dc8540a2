package pi

import (
	"os"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// leastProcs leaves it to the kernel, which favours a thread that has slept, to share a single core.
// Go's own scheduler would have the buttons' reader wait up to 20 ms behind a goroutine that draws.
const leastProcs = 4

// monitorTurn is the slice that the runtime's monitor asks for. Of two threads that wake together,
// Linux 6.12 runs the one with the shorter slice first. Earlier kernels ignore it.
const monitorTurn = 10 * time.Millisecond

// Huge pages only add megabytes to so small a heap. By the time that a board is opened, it would have three.
func init() { _ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0) }

// tuneRuntime fits the Go runtime to a Pi with one slow core.
func (h *host) tuneRuntime() {
	if runtime.GOMAXPROCS(0) < leastProcs {
		runtime.GOMAXPROCS(leastProcs)
	}
	// After each idle spell the runtime's monitor wakes every 20 µs for some milliseconds, which on a
	// Zero takes a third of the core just when a press is answered. As a batch thread it waits its turn.
	if monitor, found := h.monitorThread(); found {
		_ = unix.SchedSetAttr(monitor, &unix.SchedAttr{Policy: unix.SCHED_BATCH, Runtime: uint64(monitorTurn)}, 0) // only speed depends on it
	}
}

// monitorThread finds the first thread that the runtime made. The kernel lists threads by age.
func (h *host) monitorThread() (id int, found bool) {
	tasks, err := h.open("/proc/self/task", os.O_RDONLY)
	if err != nil {
		return 0, false
	}
	defer tasks.Close()
	oldest, _ := tasks.Readdirnames(2)
	if len(oldest) < 2 {
		return 0, false
	}
	id, err = strconv.Atoi(oldest[1])
	return id, err == nil
}
