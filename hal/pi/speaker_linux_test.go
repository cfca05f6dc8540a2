package pi

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/internal/finding"
)

func TestAMissingAplayIsAnErrorFromPlay(t *testing.T) {
	s := newPi(t).host.startSpeaker(filepath.Join(t.TempDir(), "aplay"), "plughw:1,0")
	defer func() { require.NoError(t, s.Close()) }()
	require.ErrorContains(t, s.Play([]int16{1}), "alsa-utils")
}

func TestHDMIIsThePortWithATelevision(t *testing.T) {
	pi := newPi4(t)
	found := func() string {
		device, err := pi.host.findHDMI()
		return finding.Of("speaker", device, err).Text
	}
	pi.Put("/sys/class/sound/card0/id", "Headphones\n")
	assert.Equal(t, "there is no sound card for HDMI", found())
	pi.Put("/sys/class/sound/card1/id", "vc4hdmi\n")
	assert.Equal(t, "sysdefault:CARD=vc4hdmi", found())

	pi.Put("/sys/class/sound/card1/id", "vc4hdmi0\n")
	pi.Put("/sys/class/sound/card2/id", "vc4hdmi1\n")
	for _, c := range [][3]string{
		{"connected", "connected", "sysdefault:CARD=vc4hdmi0"},
		{"disconnected", "connected", "sysdefault:CARD=vc4hdmi1"},
		{"disconnected", "disconnected", "no television answers on HDMI"},
	} {
		pi.Put("/sys/class/drm/card1-HDMI-A-1/status", c[0]+"\n")
		pi.Put("/sys/class/drm/card1-HDMI-A-2/status", c[1]+"\n")
		assert.Equal(t, c[2], found())
	}
}

func TestTheSoundFollowsATelevisionWithoutWaitingForACue(t *testing.T) {
	t.Parallel()
	pi := newPi4(t)
	pi.Put("/aplay", "#!/bin/sh\necho $3 >\"$0.device\"; while head -c 960 >/dev/null; do sleep 0.01; done")
	program := pi.Path("aplay")
	require.NoError(t, os.Chmod(program, 0o755))
	s := pi.host.startSpeaker(program, "hdmi")
	defer func() { require.NoError(t, s.Close()) }()
	for _, card := range []string{"vc4hdmi0", "vc4hdmi1"} {
		pi.Put("/sys/class/sound/card0/id", card)
		require.Eventually(t, func() bool { return pi.Read("/aplay.device") == "sysdefault:CARD="+card }, time.Minute, 5*time.Millisecond)
	}
}
