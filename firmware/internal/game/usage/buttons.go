package usage

import (
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/hal"
)

const (
	// recentPresses is about how many presses a button's Bounce is the average of. A button with fewer is not judged.
	recentPresses = 100
	// A switch is wearing out at wornBounce, or from suspectBounce on if that is wornGrowth times its FirstBounce.
	wornBounce    = 8 * time.Millisecond
	suspectBounce = 4 * time.Millisecond
	wornGrowth    = 3
)

// Wearing reports whether the switch should be replaced. The presses of a new switch soon make it false again.
func Wearing(b saved.ButtonUsage) bool {
	bounce := b.Bounce.Duration()
	return b.Presses >= recentPresses && (bounce >= wornBounce || bounce >= suspectBounce && b.Bounce >= wornGrowth*b.FirstBounce)
}

// Buttons counts presses in place, so that a press neither allocates nor causes a save.
type Buttons [hal.ButtonCount]saved.ButtonUsage

// Recall loads a Stored list, and drops its invalid entries.
func Recall(stored []saved.ButtonUsage) (buttons Buttons) {
	for _, b := range stored {
		if button, err := hal.ParseButton(b.Name); err == nil && b.Presses > 0 && min(b.Bounce, b.FirstBounce) >= 0 {
			buttons[button] = b
		}
	}
	return buttons
}

// Count adds a press whose contact took that long to settle.
func (all *Buttons) Count(button hal.Button, bounce time.Duration) {
	b := &all[button]
	b.Name = button.String()
	b.Presses++
	b.Bounce += (event.MicrosOf(bounce) - b.Bounce) / event.Micros(min(b.Presses, recentPresses))
	if b.Presses <= recentPresses {
		b.FirstBounce = b.Bounce
	}
}

// Stored lists the buttons that were ever pressed.
func (all *Buttons) Stored() (stored []saved.ButtonUsage) {
	for _, b := range all {
		if b.Presses > 0 {
			stored = append(stored, b)
		}
	}
	return stored
}
