package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/match"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/saved"
	"halligalli/firmware/internal/timeline"
	"halligalli/hal"
)

const (
	pageTime = 8 * time.Second
	demoTime = 40 * time.Second
)

// attract shows silent games of computer players between the title, the standings and the records.
type attract struct {
	usual
	// page is shown while there is no demonstration, and until is when either ends.
	page  display.Scene
	until time.Duration
}

// attract ends whatever was going on, and forgets who did it.
func (t *Table) attract() {
	t.abandon()
	t.party = party.Party{}
	if t.settings.Kiosk {
		t.options = t.settings.Options
		t.clearStandings()
	}
	t.enter(&attract{page: display.Title, until: t.now + pageTime})
}

func (t *Table) clearStandings() {
	if len(t.state.Standings) > 0 {
		t.state.Standings, t.unsaved = nil, true
	}
}

func (*attract) name() string { return "attract" }

func (a *attract) press(t *Table, button hal.Button) {
	if button.IsBell() || button == hal.Menu {
		t.openLobby(button)
	}
}

func (*attract) patience(*Table) time.Duration { return never }

func (a *attract) due(t *Table) timeline.Moment {
	if t.demo != nil && t.demo.Due(false).At < a.until {
		return t.demo.Due(false)
	}
	return timeline.Timer(a.until)
}

func (a *attract) wake(t *Table) {
	if t.now < a.until {
		t.paint(t.demo, t.demo.Wake(t.now, false))
		return
	}
	t.out.Repair = true
	if t.demo != nil {
		t.demo, a.page, a.until = nil, a.nextPage(&t.state), t.now+pageTime
		return
	}
	var lineup party.Lineup
	for i := range 3 + t.rng.IntN(2) {
		lineup[i] = party.Player(ai.Easy)
	}
	game, _ := match.Deal(engine.Classic(len(lineup.Seats())), lineup, nil, t.rng.Uint64(), 0)
	t.demo, a.until = t.newMatch(game), t.now+demoTime
}

// nextPage passes over the pages that would be empty.
func (a *attract) nextPage(state *saved.State) display.Scene {
	switch {
	case a.page == display.Title && len(state.Standings) > 0:
		return display.Standings
	case a.page != display.Records && len(state.Records.Quickest) > 0:
		return display.Records
	}
	return display.Title
}

func (a *attract) show(t *Table, frame *Frame) {
	if t.demo != nil {
		t.showMatch(&frame.View, t.demo)
		return
	}
	frame.View.Scene, frame.View.Scores = a.page, t.scoresView()
}
