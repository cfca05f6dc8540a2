package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/hal"
)

const (
	pageTime = 8 * time.Second
	demoTime = 40 * time.Second
)

// attract shows silent games of computer players between the title, the standings and the records.
type attract struct {
	t *Table
	// page is shown while there is no demo. Either lasts until until.
	page  display.Scene
	demo  *match
	until time.Duration
}

// attract ends whatever was going on, and the company that did it.
func (t *Table) attract() {
	t.abandon()
	t.evening = evening{}
	if t.settings.Kiosk {
		t.options = t.settings.Options
		t.clearStandings()
	}
	t.enter(&attract{t: t, page: display.Title, until: t.now + pageTime})
}

func (t *Table) clearStandings() {
	if len(t.memory.Standings) > 0 {
		t.memory.Standings, t.unsaved = nil, true
	}
}

func (*attract) name() string { return "attract" }

func (a *attract) press(button hal.Button) {
	if button.IsBell() || button == hal.Menu {
		a.t.openLobby(button)
	}
}

func (*attract) release(int, bool) {}

func (a *attract) due() moment {
	if a.demo != nil {
		if next, _ := a.demo.next(false); next.at < a.until {
			return next
		}
	}
	return timer(a.until)
}

func (a *attract) wake() {
	t := a.t
	if t.now < a.until {
		_, do := a.demo.next(false)
		do(a.demo)
		return
	}
	t.flight.withdraw()
	t.out.Repair = true
	if a.demo != nil {
		a.demo, a.page, a.until = nil, a.nextPage(), t.now+pageTime
		return
	}
	var lineup Lineup
	for i := range 3 + t.chance.IntN(2) {
		lineup[i] = Player(ai.Easy)
	}
	p, _ := shuffle(engine.Classic(len(lineup.seats())), lineup, nil, t.chance.Uint64(), 0)
	a.demo, a.until = newMatch(t, p, true), t.now+demoTime
}

// nextPage passes over the pages that would be empty.
func (a *attract) nextPage() display.Scene {
	memory := &a.t.memory
	switch {
	case a.page == display.Title && len(memory.Standings) > 0:
		return display.Standings
	case a.page != display.Records && len(memory.Records.Quickest) > 0:
		return display.Records
	}
	return display.Title
}

func (a *attract) show(frame *Frame) {
	if a.demo != nil {
		a.demo.show(frame)
		return
	}
	frame.View.Scene, frame.View.Scores = a.page, a.t.scores()
}
