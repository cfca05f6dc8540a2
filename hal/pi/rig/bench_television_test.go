//go:build rig

package rig_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/hal/pi/rig"
)

const frameInterval = time.Second / 60

// withTelevision and televisionScript give the guest an HDMI port with 60 frames a second, and its sound.
var withTelevision = []string{"--alsa", "--modules", "drm_kms_helper drm_shmem_helper " + hdmiSound}

const loadScreen = "insmod /rig/bin/vscreen.ko\n"

func televisionScript(b *testing.B) string { return loadScreen + testdata(b, "television.sh") }

var flipRow = row{"Flip to the frame that shows it", "%.1f ms", millis(frameInterval + 8*ms)}

func televisionLag(b *testing.B) time.Duration {
	tv, err := hal.DefaultWiring(hal.HDMI)
	require.NoError(b, err)
	return tv.Display.Lag
}

func televisionPlan(b *testing.B) *plan {
	return latencyPlan(b, *pressCount/10, 50*ms+televisionLag(b))
}

// measureTelevision plays at 1080p with sound on HDMI, then waits for a flip for ten seconds.
func measureTelevision(b *testing.B, c column) { measureTelevisionPlan(b, c, televisionPlan(b), "") }

func measureTelevisionPlan(b *testing.B, c column, p *plan, setUp string) session {
	// The table flips when it has judged the press, which takes buttons.confirm and buttons.margin.
	const judging = 7 * ms
	p.do(0, `usage begin; sleep 10; usage end; stream_status pcm0p >$OUT/player
		(pid=$(cat /proc/$pid/task/*/children | tr -d " "); usage aplay)`)
	s := p.play(b, c.product(b, "arm64"), televisionScript(b)+setUp, withTelevision...)
	events, zero, sound := s.events(b), s.planStart(b), s.recording(b)
	require.Equal(b, p.want, gameEvents(events))
	require.Less(b, s.streamStart(b, "player"), zero, "the sound card ran dry")

	var flips, edges, bells []float64
	for _, e := range events {
		if cue, audible := cues[e.Verdict]; audible {
			edge := s.next(b, zero+p.races[len(bells)].at, "edge").At
			bells = append(bells, millis(sound.find(edge, cue.Samples(hal.SampleRate)[:500])-edge))
		} else if e.Event == "flip" {
			edge := s.next(b, zero+p.flips[len(flips)], "edge").At
			frame := s.frameOf(b, e)
			flips = append(flips, millis(frame-edge-judging))
			edges = append(edges, millis(frame-edge))
		}
	}
	c.addWorst(b, flipRow, flips)
	c.addWorst(b, row{"Flip button's edge to that frame", "%.1f ms", noLimit}, edges)
	c.addSpread(b, row{"Bell's edge to its sound", "%.1f ms", 40}, 30, bells)
	c.add(b, row{"CPU while waiting for a flip", "%.2f%%", 2}, s.load(b, "begin", "end"))
	c.add(b, row{"Peak memory in that game", "%.1f MB", largeMemory}, megabytes(s.next(b, 0, "mark end")))
	c.add(b, row{"Peak memory of aplay", "%.1f MB", noLimit}, megabytes(s.next(b, 0, "mark aplay")))
	return s
}

// frameOf is the start of the frame from which a card counted. The kernel must have flipped to that frame.
func (s session) frameOf(b *testing.B, flip rig.Event) time.Duration {
	const rowsOfAFrame = 1125 // with the blank ones
	safe, view := televisionOf(fullHD).SafeArea(), seated(6)
	view.Upright = true
	rows := safe.Min.Y + display.CardWindow(safe.Size(), view, flip.Seat).Max.Y
	start := flip.At() - televisionLag(b) - frameInterval*time.Duration(rows)/rowsOfAFrame
	frame := s.next(b, start-ms, "frame").At
	require.InDelta(b, frame, start, float64(5*us), "the card did not count from its last row in a frame")
	return frame
}

// measureBareFlips flips pages from a program that does nothing else.
func measureBareFlips(b *testing.B, c column) {
	s := boot(b, baseline(b), loadScreen+"./baseline flip >$OUT/flips &\nsleep 10\n", "", withTelevision...)
	var flips []float64
	frames := slices.DeleteFunc(s.log, func(e rig.Entry) bool { return !e.Is("frame") })
	asked := rig.Log(b, s.File(b, "flips"))
	require.NotEmpty(b, asked)
	for i, frame := range frames[len(frames)-len(asked):] { // setting the mode brings a frame too
		flips = append(flips, millis(frame.At-asked[i].At))
	}
	c.addWorst(b, flipRow, flips)
}

// playFives has six people win fives at 1080p, once the table has had time to prepare its sprites.
func (m machine) playFives(b *testing.B, c column, setUp string) (*plan, session) {
	p := newPlan(b, fives(9))
	p.now = 10 * time.Second
	for i := range max(2, *pressCount/30) {
		p.flip(700 * ms)
		p.race(0, 1+i%6)
		p.now += 500 * ms
	}
	p.do(0, "stream_status pcm0p >$OUT/player")
	s := p.play(b, c.product(b, m.arch), televisionScript(b)+setUp, slices.Concat(withTelevision, []string{"--icount", m.icount})...)
	return p, s
}

// measureFrames times the frames of the verdicts, in which the won cards fly.
func (m machine) measureFrames(b *testing.B, c column) {
	const rest = 250 * ms // between two frames, this long means that nothing moved
	p, s := m.playFives(b, c, "")
	require.Equal(b, p.want, gameEvents(s.events(b)))
	frames := slices.DeleteFunc(slices.Clone(s.log), func(e rig.Entry) bool { return !e.Is("frame") })
	var drawing, gaps []float64
	for _, race := range p.races {
		rang := s.planStart(b) + race.at
		for i, frame := range frames[1:] {
			if previous := frames[i]; previous.At > rang && frame.At < rang+pause && frame.At-previous.At < rest {
				drawing = append(drawing, millis(time.Duration(frame.Int("cpu")-previous.Int("cpu"))))
				gaps = append(gaps, millis(frame.At-previous.At))
			}
		}
	}
	require.NotEmpty(b, drawing)
	c.addWorst(b, row{"Time to draw a frame of a verdict", "%.1f ms", noLimit}, drawing)
	c.addWorst(b, row{"Time from one such frame to the next", "%.1f ms", noLimit}, gaps)
}

// measureBusySound plays on the slow core while four other processes spin on it.
func measureBusySound(b *testing.B, c column) {
	_, s := machine{arch: "arm64", icount: "2"}.playFives(b, c, "(sleep 12; spin & spin & spin & spin &) &\n")
	require.NotEmpty(b, gameEvents(s.events(b)))
	restarts := 0.0
	if s.streamStart(b, "player") > s.planStart(b) {
		restarts = 1
	}
	c.add(b, row{"The sound card ran dry on a busy core (1 is yes)", "%.0f", 0}, restarts)
}

// measureTelevisionDuel lets two computers play at 1080p. A duel has the largest cards, and so the most sprites.
func measureTelevisionDuel(b *testing.B, c column) {
	script := fmt.Sprintf("launch ./halligalli run --seed 1 --seats hard,hard --events $OUT/events\nsleep %d\nusage end\n", *pressCount/2)
	s := boot(b, c.product(b, "arm64"), televisionScript(b)+script+stop, "", withTelevision...)
	require.NotEmpty(b, gameEvents(s.events(b)))
	c.add(b, row{"Peak memory of a duel at 1080p", "%.1f MB", largeMemory}, megabytes(s.next(b, 0, "mark end")))
}
