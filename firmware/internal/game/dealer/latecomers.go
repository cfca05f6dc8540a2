package dealer

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/sounds"
)

// A second ring is deliberate if it comes between these times after the first. Drumming is quicker.
// Slow hands get longer.
const (
	secondRingFrom  = 400 * time.Millisecond
	secondRingUntil = 5 * time.Second
)

// BookLatecomer answers a ring at a seat where no person plays. It reports whether that ring has booked the
// seat for the next game.
//
// Among several people one ring is enough. A computer player's bell, or any bell beside a person who plays
// alone, may have been hit by mistake, so it takes a second ring.
func (d *Dealer) BookLatecomer(game *match.Match, seat int) bool {
	s := d.s
	firstRing := d.firstRings[seat-1]
	d.firstRings[seat-1] = s.Now
	patience := s.Options.Hold().Stretch(secondRingUntil)
	isSecondRing := firstRing != 0 && firstRing+secondRingFrom <= s.Now && s.Now < firstRing+patience
	amongPeople := game.Lineup.Humans().Count() > 1 && game.Lineup[seat-1] == seating.Nobody
	switch {
	case game.Closed:
		s.Notify(seat, viewdata.GameClosed, session.NoticeTime)
	case s.Plan.HasJoined(seat):
		s.Notify(seat, viewdata.SeatBooked, session.NoticeTime)
	case amongPeople || isSecondRing || s.Presence.Claimed():
		s.Plan.JoinLate(seat)
		s.Notify(seat, viewdata.SeatBooked, session.NoticeTime)
		d.cueUnlessRacing(game, sounds.Join)
		return true
	default:
		s.Notify(seat, viewdata.RingAgainToJoin, patience)
		d.cueUnlessRacing(game, sounds.Tick)
	}
	return false
}

// cueUnlessRacing keeps the buzzer free for the verdict.
func (d *Dealer) cueUnlessRacing(game *match.Match, cue sounds.Cue) {
	if !game.Racing() {
		d.s.Cue(cue)
	}
}
