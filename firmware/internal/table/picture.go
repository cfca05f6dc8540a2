package table

import (
	"slices"
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/match"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/saved"
)

const tipsFor = 30 * time.Second

// Frame gives the picture and the lamps as of the last Step.
func (t *Table) Frame() Frame {
	frame := &t.frame
	*frame = Frame{View: display.View{Language: t.settings.Language, Kiosk: t.settings.Kiosk}}
	for i, seat := range t.settings.Seats {
		frame.View.Seats[i] = display.Seat{Open: !seat.Absent, Booked: t.party.Booked[i], Fault: t.fault(i + 1)}
	}
	t.mode.show(t, frame)
	frame.View.Game.Aid = t.options.Aid
	return *frame
}

func (t *Table) showPlayers(view *display.View, lineup party.Lineup, headStarts party.HeadStarts) {
	for i, player := range lineup {
		seat := &view.Seats[i]
		seat.Player, seat.Name, seat.HeadStart = string(player), t.who(i+1, player).Name, headStarts[i]
	}
}

// showMatch makes the view the Play scene.
func (t *Table) showMatch(view *display.View, m *match.Match) {
	cards := m.Cards
	view.Scene, view.Rules, view.Verdict = display.Play, cards.Rules(), verdictView(&m.Verdict)
	t.showPlayers(view, m.Lineup, m.HeadStarts())
	tops := cards.Tops()
	for i, player := range m.Lineup {
		seat := &view.Seats[i]
		seat.Draw, seat.Up = cards.Count(i + 1)
		seat.Top, seat.Out = tops[i], player != party.Nobody && !cards.In(i+1)
		seat.Locked = cards.Locked(i+1) && !cards.Over()
		seat.Winner = slices.Contains(m.Result.Winners, i+1)
	}
	view.Game = display.Game{
		Turn: cards.Turn(), Incoming: m.Incoming(), Nudge: m.Nudged(), LastBell: cards.LastBell(),
		Duel: cards.Rules().BellLock, Demo: m == t.demo, Ended: string(m.Result.Reason),
	}
	view.Game.LastChance.From, view.Game.LastChance.To = m.LastChance()
	if m.Limit > 0 && !cards.Over() {
		view.Game.Limit = display.Span{From: m.Began(), To: m.Began() + m.Limit}
	}
	if t.options.Tips && m != t.demo {
		view.Game.Tips = display.Span{From: m.Began(), To: m.Began() + tipsFor}
	}
}

func verdictView(v *match.Verdict) display.Verdict {
	view := display.Verdict{
		Shown: display.Span{From: v.From, To: v.Until},
		Seat:  v.Seat, Right: v.Right, DeadHeat: v.DeadHeat, Resolution: v.Resolution, Tops: v.Tops, Moved: v.Moved,
	}
	for i, bell := range v.Bells {
		view.Bells[i] = display.Bell(bell)
	}
	return view
}

// scoresView has the evening's standings and the records.
func (t *Table) scoresView() display.Scores {
	records := &t.state.Records
	scores := display.Scores{Games: records.Games}
	for i, standing := range t.state.Standings[:min(len(t.state.Standings), len(scores.Standings))] {
		scores.Standings[i] = scoreView(standing.Who, standing.Wins, 0)
	}
	for i, record := range records.Quickest[:min(len(records.Quickest), len(scores.Quickest))] {
		scores.Quickest[i] = scoreView(record.Who, 0, record.Reaction)
	}
	if record := records.MostFives; record != nil {
		scores.MostFives = scoreView(record.Who, record.Fives, 0)
	}
	return scores
}

func scoreView(w saved.Who, count int, reaction event.Micros) display.Score {
	return display.Score{Seat: w.Seat, Player: string(w.Player), Name: w.Name, Count: count, Time: reaction.Duration()}
}
