// Package goodbye is the last picture before the table switches off. It leaves a running game as a power
// cut would, so the game comes back at the next start.
package goodbye

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
)

// readingTime is for reading when the plug may be pulled.
const readingTime = 4 * time.Second

type goodbye struct {
	mode.Env
	isOff bool
}

// New makes the mode.
func New(env mode.Env) mode.Mode { return &goodbye{Env: env} }

func (*goodbye) Info() mode.Info { return mode.Info{Name: "off"} }

func (g *goodbye) Enter() { g.Usage.StorePresses() }

func (*goodbye) Handle(gesture.Event) {}

func (g *goodbye) Due() timeline.Moment {
	if g.isOff {
		return timeline.Never
	}
	return timeline.Timer(g.ModeSince + readingTime)
}

func (g *goodbye) Wake() {
	g.isOff = true
	g.Out.PowerOff = true
}

func (*goodbye) Show(frame *views.Frame) {
	frame.View.Scene = viewdata.Service
	frame.View.Service.Name = viewdata.GoodbyePage
}
