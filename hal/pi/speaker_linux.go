package pi

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"halligalli/hal"
)

const (
	aplay = "aplay"

	chunkTime    = 10 * time.Millisecond
	chunkSamples = hal.SampleRate / int(time.Second/chunkTime)
	// aplay starts only on a full buffer, so writes run that far ahead and a cue ends with that much silence.
	bufferTime    = 4 * chunkTime
	silenceChunks = int(bufferTime/chunkTime) + 1

	// probation is how long an aplay must last, after one has died, before it is trusted with a cue.
	probation = 500 * time.Millisecond
	// stallPatience is how long aplay may leave its input unread.
	stallPatience = 2 * time.Second
)

// speaker keeps one aplay, and feeds it no faster than it plays, so that a new cue is not stuck
// behind an old one in the pipe.
type speaker struct {
	program, device string
	work            chan struct{}
	stop, stopped   chan struct{}

	mu      sync.Mutex
	samples []int16 // of the cue, still to write
	silence int     // chunks to follow them
	broken  error
}

func startSpeaker(program, device string) *speaker {
	s := &speaker{
		program: program, device: device, broken: findAplay(program),
		work: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
	}
	go s.run()
	return s
}

func findAplay(program string) error {
	if _, err := exec.LookPath(program); err != nil {
		return fault("speaker", "aplay is not installed", "run `sudo apt install alsa-utils`").graded(Warning).causedBy(err)
	}
	return nil
}

func (s *speaker) Play(samples []int16) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.broken == nil {
		s.samples, s.silence = samples, silenceChunks
	}
	select {
	case s.work <- struct{}{}:
	default:
	}
	return s.broken
}

func (s *speaker) close() error {
	close(s.stop)
	<-s.stopped
	return nil
}

// run starts aplay at once, and again for each Play that finds it dead.
func (s *speaker) run() {
	defer close(s.stopped)
	for {
		err := findAplay(s.program)
		if err == nil {
			err = s.runAplay()
		}
		s.mu.Lock()
		s.broken, s.samples = err, nil
		s.mu.Unlock()
		select {
		case <-s.stop:
			return
		case <-s.work:
		}
	}
}

// runAplay returns when aplay has ended, and says why.
func (s *speaker) runAplay() error {
	input, pipe, err := os.Pipe()
	if err != nil {
		return fmt.Errorf("speaker: %w", err)
	}
	defer pipe.Close()
	// The smallest pipe keeps the backlog short while aplay is slow to start. Any size works.
	_, _ = unix.FcntlInt(input.Fd(), unix.F_SETPIPE_SZ, 1)

	micros := func(d time.Duration) string { return strconv.FormatInt(d.Microseconds(), 10) }
	cmd := exec.Command(s.program, "-q", "-D", s.device, "-t", "raw", "-f", "S16_LE", "-c", "1",
		"-r", strconv.Itoa(hal.SampleRate), "-B", micros(bufferTime), "-F", micros(chunkTime))
	var complaint lastWords
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = input, &complaint, chunkTime
	err = cmd.Start()
	_ = input.Close()
	if err != nil {
		return fmt.Errorf("speaker: %w", err)
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = cmd.Wait() // the state and its last words tell more
	}()

	err = s.feed(pipe, exited)
	_ = cmd.Process.Kill()
	<-exited
	text := fmt.Sprintf("aplay ended (%v) on %s: %q", cmd.ProcessState, s.device, bytes.TrimSpace(complaint))
	if errors.Is(err, os.ErrDeadlineExceeded) {
		text = "aplay stopped playing on " + s.device
	}
	return fault("speaker", text, "check that it is plugged in, and that `aplay -L` lists sound.speaker").graded(Warning)
}

// sink is aplay's input.
type sink interface {
	io.Writer
	SetWriteDeadline(time.Time) error
}

// feed writes cues until aplay exits, a write fails or the speaker is closed.
func (s *speaker) feed(pipe sink, exited <-chan struct{}) error {
	s.mu.Lock()
	s.silence = silenceChunks // a device that refuses our format then shows before the first cue
	s.mu.Unlock()
	trusted := time.After(probation)
	playedOut := time.Now() // when all that is written will have been heard
	var chunk [2 * chunkSamples]byte
	for {
		var due <-chan time.Time
		if wait := time.Until(playedOut) - bufferTime; wait > 0 {
			due = time.After(wait)
		} else if s.nextChunk(chunk[:]) {
			now := time.Now()
			_ = pipe.SetWriteDeadline(now.Add(stallPatience)) // every pipe has deadlines
			if _, err := pipe.Write(chunk[:]); err != nil {
				return err
			}
			if playedOut.Before(now) {
				playedOut = now
			}
			playedOut = playedOut.Add(chunkTime)
			due = time.After(0)
		}
		select {
		case <-due:
		case <-s.work:
		case <-trusted:
			s.mu.Lock()
			s.broken = nil
			s.mu.Unlock()
		case <-exited:
			return nil
		case <-s.stop:
			return nil
		}
	}
}

// nextChunk fills chunk from the cue or the silence after it, and reports whether any was left.
func (s *speaker) nextChunk(chunk []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	n := min(len(s.samples), chunkSamples)
	if n == 0 {
		if s.silence == 0 {
			return false
		}
		s.silence--
	}
	clear(chunk)
	for i, sample := range s.samples[:n] {
		binary.LittleEndian.PutUint16(chunk[2*i:], uint16(sample))
	}
	s.samples = s.samples[n:]
	return true
}

// lastWords keeps the end of what is written to it.
type lastWords []byte

func (w *lastWords) Write(p []byte) (int, error) {
	const kept = 200
	*w = append(*w, p...)
	*w = (*w)[max(len(*w)-kept, 0):]
	return len(p), nil
}
