package aplay

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"halligalli/hal"
)

func fakeAplay(t *testing.T, script string) (program string, s *Speaker) {
	program = filepath.Join(t.TempDir(), "aplay")
	require.NoError(t, os.WriteFile(program, []byte("#!/bin/sh\n"+script), 0o755))
	s = Start(program, func() (string, error) { return "plughw:1,0", nil }, func(int) {})
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	return program, s
}

func eventually(t *testing.T, done func() bool) {
	t.Helper()
	require.Eventually(t, done, time.Minute, 5*time.Millisecond)
}

func TestACueReachesAplayAsRawSamples(t *testing.T) {
	program, s := fakeAplay(t, `echo "$@" >"$0.args"; exec cat >"$0.pcm"`)
	require.NoError(t, s.Play([]int16{0x0102, -2}))
	eventually(t, func() bool {
		pcm, _ := os.ReadFile(program + ".pcm")
		return bytes.Contains(pcm, []byte{2, 1, 0xFE, 0xFF})
	})
	args, err := os.ReadFile(program + ".args")
	require.NoError(t, err)
	assert.Equal(t, "-q -D plughw:1,0 -t raw -f S16_LE -c 1 -r 48000 -B 16000 -F 4000\n", string(args))
}

func TestADyingAplayIsReportedAndTriedAgain(t *testing.T) {
	program, s := fakeAplay(t, `[ -e "$0.plugged" ] && exec cat >/dev/null; echo "No such device" >&2; exit 1`)
	eventually(t, func() bool { return s.Play([]int16{1}) != nil })
	require.ErrorContains(t, s.Play([]int16{1}), "No such device")
	require.NoError(t, os.WriteFile(program+".plugged", nil, 0o644))
	eventually(t, func() bool { return s.Play([]int16{1}) == nil })
}

func TestAnAplayThatStopsReadingIsReported(t *testing.T) {
	t.Parallel()
	_, s := fakeAplay(t, "exec sleep 600")
	cue := make([]int16, hal.SampleRate)
	require.NoError(t, s.Play(cue))
	eventually(t, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.broken != nil
	})
	require.ErrorContains(t, s.Play(cue), "stopped playing")
}

// listen gives a speaker a stream that the test reads in aplay's place. Each call of hear returns
// the first sample of the next chunks, or -1 if there is no chunk.
func listen(t *testing.T, device string) (s *Speaker, hear func(chunks int) []int) {
	var ends [2]int
	require.NoError(t, unix.Pipe2(ends[:], unix.O_NONBLOCK))
	out := &stream{device: device, input: os.NewFile(uintptr(ends[0]), ""), pipe: os.NewFile(uintptr(ends[1]), "")}
	t.Cleanup(func() { require.NoError(t, errors.Join(out.input.Close(), out.pipe.Close())) })
	s = &Speaker{out: out}
	return s, func(chunks int) (firsts []int) {
		for chunk := make([]byte, chunkBytes); len(firsts) < chunks; s.fill() {
			first := -1
			if _, err := unix.Read(ends[0], chunk); err == nil {
				first = int(chunk[0])
			}
			firsts = append(firsts, first)
		}
		return firsts
	}
}

func TestANewCueOvertakesAllThatWaitsAndSilenceEnds(t *testing.T) {
	s, hear := listen(t, "plughw:1,0")
	require.NoError(t, s.Play(slices.Repeat([]int16{1}, hal.SampleRate)))
	assert.Equal(t, []int{1, 1}, hear(2))
	require.NoError(t, s.Play(slices.Repeat([]int16{2}, chunkSamples+1)))
	assert.Equal(t, []int{2, 2, 0, -1}, hear(4))
}

func TestATelevisionGetsASecondOfSilenceFirstAndSilenceWithoutEnd(t *testing.T) {
	s, hear := listen(t, "sysdefault:CARD=vc4hdmi")
	require.NoError(t, s.Play([]int16{1}))
	assert.Equal(t, make([]int, 20), hear(20))
	require.NoError(t, s.Play([]int16{2}))
	assert.Equal(t, []int{0, 0, 0, 0, 2, 0, 0, 0}, hear(8))
}
