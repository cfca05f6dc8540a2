//go:build rig

package rig_test

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/hal/pi/rig"
	"halligalli/sounds"
)

// wholeGame plays a shuffled deck to its end, with one wrong ring. Every five is a race 300 µs
// apart. At first anyone may win it, then the highest seat does. With -short each seat has one card, and every second is a five.
func wholeGame(t *testing.T, players int) *plan {
	piles := engine.Classic(2).Deal(seeded(players), players, 0)
	openRaces := 8
	if testing.Short() {
		openRaces = 1
		for i := range piles {
			piles[i] = engine.Pile{{Fruit: engine.Fruit(i % 4), Count: uint8(2 + 3*(i%2))}}
		}
	}
	p := newPlan(t, piles)
	p.slaps = true
	for !p.game.Over() {
		switch {
		case engine.Classic(2).MayRing(p.game.Tops()):
			winner := players
			if anyone := 1 + p.random.IntN(players); len(p.races) < openRaces && p.game.In(anyone) {
				winner = anyone
			}
			p.race(300*us, p.ledBy(winner)...)
		case len(p.races) == 0 && len(p.flips) > 0:
			p.race(300*us, p.ledBy(2)...)
		case p.game.LastChance():
			p.expect(p.game.Expire())
			p.now += 3100 * ms
		default:
			p.flipBy(400*ms, p.game.Turn())
		}
	}
	p.now += 2000 * ms
	return p
}

func TestAWholeGameFromBouncingEdges(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, arch, board string
		players           int
	}{
		{"Pi 4", "arm64", "", 6},
		{"Pi 5 with decoys and a fan", "arm64", "label=pinctrl-rp1 decoys=3 fan=1", 3},
		{"Pi 3 with the ARMv6 build", "arm", "label=pinctrl-bcm2835", 4},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			p := wholeGame(t, c.players)
			s := p.play(t, product(t, c.arch), "", "--board", c.board)
			events := s.events(t)
			require.Equal(t, p.want, gameEvents(events))
			assert.Equal(t, "halligalli: seed 1\n", s.File(t, "stderr"))
			for _, e := range s.log {
				assert.False(t, e.Is("decoy") || e.Is("fan"), "touched the wrong chip: %s", e.Text)
			}
			checkCards(t, s, events, c.players)
			checkBells(t, s, events)

			replayed := s.File(t, "replay")
			assert.Contains(t, replayed, `"event":"end"`)
			assert.Contains(t, s.File(t, "events"), replayed)
		})
	}
}

func seated(players int) viewdata.View {
	view := viewdata.View{Scene: viewdata.Play, Language: "en"}
	for i := range players {
		view.Seats[i] = viewdata.Seat{Player: "human", Draw: 1}
	}
	return view
}

// checkCards looks at the screen one refresh before each card counts, and saves some pictures.
func checkCards(t *testing.T, s session, events []rig.Event, players int) {
	screen := newPlayback(s.windows(t))
	firstFive := slices.IndexFunc(events, func(e rig.Event) bool { return e.Verdict == "right" })
	for i, e := range events {
		if i == firstFive {
			screen.advance(e.At())
			screen.save(t, filepath.Join(s.Dir, "five.png"))
			screen.advance(e.At() + 1000*ms)
			screen.save(t, filepath.Join(s.Dir, "verdict.png"))
		}
		if e.Event == "flip" {
			card := cardFace(t, display.Device{Size: wiring.Display.Size()}, players, e)
			screen.advance(e.At() - wiring.Display.Lag + us)
			require.True(t, shows(screen.RGBA, card, card.Rect.Inset(4)), "%s counted at %v but was not on the screen", e.Card, e.At())
		}
	}
	screen.advance(s.next(t, 0, "mark stop").At)
	screen.save(t, filepath.Join(s.Dir, "result.png"))
}

var cues = map[string]sounds.Cue{"right": sounds.Bell, "wrong": sounds.Wrong}

// checkBells finds each verdict's sound. Its speed is the benchmark's business.
func checkBells(t *testing.T, s session, events []rig.Event) {
	for _, e := range events {
		if cue, audible := cues[e.Verdict]; audible {
			assert.Less(t, s.tone(e.At(), cue.Notes()[0].Hz), e.At()+pause, "no sound for the ring at %v", e.At())
		}
	}
}

func TestMissingHardwareIsNamedWithItsRemedy(t *testing.T) {
	t.Parallel()
	// The board lacks three things. Each config gets past one more of them.
	const script = `
try() { timeout 5 ./halligalli run 2>$OUT/$1 || echo "exit $?" >>$OUT/$1; }
try pin
echo 'seat.1.bell = 22' >/etc/halligalli.toml
try panel
echo 'display.panel = "framebuffer"' >>/etc/halligalli.toml
try buzzer
`
	s := boot(t, product(t, "arm64"), script, "", "--board", "held=7,8,5 spi=0 channels=0")
	for name, cause := range map[string]string{"pin": "GPIO5", "panel": "/dev/spidev0.0", "buzzer": "PWM"} {
		assert.Regexp(t, "(?s)"+cause+".*(halligalli setup|another pin).*exit 1\n$", s.File(t, name))
	}
}

// cardFace is the window of a flip's card, as the table draws it.
func cardFace(t testing.TB, device display.Device, players int, flip rig.Event) *image.RGBA {
	screen, view := device.NewScreen(), seated(players)
	view.Upright = device.Overscan
	view.Game.Turn = flip.Seat
	view.Seats[flip.Seat-1].Up = flip.Up[flip.Seat-1] - 1 // the stack's edge shows under the card
	require.NoError(t, view.Game.Incoming.UnmarshalText([]byte(flip.Card)))
	screen.Show(view, 0)
	return screen.Card()
}
