//go:build rig

package rig_test

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/hal/pi/rig"
	"halligalli/sounds"
)

var fullHD = image.Pt(1920, 1080)

// hdmiSound makes a Pi 4's second HDMI port the guest's second sound card. testdata/television.sh has the guest's side.
const hdmiSound = "snd-aloop:enable=1,1:id=Device,vc4hdmi1"

// televisionOf is a set of that size, as the renderer knows it.
func televisionOf(size image.Point) display.Device {
	return display.Device{Size: size, FrameInterval: time.Second / 60, Overscan: true}
}

// edidOf720p returns the path of the description of a set that has no other mode than 720p at 60 Hz.
func edidOf720p(t *testing.T) string {
	const version, firstTiming = 18, 54
	edid := make([]byte, 128)
	copy(edid, "\x00\xFF\xFF\xFF\xFF\xFF\xFF\x00")
	copy(edid[version:], []byte{1, 4, 0x80})
	copy(edid[firstTiming:], []byte{0x01, 0x1D, 0x00, 0x72, 0x51, 0xD0, 0x1E, 0x20, 0x6E, 0x28, 0x55, 0, 0, 0, 0, 0, 0, 0x1E})
	for _, b := range edid[:127] {
		edid[127] -= b
	}
	path := filepath.Join(t.TempDir(), "720p.edid")
	require.NoError(t, os.WriteFile(path, edid, 0o644))
	return path
}

func (s session) photo(t testing.TB, name string) *image.RGBA {
	decoded, err := png.Decode(strings.NewReader(s.File(t, name+".png")))
	require.NoError(t, err)
	photo := image.NewRGBA(decoded.Bounds())
	draw.Draw(photo, photo.Rect, decoded, image.Point{}, draw.Src)
	return photo
}

// blackness is the share of a photo that is as black as the console, or as a part never drawn.
func blackness(photo *image.RGBA) (share float64) {
	for pixel := range slices.Chunk(photo.Pix, 4) {
		if (color.RGBA{pixel[0], pixel[1], pixel[2], 0}) == (color.RGBA{}) {
			share += 4 / float64(len(photo.Pix))
		}
	}
	return share
}

// A recording is what the television's sound card played, from a time on.
type recording struct {
	began   time.Duration
	samples []int16
}

// streamStart is when the sound card last began to play or record, from a copy of its status.
func (s session) streamStart(t testing.TB, status string) time.Duration {
	_, rest, _ := strings.Cut(s.File(t, status), "trigger_time:")
	require.NotEmpty(t, rest, "the stream was not running")
	seconds, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	require.NoError(t, err)
	return time.Duration(seconds * float64(time.Second))
}

func (s session) recording(t testing.TB) recording {
	raw := []byte(s.File(t, "sound"))
	samples := make([]int16, len(raw)/2)
	_, err := binary.Decode(raw, binary.LittleEndian, samples)
	require.NoError(t, err)
	return recording{s.streamStart(t, "recorder"), samples}
}

// find is when those samples next begin, or hal.Never. The guest may round each differently.
func (r recording) find(from time.Duration, want []int16) time.Duration {
	near := func(a, b int16) bool { return max(a, b)-1 <= min(a, b) }
	for i := max(0, int((from-r.began)*hal.SampleRate/time.Second)); i+len(want) <= len(r.samples); i++ {
		if slices.EqualFunc(r.samples[i:i+len(want)], want, near) {
			return r.began + time.Duration(i)*time.Second/hal.SampleRate
		}
	}
	return hal.Never
}

