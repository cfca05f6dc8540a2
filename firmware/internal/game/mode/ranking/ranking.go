// Package ranking shows how a heat has changed the tournament's ranking. Any button goes on.
package ranking

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

// The first page shows for firstPageTime, and each further page for pageTime.
const firstPageTime, pageTime = 8 * time.Second, 5 * time.Second

type ranking struct {
	mode.Env
	// page counts the pages that have been turned. The present page has been showing since turnedAt.
	page     int
	turnedAt time.Duration
}

// New makes the mode.
func New(env mode.Env) mode.Mode { return &ranking{Env: env} }

func (r *ranking) Enter() { r.turnedAt = r.Now }

func (*ranking) Info() mode.Info { return mode.Info{Name: "ranking"} }

func (r *ranking) Handle(e gesture.Event) {
	if e.Kind == gesture.Press {
		r.Cue(sounds.Tick)
		r.Go.Idle()
	}
}

func (r *ranking) Hear(message mode.Message) bool { return r.LeaveIfTournamentChanged(message) }

func (r *ranking) Due() timeline.Moment {
	return timeline.Timer(r.ModeSince + firstPageTime + time.Duration(r.page)*pageTime)
}

func (r *ranking) Wake() {
	r.page++
	r.turnedAt = r.Now
	if r.page >= len(views.RankingAfterHeat(r.Session)) {
		r.Go.Idle()
	}
}

func (r *ranking) Show(frame *views.Frame) {
	pages := views.RankingAfterHeat(r.Session)
	frame.View.Scene = viewdata.Standings
	frame.View.Since = r.turnedAt
	frame.View.Scores = pages[min(r.page, len(pages)-1)]
}
