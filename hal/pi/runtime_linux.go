package pi

import (
	"os"
	"runtime"
	"strconv"

	"golang.org/x/sys/unix"
)

// leastProcs leaves it to the kernel, which favours a thread that has slept, to share a single core.
// Go's own scheduler would have the buttons' reader wait up to 20 ms behind a goroutine that draws.
const leastProcs = 4

// tuneRuntime fits the Go runtime to a Pi with one slow core and little memory.
func (h *host) tuneRuntime() {
	_ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0) // huge pages only add megabytes to so small a heap
	if runtime.GOMAXPROCS(0) < leastProcs {
		runtime.GOMAXPROCS(leastProcs)
	}
	// After each idle spell the runtime's monitor wakes every 20 µs for some milliseconds, which on a
	// Zero takes a third of the core just when a press is answered. As a batch thread it waits its turn.
	if monitor, found := h.monitorThread(); found {
		_ = unix.SchedSetAttr(monitor, &unix.SchedAttr{Policy: unix.SCHED_BATCH}, 0) // only speed depends on it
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
