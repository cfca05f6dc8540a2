package table

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/presence"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/hal"
	"halligalli/sounds"
)

// notePress counts a press as a sign that the players are there. Where newcomers can claim the table, a ring
// of a free bell counts towards that claim instead.
func (t *Table) notePress(button hal.Button) {
	s := t.env.Session
	isNewcomer := s.Policy.NewcomersCanClaim && s.Game != nil && button != hal.Menu && !s.Game.IsHuman(button.Seat())
	switch {
	case !isNewcomer:
		s.Presence.Touch(s.Now)
	case button.IsBell() && !s.Game.Closed:
		s.Presence.NewcomerRang(s.Now, t.env.PlayersGoneAt())
	}
}

// giveUpAt returns when the table takes its players for gone unless they press a button, or hal.Never.
func (t *Table) giveUpAt(info mode.Info) time.Duration {
	at := info.GiveUpAt
	if at == 0 {
		return hal.Never
	}
	if t.env.Game != nil {
		at = min(at, t.env.Presence.ClaimDue())
	}
	// Slow hands get their extra time at the question's end. If the question began sooner instead, a short
	// idle time would bring it back right after each answer.
	askAt := max(at-presence.QuestionTime, t.env.ModeSince)
	return askAt + t.questionTime()
}

func (t *Table) questionTime() time.Duration { return t.env.Wait(presence.QuestionTime) }

func (t *Table) considerAbsence(next *timeline.Next[func(*Table)], info mode.Info) {
	at := t.giveUpAt(info)
	if at != hal.Never && t.env.Game != nil && !t.env.Presence.Asking() {
		next.Consider(timeline.Timer(at-t.questionTime()), (*Table).ask)
	}
	next.Consider(timeline.Timer(at), (*Table).giveUp)
}

func (t *Table) ask() {
	t.env.Presence.SetAsking(true)
	t.env.Cue(sounds.Nudge)
}

// question returns the span of "still there?", or the zero Span.
func (t *Table) question(info mode.Info) viewdata.Span {
	at := t.giveUpAt(info)
	if !t.env.Presence.Asking() || at == hal.Never {
		return viewdata.Span{}
	}
	return viewdata.Span{From: at - t.questionTime(), To: at}
}

// giveUp ends the visit. Newcomers who have claimed the table get a quick deal.
func (t *Table) giveUp() {
	s := t.env.Session
	newcomers := s.Plan.Joined()
	claimed := s.Game != nil && s.Presence.Claimed() && !newcomers.Empty()
	t.env.Go.Idle()
	if claimed {
		s.Plan.JoinAll(newcomers)
		s.Plan.ExpectRematch(newcomers)
		s.Presence.Touch(s.Now)
		t.env.Go.Lobby(mode.Arrival{Hurry: true})
	}
}
