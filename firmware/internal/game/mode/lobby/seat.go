package lobby

import (
	"slices"
	"time"

	"halligalli/sounds"
)

const (
	// restTime is how long a bell must have rested for its next tap to count. Drumming does nothing.
	restTime = time.Second
	// doubleTapTime is how soon after the first press the second must begin to say "ready". Slow hands get longer, in release.
	doubleTapTime = 500 * time.Millisecond
	// maxLeaves is how often a seat can leave. It keeps a child who taps on and on in the game.
	maxLeaves = 2
	// maxCandidates is how many people a bell can pick from. The host can seat anybody.
	maxCandidates = 12
)

type seat struct {
	pressedAt time.Duration
	// A press before doubleUntil is the second of a double tap.
	doubleUntil time.Duration
	// tapPending is true if the latest press will pick the next person or leave, unless it turns out to be
	// a hold or half of a double tap.
	tapPending bool
	// awaited is true for a seat of a rematch until its bell has rung.
	awaited bool
	ready   bool
	leaves  int
	// picking is true while the seat steps through people. candidates are those still to come, and 0 is a guest.
	picking    bool
	candidates []int64
}

func (l *lobby) knowsPeople() bool { return l.People.Len() > 0 && !l.Policy.GuestsOnly }

func (l *lobby) join(number int, at time.Duration) {
	l.Plan.Join(number)
	l.seats[number-1].awaited = false
	l.noteChange(number, at)
	l.Cue(sounds.Join)
}

func (l *lobby) press(number int) {
	s := &l.seats[number-1]
	rested := l.Now >= s.pressedAt+l.Options.Hold().AtLeast(restTime)
	isDouble := l.Now < s.doubleUntil
	playsAgain := l.Plan.Rematch()[number-1]
	s.pressedAt = l.Now
	s.tapPending = false
	s.doubleUntil = 0
	switch {
	case !l.Plan.HasJoined(number) || s.awaited:
		l.join(number, l.Now)
		return
	case isDouble || rested && playsAgain:
		s.ready = true
		l.Cue(sounds.Tick)
		l.hurryIfAllReady()
	case l.knowsPeople() && (rested || s.picking), rested && s.leaves < maxLeaves:
		s.tapPending = true
	case !rested && s.ready: // a third quick tap shows that it was drumming
		s.ready = false
		l.Cue(sounds.Tick)
		l.restartCountdown(l.countdown.From)
	default:
		l.Cue(sounds.Tick)
	}
	if rested || s.tapPending {
		s.doubleUntil = l.Now + doubleTapTime
	}
}

// release gives slow hands time for a second tap. Their first tap may last for seconds, so that time counts
// from its end.
func (l *lobby) release(number int) {
	s := &l.seats[number-1]
	if s.doubleUntil != 0 {
		s.doubleUntil = max(s.doubleUntil, l.Now+l.Options.Hold().Added())
	}
}

// singleTap picks the next person, and after the last one it leaves.
// A seat that must stay starts again with the first person.
func (l *lobby) singleTap(number int) {
	s := &l.seats[number-1]
	s.tapPending = false
	mustStay := s.leaves == maxLeaves
	picked := l.pickNext(number)
	if !picked && mustStay {
		picked = l.pickNext(number)
	}
	switch {
	case picked:
		l.join(number, s.pressedAt)
	case !mustStay:
		s.leaves++
		l.Plan.Leave(number)
		l.noteChange(number, s.pressedAt)
		l.Cue(sounds.Leave)
	}
}

// pickNext picks the next candidate who has not joined at another seat, and reports whether there was one.
func (l *lobby) pickNext(number int) bool {
	if !l.knowsPeople() {
		return false
	}
	s := &l.seats[number-1]
	seated := l.NextPeople()
	if !s.picking {
		s.picking = true
		s.candidates = append(l.People.Likeliest(maxCandidates), 0)
		s.candidates = slices.DeleteFunc(s.candidates, func(id int64) bool { return id == seated[number-1] })
	}
	s.candidates = slices.DeleteFunc(s.candidates, func(id int64) bool { return id != 0 && !l.People.Knows(id) })
	for i, id := range s.candidates {
		elsewhere := slices.Index(seated[:], id) + 1
		if id == 0 || elsewhere == 0 || !l.Plan.HasJoined(elsewhere) {
			s.candidates = s.candidates[i+1:]
			l.Plan.Pick(number, id)
			return true
		}
	}
	s.picking = false
	return false
}
