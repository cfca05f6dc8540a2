package scores

import (
	"slices"
	"time"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/hal"
)

// Evening is the games that share one list of standings. It is over after saved.EveningGap without play.
//
// A Pi often learns the time only some minutes after it starts. Until then nobody knows how long it was off,
// so the stored standings stay. If they turn out to be from an earlier evening, only the games since the start remain.
type Evening struct {
	standings Standings
	firstGame int64
	// lastPlay is when a game last began or ended, on the table's clock. It starts as the time of the start.
	lastPlay time.Duration
	// lastPlayed is the same moment as a date, or zero if that is unknown.
	lastPlayed time.Time
	// unverified is nil once the table has learned the time, or if there is nothing to verify.
	unverified *restart
	// past has the evenings that have just ended.
	past []saved.Occasion
}

// restart keeps the facts that will tell, once the time is known, whether the stored evening had ended while the table was off.
type restart struct {
	storedLastPlayed time.Time
	// storedStandings are those of the games before the start.
	storedStandings Standings
	// firstPlay is when the first game since the start began, or hal.Never.
	firstPlay time.Duration
	// standings and firstGame are those of the games since the start.
	standings Standings
	firstGame int64
}

// RestoreEvening continues the stored evening at now. It drops standings that no table could have made.
func RestoreEvening(state *saved.State, now time.Duration) *Evening {
	e := &Evening{firstGame: state.EveningFirstGame, lastPlay: now, lastPlayed: state.LastPlayed}
	e.standings = slices.DeleteFunc(slices.Clone(state.Standings), func(s saved.Standing) bool {
		return !s.Player.Fits(s.Seat) || min(s.Games, s.Wins, s.Fives) < 0
	})
	e.unverified = &restart{storedLastPlayed: state.LastPlayed, storedStandings: e.standings, firstPlay: hal.Never, firstGame: state.LastGame + 1}
	if state.Unfinished != nil { // that game can still end after this start
		e.unverified.firstGame = state.LastGame
	}
	return e
}

// Save writes the evening into the state.
func (e *Evening) Save(state *saved.State) {
	state.Standings = e.standings
	state.EveningFirstGame = e.firstGame
	state.LastPlayed = e.lastPlayed
}

// Standings returns the evening's players, best first.
func (e *Evening) Standings() Standings { return e.standings }

// EndsAt returns when the evening is over unless somebody plays. It may be in the past.
func (e *Evening) EndsAt() time.Duration { return e.lastPlay + saved.EveningGap }

// Restart begins a new evening at now, whose first game will have that number.
func (e *Evening) Restart(now time.Duration, firstGame int64) {
	if len(e.standings) == 0 { // nothing changes for the store
		firstGame = e.firstGame
	}
	e.past = append(e.past, e.standings.occasions(firstGame-1, e.lastPlayed)...)
	*e = Evening{firstGame: firstGame, lastPlay: now, past: e.past}
}

// TakePast returns the evenings that have ended since it was last called.
func (e *Evening) TakePast() []saved.Occasion {
	past := e.past
	e.past = nil
	return past
}

// NotePlay records that a game begins or ends now.
func (e *Evening) NotePlay(now time.Duration, clock calendar.Clock) {
	e.lastPlay = now
	e.lastPlayed = clock.At(now).Truncate(time.Second)
	if e.unverified != nil {
		e.unverified.firstPlay = min(e.unverified.firstPlay, now)
	}
}

// LearnTime takes a clock that knows the time.
func (e *Evening) LearnTime(clock calendar.Clock) {
	since := e.unverified
	if since == nil {
		return
	}
	e.unverified = nil
	played := since.firstPlay != hal.Never
	stored := since.storedLastPlayed
	if !played && !stored.IsZero() {
		// A stored time in the future comes from a wrong clock. It must not make the evening longer.
		e.lastPlay -= max(clock.At(e.lastPlay).Sub(stored), 0)
		return
	}
	if played && !stored.IsZero() && clock.At(since.firstPlay).Sub(stored) >= saved.EveningGap {
		e.past = append(e.past, since.storedStandings.occasions(since.firstGame-1, stored)...)
		e.standings = since.standings
		e.firstGame = since.firstGame
	}
	if played || len(e.standings) > 0 {
		e.lastPlayed = clock.At(e.lastPlay).Truncate(time.Second)
	}
}

// AddGame counts a finished game.
func (e *Evening) AddGame(results []Result) {
	e.change(func(s Standings) Standings { return s.withGame(results) })
}

// SubtractGame takes a person's game with that number out again, if it was played this evening.
func (e *Evening) SubtractGame(game int64, credit saved.Credit) {
	if game >= e.firstGame {
		e.standings = e.standings.withoutGame(credit)
	}
	switch since := e.unverified; {
	case since == nil:
	case game >= since.firstGame:
		since.standings = since.standings.withoutGame(credit)
	case game >= e.firstGame:
		since.storedStandings = since.storedStandings.withoutGame(credit)
	}
}

// ReplacePerson gives a person's games to the successor, who may be the same person under a new name.
// With the zero Person as the successor they are removed.
func (e *Evening) ReplacePerson(id int64, successor saved.Person) {
	e.change(func(s Standings) Standings { return s.withPersonReplaced(id, successor) })
	if since := e.unverified; since != nil {
		since.storedStandings = since.storedStandings.withPersonReplaced(id, successor)
	}
}

func (e *Evening) change(changed func(Standings) Standings) {
	e.standings = changed(e.standings)
	if e.unverified != nil {
		e.unverified.standings = changed(e.unverified.standings)
	}
}
