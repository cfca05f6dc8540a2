package result

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

// Picking nicknames ends after nicknameTimeout without a press, and after maxNicknameTime in any case.
const (
	nicknameTimeout = 8 * time.Second
	maxNicknameTime = 20 * time.Second
)

// nicknames is the part of a result in which visitors who have set a record pick a nickname. A tap shows
// the next nickname and a hold keeps it. Anybody else's bell starts the next game.
type nicknames struct {
	// honoured are the seats that have set a record. picking are those that have not kept a nickname yet.
	honoured, picking seating.Set
	began, lastPress  time.Duration
	// timeout and maxTime are the two limits, for the hands at this table.
	timeout, maxTime time.Duration
}

func (n *nicknames) endsAt() time.Duration {
	return min(n.lastPress+n.timeout, n.began+n.maxTime)
}

func (r *result) board() *scores.Board { return r.Records.Of(r.game.Cards.Rules().Goal) }

func (r *result) visitor(seat int) scores.Visitor {
	return scores.Visitor{Game: r.GameNumber, Seat: seat}
}

func (r *result) offerNicknames() {
	var honoured seating.Set
	for i := range honoured {
		_, honoured[i] = r.board().Honour(r.visitor(i + 1))
	}
	if !honoured.Empty() {
		r.nicknames = &nicknames{
			honoured: honoured, picking: honoured, began: r.Now, lastPress: r.Now,
			timeout: r.Wait(nicknameTimeout), maxTime: r.Wait(maxNicknameTime),
		}
		r.Gestures.IgnoreAll()
		r.Cue(sounds.Win)
	}
}

func (r *result) handleNicknames(e gesture.Event) {
	n, seat := r.nicknames, e.Bell()
	switch {
	case e.IsMenuPress():
		r.endNicknames()
	case e.IsBellPress() && n.picking[seat-1]:
		n.lastPress = r.Now
	case e.IsBellPress() && n.honoured[seat-1]:
		r.Gestures.Ignore(e.Button)
		r.Cue(sounds.Tick)
	case e.IsBellPress():
		r.goOn([]gesture.Down{e.Down})
	case e.Kind == gesture.Tap:
		r.board().NextNickname(r.visitor(seat))
		r.Cue(sounds.Tick)
	case e.Kind == gesture.Hold:
		r.keepNicknames(e.Group)
	}
}

func (r *result) keepNicknames(held []gesture.Down) {
	for _, press := range held {
		if r.Buttons.Status(press.Button).Down {
			r.nicknames.picking[press.Button.Seat()-1] = false
		}
	}
	r.Cue(sounds.Join)
	if r.nicknames.picking.Empty() {
		r.endNicknames()
	}
}

func (r *result) endNicknames() {
	r.nicknames = nil
	r.Gestures.IgnoreAll()
	r.Presence.Touch(r.Now)
}

func (r *result) showNicknames(frame *views.Frame) {
	view, n := &frame.View, r.nicknames
	view.Scene = viewdata.NewRecord
	view.Rules = r.game.Cards.Rules()
	view.Countdown = viewdata.Span{From: n.endsAt() - n.timeout, To: n.endsAt()}
	lists := [...]viewdata.RecordList{
		scores.QuickestEver:  viewdata.AllTime,
		scores.MostFives:     viewdata.MostFives,
		scores.QuickestToday: views.TodaysList(r.Session),
	}
	for i, picking := range n.picking {
		honour, found := r.board().Honour(r.visitor(i + 1))
		if !found {
			continue
		}
		view.Achievements[i] = viewdata.Achievement{Score: views.Record(honour.Record), List: lists[honour.List], Rank: honour.Rank, Kept: !picking}
		frame.Lamps[i] = views.Lit
		if picking {
			frame.Lamps[i] = views.Flashing
		}
	}
}
