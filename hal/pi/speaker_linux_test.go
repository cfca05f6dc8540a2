package pi

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal"
)

func fakeAplay(t *testing.T, script string) (program string, s *speaker) {
	program = filepath.Join(t.TempDir(), "aplay")
	if script != "" {
		require.NoError(t, os.WriteFile(program, []byte("#!/bin/sh\n"+script), 0o755))
	}
	s = startSpeaker(program, "plughw:1,0")
	t.Cleanup(func() { require.NoError(t, s.close()) })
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
	assert.Equal(t, "-q -D plughw:1,0 -t raw -f S16_LE -c 1 -r 48000 -B 40000 -F 10000\n", string(args))
}

func TestAMissingAplayIsAnErrorFromPlay(t *testing.T) {
	_, s := fakeAplay(t, "")
	require.ErrorContains(t, s.Play([]int16{1}), "alsa-utils")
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
	eventually(t, func() bool { return s.Play(cue) != nil })
	require.ErrorContains(t, s.Play(cue), "stopped playing")
}

type recording struct{ io.Writer }

func (recording) SetWriteDeadline(time.Time) error { return nil }

func TestANewCueCutsTheOldOneShortAndSilenceIsNotStreamed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const bytesPerMs = 2 * hal.SampleRate / 1000
		var pcm bytes.Buffer
		s, fed := &speaker{work: make(chan struct{}, 1), stop: make(chan struct{})}, make(chan error)
		go func() { fed <- s.feed(recording{&pcm}, nil) }()
		time.Sleep(time.Second)
		require.NoError(t, s.Play(slices.Repeat([]int16{0x0101}, hal.SampleRate)))
		time.Sleep(205 * time.Millisecond)
		require.NoError(t, s.Play(slices.Repeat([]int16{0x0202}, hal.SampleRate/10)))
		time.Sleep(time.Minute)
		close(s.stop)
		require.NoError(t, <-fed)

		sound := func(b byte, ms int) []byte { return bytes.Repeat([]byte{b}, ms*bytesPerMs) }
		assert.True(t, bytes.Equal(slices.Concat(sound(0, 50), sound(1, 250), sound(2, 100), sound(0, 50)), pcm.Bytes()))
	})
}
