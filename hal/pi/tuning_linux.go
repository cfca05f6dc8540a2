package pi

import (
	"os"
	"runtime"
	"runtime/debug"
	"strconv"

	"golang.org/x/sys/unix"
)

// This file holds the settings that fit the process to a Pi with one slow core and little memory.
// They affect only speed and memory. The winner of a race rests on the kernel's timestamps.

// minProcs is the minimum for GOMAXPROCS. It gives the loop, the painter and the store a thread each, so
// the kernel shares the core between them, and the kernel prefers a thread that has just woken.
// With one thread, a press could wait 10 ms or more behind a goroutine that draws.
const minProcs = 4

// memoryLimit is the runtime's soft limit. It leaves room within 64 MB for the program's code and for SQLite.
// The collector would otherwise let garbage grow as large as the host's pictures and their sprites on a television.
const memoryLimit = 36e6

// Transparent huge pages add several megabytes to a small heap; see "Linux transparent huge pages"
// in Go's guide to the garbage collector. They are refused at start, before the heap grows.
func init() { _ = unix.Prctl(unix.PR_SET_THP_DISABLE, 1, 0, 0, 0) }

func tuneRuntime() {
	debug.SetMemoryLimit(memoryLimit)
	if runtime.GOMAXPROCS(0) < minProcs {
		runtime.GOMAXPROCS(minProcs)
	}
}

// TuneForHostPage lets the garbage of the page's requests wait for the next pause in play, as far as memoryLimit
// allows. A collection takes turns with the painter on a single core, so one that met a card would hold that card up.
func TuneForHostPage() { debug.SetGCPercent(500) }

// shareOneCore keeps background work from interrupting the answer to a press, and returns the board's Prioritize.
// It gives all threads the policy SCHED_BATCH, which new threads inherit. Such a thread gets its usual share
// of the core, but does not interrupt another when it wakes; see sched(7). This takes no privilege.
func shareOneCore() func() {
	if runtime.NumCPU() > 1 {
		return nil
	}
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		if id, err := strconv.Atoi(thread.Name()); err == nil {
			setPolicy(id, unix.SCHED_BATCH)
		}
	}
	return prioritize
}

// prioritize gives the calling goroutine a thread of its own, with the normal policy.
func prioritize() {
	runtime.LockOSThread()
	setPolicy(unix.Gettid(), unix.SCHED_NORMAL)
}

// makePunctual lets a process interrupt all ordinary ones, with the lowest real-time priority. The service's
// unit allows that. Without the privilege, the process at least does not keep SCHED_BATCH.
func makePunctual(process int) {
	setPolicy(process, unix.SCHED_NORMAL)
	_ = unix.SchedSetAttr(process, &unix.SchedAttr{Policy: unix.SCHED_FIFO, Priority: 1}, 0)
}

// setPolicy keeps the thread's niceness. It ignores a failure, because only speed depends on it.
func setPolicy(thread int, policy uint32) {
	if settings, err := unix.SchedGetAttr(thread, 0); err == nil {
		_ = unix.SchedSetAttr(thread, &unix.SchedAttr{Policy: policy, Nice: settings.Nice}, 0)
	}
}
