package store

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// lowerPriority permanently moves the calling goroutine to a thread with a lower priority, if there is
// only one core. A save follows each flip, and would otherwise share the core with the verdict on a ring.
func lowerPriority() {
	const niceness = 10
	if runtime.NumCPU() > 1 {
		return
	}
	runtime.LockOSThread()
	_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), niceness) // it fails only if ours is lower already
}
