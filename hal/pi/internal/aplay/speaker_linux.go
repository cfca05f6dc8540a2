// Package aplay plays cues on a speaker or a television, through ALSA's program aplay.
package aplay

import (
	"context"
	"encoding/binary"
	"strings"
	"sync"
	"time"

	"halligalli/hal"
)

const (
	// aplay starts only on a full buffer, so a cue ends with enough silence to fill one.
	tailChunks = 1
	// A television stays mute for up to a second after a stream begins. Its stream therefore never
	// pauses, and a cue waits until this much silence has gone ahead.
	unmuteSamples = hal.SampleRate

	// recoveryTime is how long a restarted aplay must keep running before the speaker counts as working.
	recoveryTime = 500 * time.Millisecond
	// searchInterval is how often the speaker looks for a device that has come, gone or moved.
	searchInterval = 2 * time.Second
)

// A Speaker keeps one aplay running on its device, and feeds it the latest cue.
type Speaker struct {
	program string
	// find gives ALSA's name for the device.
	find    func() (string, error)
	started func(process int)
	work    chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}

	mu sync.Mutex
	// out is the running aplay, or nil.
	out *stream
	// samples are the rest of the cue, and tail is how many chunks of silence follow them.
	samples []int16
	tail    int
	// sent counts the samples that aplay has read or will read.
	sent   int64
	chunk  [chunkBytes]byte
	broken error
}

// Start runs program on the device that find names. It calls started with the id of each new process.
func Start(program string, find func() (string, error), started func(process int)) *Speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{program: program, find: find, started: started, work: make(chan struct{}, 1), stop: stop, stopped: make(chan struct{})}
	_, s.broken = find()
	go s.run(ctx)
	return s
}

// Play replaces what waits in the pipe, so the cue is the next thing that aplay reads.
func (s *Speaker) Play(samples []int16) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.broken == nil {
		s.samples = samples
		s.tail = tailChunks
		if s.out != nil {
			s.sent -= int64(s.out.takeBack(&s.chunk))
			s.fill()
		}
	}
	select {
	case s.work <- struct{}{}:
	default:
	}
	return s.broken
}

// Close stops aplay, and waits until it has ended.
func (s *Speaker) Close() error {
	s.stop()
	<-s.stopped
	return nil
}

// run starts aplay at once, and again for each Play that finds it dead. A television does not wait for
// a Play, so that it has unmuted by the time of the next one.
func (s *Speaker) run(ctx context.Context) {
	defer close(s.stopped)
	for ctx.Err() == nil {
		device, err := s.find()
		if err == nil {
			err = s.stream(ctx, device)
		}
		var search <-chan time.Time
		if device == "" || isTelevision(device) {
			search = time.After(searchInterval)
		}
		s.mu.Lock()
		s.broken = err
		s.samples = nil
		s.out = nil
		s.mu.Unlock()
		select {
		case <-ctx.Done():
		case <-s.work:
		case <-search:
		}
	}
}

// stream plays on a device for as long as it can, and says why it ended.
func (s *Speaker) stream(ctx context.Context, device string) error {
	out, err := startStream(s.program, device, s.started)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, out.kill)()
	return out.end(s.feed(out))
}

// feed writes chunks until aplay ends, a write fails or the device is no longer the one to play on.
func (s *Speaker) feed(out *stream) error {
	s.mu.Lock()
	s.out = out
	s.sent = 0
	s.tail = tailChunks // so a device that refuses the format fails before the first cue
	s.mu.Unlock()
	recovered := time.After(recoveryTime)
	search := time.Tick(searchInterval)
	for {
		if err := out.waitForRoom(); err != nil {
			return err
		}
		next := s.work
		s.mu.Lock()
		if more := s.fill(); more {
			next = alwaysReady
		}
		s.mu.Unlock()
		select {
		case <-next:
		case <-recovered:
			s.mu.Lock()
			s.broken = nil
			s.mu.Unlock()
		case <-search:
			if device, _ := s.find(); device != out.device {
				return errUnplugged
			}
		case <-out.exited:
			return nil
		}
	}
}

// alwaysReady is a closed channel, so a receive from it never blocks.
var alwaysReady = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

// fill writes the cue, and silence around it, for as long as the pipe has room. It reports whether more is to come.
func (s *Speaker) fill() (more bool) {
	endless := isTelevision(s.out.device)
	for endless || len(s.samples) > 0 || s.tail > 0 {
		part := s.samples[:min(len(s.samples), chunkSamples)]
		if endless && s.sent < unmuteSamples {
			part = nil
		}
		clear(s.chunk[:])
		for i, sample := range part {
			binary.LittleEndian.PutUint16(s.chunk[2*i:], uint16(sample))
		}
		if !s.out.offer(&s.chunk) {
			return true
		}
		if len(s.samples) == 0 {
			s.tail = max(0, s.tail-1)
		}
		s.samples = s.samples[len(part):]
		s.sent += chunkSamples
	}
	return false
}

func isTelevision(device string) bool { return strings.Contains(strings.ToLower(device), "hdmi") }