func TestTheTelevisionInTheUnitsSandbox(t *testing.T) {
	t.Parallel()
	p := newPlan(t, fives(3))
	files := map[string]string{
		"halligalli":          product(t, "arm"),
		"gadget":              rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/gadget"),
		"720p.edid":           edidOf720p(t),
		"halligalli.service":  "../../../systemd/halligalli.service",
		"70-halligalli.rules": "../../../systemd/70-halligalli.rules",
		"postinst":            "../../../systemd/postinst",
	}
	table := strings.Replace(p.commandLine("/var/lib/halligalli/events"), "./", "/usr/bin/", 1)
	result := rig.Run(t, "table=\""+table+"\"\n"+testdata(t, "prelude.sh")+testdata(t, "television.sh")+testdata(t, "television_faults.sh"), files,
		"--modules", "drm_kms_helper:fbdev_emulation=0 virtio-gpu evdev uinput "+hdmiSound, "--alsa", "--systemd", "--icount", "0",
		"--device", "virtio-gpu-pci,xres=1280,yres=720,addr=9", "--device", "virtio-gpu-pci,addr=8")
	require.Zero(t, result.Status)
	s := session{result, rig.Log(t, result.File(t, "board.log"))}

	t.Run("one process lasts through it all", func(t *testing.T) {
		assert.Equal(t, "0\n", s.File(t, "restarts"))
		assert.NotContains(t, s.File(t, "journal"), "console may draw")
		assert.Regexp(t, `(?m)^dri$`, s.File(t, "devices"))
		assert.NotRegexp(t, `(?m)^fb`, s.File(t, "devices"))
	})
	events := s.events(t)
	flips := slices.DeleteFunc(slices.Clone(events), func(e rig.Event) bool { return e.Event != "flip" })
	require.Len(t, flips, 2)
	t.Run("the game pauses whenever nobody can see it, and typing at a login rings no bell", func(t *testing.T) {
		lines, _ := outline(t, s.File(t, "events"))
		assert.Equal(t, "play, paused, play, right 2, paused, play, paused", strings.Join(lines, ", "))
		assert.Greater(t, flips[0].At(), s.next(t, 0, "mark on").At)
	})
	for name, want := range map[string]struct {
		size image.Point
		flip rig.Event
	}{"small": {image.Pt(1280, 720), flips[0]}, "large": {fullHD, flips[1]}} {
		t.Run("the whole picture shows: "+name, func(t *testing.T) {
			photo := s.photo(t, name)
			require.Equal(t, want.size, photo.Rect.Size())
			assert.Zero(t, blackness(photo))
			card := cardFace(t, televisionOf(want.size), 6, want.flip)
			assert.True(t, shows(photo, card, card.Rect.Inset(card.Rect.Dx()/8)))
		})
	}
	t.Run("a keyboard reaches a login and comes back, and a switch that nobody typed is undone", func(t *testing.T) {
		assert.Equal(t, "tty3\ntty13\ntty13\n", s.File(t, "terminals"))
		assert.Regexp(t, `(^|login: )x `, s.File(t, "typed"))
		assert.Zero(t, blackness(s.photo(t, "back")))
	})
	t.Run("the console shows at a login, and when the table stops", func(t *testing.T) {
		assert.InDelta(t, 0.995, blackness(s.photo(t, "login")), 0.00499)
		assert.InDelta(t, 0.995, blackness(s.photo(t, "stopped")), 0.00499)
	})
	t.Run("a framebuffer shows the whole picture after it was replaced and drawn over", func(t *testing.T) {
		assert.Zero(t, blackness(s.photo(t, "framebuffer")))
	})
	t.Run("the first cue is whole, after the set has had a second to unmute", func(t *testing.T) {
		began := s.streamStart(t, "player")
		heard := s.recording(t).find(began, sounds.Startup.Samples(hal.SampleRate))
		require.NotEqual(t, hal.Never, heard)
		assert.Greater(t, heard-began, time.Second-20*ms)
	})
	t.Run("the bell is whole, on the stream that began then", func(t *testing.T) {
		assert.Less(t, s.streamStart(t, "player"), s.next(t, 0, "mark on").At)
		assert.Regexp(t, `: +1\n`, s.File(t, "policy"), "aplay has SCHED_FIFO")
		assert.NotEqual(t, hal.Never, s.recording(t).find(0, sounds.Bell.Samples(hal.SampleRate)))
	})
}
