package aplay

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"halligalli/hal"
)

const (
	// aplay reads a period at a time. A cue waits behind that period and the card's buffer, and there is
	// a gap if aplay has to wait for the core for almost as long as the buffer plays.
	periodTime = 4 * time.Millisecond
	bufferTime = 4 * periodTime

	// The pipe holds pipePages of memory, or at least 170 ms of sound, so its writer need not be punctual.
	pipePages = 4
	// A pipe takes a write of this size whole or not at all.
	chunkBytes   = 4096
	chunkSamples = chunkBytes / 2

	// stallTimeout is how long aplay may leave its input unread.
	stallTimeout = 2 * time.Second
)

var errUnplugged = errors.New("unplugged")

// A stream is a running aplay, and the pipe that feeds it.
type stream struct {
	device string
	// input is the end of the pipe that aplay reads too. It is closed when aplay has ended.
	input, pipe *os.File
	process     *exec.Cmd
	stderr      tailBuffer
	exited      chan struct{}
}

func startStream(program, device string, started func(process int)) (*stream, error) {
	input, pipe, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("speaker: %w", err)
	}
	micros := func(d time.Duration) string { return strconv.FormatInt(d.Microseconds(), 10) }
	s := &stream{device: device, input: input, pipe: pipe, exited: make(chan struct{})}
	s.process = exec.Command(program, "-q", "-D", device, "-t", "raw", "-f", "S16_LE", "-c", "1",
		"-r", strconv.Itoa(hal.SampleRate), "-B", micros(bufferTime), "-F", micros(periodTime))
	s.process.Stdin = input
	s.process.Stderr = &s.stderr
	s.process.WaitDelay = bufferTime
	_, err = unix.FcntlInt(input.Fd(), unix.F_SETPIPE_SZ, pipePages*os.Getpagesize())
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("speaker: %w", err), pipe.Close(), input.Close())
	}
	started(s.process.Process.Pid)
	go func() {
		defer close(s.exited)
		defer input.Close()
		_ = s.process.Wait() // end reports the exit status and the standard error
	}()
	return s, nil
}

// withDescriptor calls use, unless the file has been closed.
func withDescriptor(file *os.File, use func(fd int)) {
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { use(int(fd)) })
	}
}

// offer writes a chunk if the pipe has room, and reports whether it did.
func (s *stream) offer(chunk *[chunkBytes]byte) (written bool) {
	withDescriptor(s.pipe, func(fd int) {
		n, _ := unix.Write(fd, chunk[:])
		written = n == chunkBytes
	})
	return written
}

// takeBack empties the pipe, and returns how many samples aplay will now not get. scratch is overwritten.
func (s *stream) takeBack(scratch *[chunkBytes]byte) (samples int) {
	withDescriptor(s.input, func(fd int) {
		into := []unix.Iovec{{Base: &scratch[0], Len: chunkBytes}}
		for {
			// A read could not be kept from blocking without doing the same to aplay's.
			n, err := unix.Vmsplice(fd, into, unix.SPLICE_F_NONBLOCK)
			if err != nil || n == 0 {
				return
			}
			samples += n / 2
		}
	})
	return samples
}

// waitForRoom waits until the pipe can take a chunk, or aplay has ended.
func (s *stream) waitForRoom() error {
	raw, err := s.pipe.SyscallConn()
	if err != nil {
		return err
	}
	_ = s.pipe.SetWriteDeadline(time.Now().Add(stallTimeout)) // every pipe has deadlines
	return raw.Write(func(fd uintptr) bool {
		ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLOUT}}, 0)
		return ready != 0
	})
}

func (s *stream) kill() { _ = s.process.Process.Kill() } // it may have ended already

// end stops aplay, and turns the error from writing to it into a message with a remedy.
func (s *stream) end(cause error) error {
	s.kill()
	<-s.exited
	_ = s.pipe.Close() // nobody reads it
	text := fmt.Sprintf("aplay ended (%v) on %s: %q", s.process.ProcessState, s.device, bytes.TrimSpace(s.stderr))
	switch {
	case errors.Is(cause, os.ErrDeadlineExceeded):
		text = "aplay stopped playing on " + s.device
	case errors.Is(cause, errUnplugged):
		text = s.device + " has been unplugged"
	}
	return fmt.Errorf("speaker: %s; %s", text,
		`check that it is plugged in, and that sound.speaker is "hdmi" for a television or else a name that `+"`aplay -L` lists")
}

// tailBuffer keeps the end of what is written to it.
type tailBuffer []byte

func (w *tailBuffer) Write(p []byte) (int, error) {
	const kept = 200
	*w = append(*w, p...)
	*w = (*w)[max(len(*w)-kept, 0):]
	return len(p), nil
}
