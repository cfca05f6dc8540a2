package table

import (
	"slices"

	"halligalli/display"
)

// show draws the match as the Play scene.
func (m *match) show(frame *Frame) {
	view, game := &frame.View, m.Game
	view.Scene, view.Verdict = display.Play, m.verdict
	m.t.seat(view, m.Lineup, m.referee.HeadStarts)
	tops := game.Tops()
	for i, player := range m.Lineup {
		seat := &view.Seats[i]
		seat.Draw, seat.Up = game.Count(i + 1)
		seat.Top, seat.Out = tops[i], player != Nobody && !game.In(i+1)
		seat.Locked = game.Locked(i+1) && !game.Over()
		seat.Winner = slices.Contains(m.result.Winners, i+1)
	}
	view.Game = display.Game{
		Turn: game.Turn(), Nudge: m.turn.nudged, LastBell: game.LastBell(), Duel: game.Rules().BellLock,
		Demo: m.demo, Ended: string(m.result.Reason),
	}
	if m.t.flight.id() != 0 {
		view.Game.Incoming = game.Next()
	}
	if game.LastChance() {
		view.Game.LastChance = display.Span{From: m.turn.expireAt - lastChance, To: m.turn.expireAt}
	}
	if m.Limit > 0 && !game.Over() {
		view.Game.Limit = display.Span{From: m.began, To: m.began + m.Limit}
	}
	if m.t.options.Tips && !m.demo {
		view.Game.Tips = display.Span{From: m.began, To: m.began + tipsFor}
	}
}

// scores are the evening's standings and the records.
func (t *Table) scores() display.Scores {
	records := &t.memory.Records
	scores := display.Scores{Games: records.Games}
	for i, standing := range t.memory.Standings[:min(len(t.memory.Standings), len(scores.Standings))] {
		scores.Standings[i] = standing.score(standing.Wins, 0)
	}
	for i, record := range records.Quickest[:min(len(records.Quickest), len(scores.Quickest))] {
		scores.Quickest[i] = record.score(0, record.Reaction)
	}
	if record := records.MostFives; record != nil {
		scores.MostFives = record.score(record.Fives, 0)
	}
	return scores
}

func (w Who) score(count int, reaction Micros) display.Score {
	return display.Score{Seat: w.Seat, Player: string(w.Player), Name: w.Name, Count: count, Time: reaction.Duration()}
}
