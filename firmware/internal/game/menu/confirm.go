package menu

import (
	"halligalli/firmware/internal/game/gesture"
	"halligalli/sounds"
)

// confirmDigits are what a player copies from the screen to confirm. That takes exactly four taps, a hold,
// three taps, a hold, five taps and a hold, on one bell. No steady rhythm gives that, and a random hand
// gives it in fewer than one of a thousand tries.
var confirmDigits = [3]int{4, 3, 5}

// confirm takes what a hand did during a confirmation.
func (m *Menu) confirm(e gesture.Event) {
	c := m.confirmation
	switch {
	case e.Kind == gesture.Press && e.Bell() != c.Seat:
		m.cancel()
	case e.Kind == gesture.Tap:
		c.Dial = (c.Dial + 1) % 10
		m.s.Cue(sounds.Tick)
	case e.Kind != gesture.Hold:
	case c.Dial != c.Digits[c.Entered]:
		m.cancel()
	default:
		m.chosenAt = m.s.Now
		m.s.Cue(sounds.Join)
		m.enterDigit()
	}
}

func (m *Menu) enterDigit() {
	c := m.confirmation
	c.Entered++
	c.Dial = 0
	if c.Entered == len(c.Digits) {
		m.confirmation = nil
		m.config.Items[m.cursor].Choose(c.Seat)
	}
}

// cancel goes back to the first line, so that the next hold does not ask again.
func (m *Menu) cancel() {
	m.GoToTop()
	m.s.Gestures.IgnoreAll()
	m.s.Cue(sounds.Leave)
}
