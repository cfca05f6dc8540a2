package doctor

import (
	"fmt"
	"os"
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/usage"
	"halligalli/firmware/internal/run/systemclock"
	"halligalli/hal/pi"
)

func (d *Doctor) checkOperator() {
	operator := &d.Settings.Operator
	if _, err := d.Logo(); err != nil {
		d.add(pi.Fault, "operator.logo", err.Error(), "")
	}
	letters := display.Undrawable(operator.Title)
	if len(letters) > 0 {
		d.add(pi.Warning, "operator.title", fmt.Sprintf("the screen cannot draw %q", string(letters)), "spell the title without these characters")
	}
}

// checkClock reports only if the config uses the time of day.
func (d *Doctor) checkClock() {
	now := time.Now()
	switch {
	case !d.Settings.Kiosk && d.Settings.Operator.QuietHours == calendar.Hours{}:
	case systemclock.Trusted(os.DirFS(d.root), now):
		d.add(pi.Good, "clock", "it is "+now.Format("2006-01-02 15:04 MST"), "")
	default:
		d.add(pi.Warning, "clock", "the time is unknown, so there are no quiet hours, and usage has no days or hours",
			"connect a network, fit a real-time clock with a battery, or open the host's page after each start")
	}
}

// checkWear warns of switches that bounce more than they used to. checkStore reports a store that cannot be read.
func (d *Doctor) checkWear() {
	state, _ := store.ReadState(d.stateDir)
	for _, life := range usage.Recall(state.Usage.Buttons) {
		if usage.Wearing(life) {
			d.add(pi.Warning, "buttons", fmt.Sprintf("%s is wearing out: after %d presses it bounces for %.1f ms, and at first it was %.1f ms",
				life.Name, life.Presses, float64(life.Bounce)/1000, float64(life.FirstBounce)/1000),
				"replace its switch; this warning goes within about 200 presses of a new one")
		}
	}
}
