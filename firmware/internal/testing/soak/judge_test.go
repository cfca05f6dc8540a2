package soak

import (
	"cmp"
	"slices"
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/hal"
)

const (
	pause      = 1500 * ms
	flipGap    = 250 * ms
	firstFlip  = 500 * ms
	lastChance = 3 * time.Second
	paintLimit = 200 * ms
	// pauseHold is how long a wrong ring can wait to see whether its bell is held for a pause.
	pauseHold = 3100 * ms
	// unsettled is how long bouncing contacts can hold the timeline back.
	unsettled = 2*glitchAfter + 2*ms
)

// The kinds of moment, in their order at equal stamps.
const (
	cardDone = iota
	writeFailed
	bellRung
	flipPressed
	cardSent
)

// moment is something that the table was told of, at its place in time.
type moment struct {
	at   time.Duration
	kind int
	seat int
	card *sentCard
}

type bellID struct {
	seat int
	at   event.Micros
}

// judge works out from the raw edges and the painter's replies what a game's events must be. From
// the table it takes only what is left to chance: when computers ring, when automatic flips come,
// the draw of a dead heat, and learned head starts.
type judge struct {
	*recording
	ledger
	tally *tally

	moments []moment
	// bellPresses has the times for which each seat's bell was down.
	bellPresses [7][]gap
	// decisive are the events still to come that move the game on, and free the other bells'.
	decisive []event.Event
	free     map[bellID]event.Event

	grace      time.Duration
	evenOdds   bool
	headStarts [7]time.Duration
	limit      time.Duration
	fiveSince  map[string]time.Duration
	graceEnds  time.Duration
	// penalty is the latest since the last card, or zero.
	penalty penalty
	// Until the next card counts, a seat pays for only one wrong ring, and nobody pays after the screen has failed.
	rangWrong    [7]bool
	screenFailed bool
	pauseEnds    time.Duration
	// won is the race that began the pause, or an empty one if the screen did.
	won *race

	turnBegan, flipsFrom time.Duration
	// asked is when the seat in turn pressed its flip button, or hal.Never.
	asked time.Duration
	// A seat may have used its flip button if an automatic flip could have been just before it.
	usesButton, mayUseButton [7]bool
	// stalled is at least how long each seat has made the table wait beyond its pace while it led.
	stalled [7]time.Duration
	// stallsUnseen is true once a card may have been flipped and withdrawn in one step, which the painter never sees.
	stallsUnseen bool
	cardOnWay    *sentCard
	// timersWait is until when the latest race held them back.
	timersWait time.Duration
}

func judgeParty(r *recording, t *tally) {
	j := &judge{recording: r, tally: t, fiveSince: map[string]time.Duration{}, free: map[bellID]event.Event{}}
	until := r.stop - r.settings.Margin - unsettled - pauseHold
	if i := slices.IndexFunc(r.events, func(e event.Event) bool { return e.Mode == "paused" }); i >= 0 {
		until = r.events[i].At.Duration() - pauseHold
	}
	j.readEvents()
	j.gather(until)
	for len(j.moments) > 0 && !j.ended {
		m := j.moments[0]
		if j.timersBefore(min(m.at, until)); j.ended || m.at >= until {
			break
		}
		j.moments = j.moments[1:]
		if !j.happen(m, until) {
			until = m.at
			break
		}
	}
	if j.ended {
		until = hal.Never
		t.count("end " + j.reason)
		j.countKind(t, "played out")
		if j.sprint != nil {
			j.checkSprintIsSaved()
		}
	}
	for _, e := range j.decisive {
		must(e.At.Duration() >= until, "nothing explains %v", logged(e))
	}
	for _, e := range j.free {
		must(e.At.Duration() >= until, "nothing explains %v", logged(e))
	}
	t.played += r.stop - r.start
}

// checkSprintIsSaved requires that a sprint leaves its score and nothing else, or nothing at all after a set-up deal.
func (j *judge) checkSprintIsSaved() {
	book := newRecordBook(j.tally)
	if score := j.sprint.score(); score > 0 && j.settings.Deal == nil {
		book.keepBest(sprinter{j.edition.name, keyOf(0, j.sprint.player, "human")}, score)
		j.tally.count("best sprint saved")
	}
	if j.reason == "time-limit" {
		j.tally.count("sprint ended by time")
	}
	book.check(&j.state)
	must(len(j.state.Standings) == 0, "a sprint is in the standings: %v", j.state.Standings)
}

// readEvents checks the deal, follows the cards through the whole log, and sorts its events.
func (j *judge) readEvents() {
	var whole ledger
	for _, e := range j.events {
		switch {
		case !ofGame(e):
		case whole.game == nil:
			whole.game, j.game = j.deal(e), j.deal(e)
		case decides(e):
			whole.follow(e)
			j.decisive = append(j.decisive, e)
		default:
			whole.follow(e)
			_, twice := j.free[bellID{e.Seat, e.At}]
			must(!twice, "judged twice: %v", logged(e))
			j.free[bellID{e.Seat, e.At}] = e
		}
	}
}

func (j *judge) deal(e event.Event) *game {
	s := j.settings
	must(e.Event == "start" && e.At.Duration() == j.start, "the game begins with %v", logged(e))
	seats, people := occupiedSeats(e), 0
	must(len(seats) == len(s.Lineup.Seats()), "other players: %v", logged(e))
	for _, seat := range seats {
		must(e.Seats[seat-1] == string(s.Lineup[seat-1]), "other players: %v", logged(e))
		if j.human(seat) {
			people++
		}
	}
	must(e.Rules == rulesFor(s.Options, len(seats), people), "other rules: %v", logged(e))
	out := string(s.Out)
	if s.Options.ForFamily {
		out = "never"
	}
	g := newGame(e, out, string(s.Options.Ending))
	forFamily := s.Options.ForFamily || slices.Contains(familyRules, e.Rules)
	j.evenOdds = s.Options.EvenOdds.Or(forFamily)
	switch {
	case g.sprint != nil:
		j.limit = j.stretched(sprintLimit)
	case s.Options.Length == 0 && forFamily:
		j.limit = j.stretched(5 * time.Minute)
	default:
		j.limit = max(0, time.Duration(s.Options.Length))
	}
	must(g.turn == g.playing()[0], "the lowest seat begins: %v", logged(e))
	if s.Deal == nil {
		g.checkShuffle()
	} else {
		must(slices.EqualFunc(s.Deal, e.Deal, slices.Equal), "another deal: %v", logged(e))
	}
	g.checkState(e)
	if s.Grace != nil {
		j.grace = *s.Grace
	} else if !g.duel {
		j.grace = 200 * ms
	}
	j.beginTurn(j.start, firstFlip)
	return g
}

// rulesFor names the rules that those options give that many players, of whom some are people.
func rulesFor(chosen options.Options, players, people int) string {
	rules := cmp.Or(chosen.Rules, "classic")
	switch {
	case editionOf(rules) != fives:
		return rules
	case players == 1:
		return "sprint"
	case chosen.ForFamily:
		return "family"
	case chosen.Rules == "" && players == 2 && people == 1:
		return "duel"
	}
	return rules
}

func (j *judge) human(seat int) bool { return j.settings.Lineup[seat-1] == seating.Human }

func (j *judge) gather(until time.Duration) {
	for b := range hal.Button(hal.ButtonCount) {
		kind := map[bool]int{true: bellRung, false: flipPressed}[b.IsBell()]
		presses := j.wire(b).presses(j.settings, until)
		if b.IsBell() {
			j.bellPresses[b.Seat()] = presses
		}
		for _, press := range presses {
			if j.human(b.Seat()) {
				j.moments = append(j.moments, moment{at: press.from, kind: kind, seat: b.Seat()})
			}
		}
	}
	for _, e := range j.events {
		if e.Event == "ring" && !j.human(e.Seat) {
			j.moments = append(j.moments, moment{at: e.At.Duration(), kind: bellRung, seat: e.Seat})
		} else if e.Event == "button" {
			j.tally.count("button " + e.State)
		}
	}
	for i := range j.cards {
		c := &j.cards[i]
		done := c.to + paintLimit
		if c.arrives() {
			done = c.reply.At + j.settings.Lag
		}
		if c.reply.Failed {
			j.moments = append(j.moments, moment{at: c.reply.At, kind: writeFailed})
		}
		j.moments = append(j.moments, moment{at: c.to - j.settings.Margin, kind: cardSent, card: c}, moment{at: done, kind: cardDone, card: c})
	}
	for _, at := range j.strayFailures {
		j.moments = append(j.moments, moment{at: at, kind: writeFailed})
	}
	j.moments = append(j.moments, moment{at: hal.Never})
	slices.SortStableFunc(j.moments, func(a, b moment) int { return cmp.Or(cmp.Compare(a.at, b.at), a.kind-b.kind) })
}

func (c *sentCard) arrives() bool { return !c.reply.Failed && c.reply.At <= c.to+paintLimit }

// happen reports false if the moment's outcome cannot be judged, as when the recording stops before it.
func (j *judge) happen(m moment, until time.Duration) bool {
	switch m.kind {
	case bellRung:
		return j.bell(m, until)
	case flipPressed:
		j.flipPress(m)
	case cardSent:
		j.sendCard(m)
	case cardDone:
		j.finishCard(m)
	case writeFailed:
		j.loseSight(m.at)
	}
	return true
}

// expect takes the next event that moves the game on, with those that follow from it.
func (j *judge) expect(event string, at time.Duration) event.Event {
	must(len(j.decisive) > 0, "no %s at %v", event, at)
	e := j.decisive[0]
	must(e.Event == event && e.At.Duration() == at, "%v\nbut next is %s at %v", logged(e), event, at)
	j.decisive = j.decisive[1:]
	j.follow(e)
	return e
}

// expectConsequences takes the outs and the end that an action has caused.
func (j *judge) expectConsequences(at time.Duration) {
	for len(j.leavers) > 0 {
		j.expect("out", at)
	}
	if j.over() && !j.ended {
		j.expect("end", at)
	}
}

func (j *judge) timersBefore(now time.Duration) {
	for !j.ended {
		limit, chance := hal.Never, hal.Never
		if j.limit > 0 {
			limit = max(j.start+j.limit, j.timersWait)
		}
		if j.lastChance() {
			chance = j.afterHold(j.turnBegan + j.stretched(lastChance))
		}
		switch {
		case min(limit, chance) >= now:
			j.checkGoesOn(now)
			return
		case limit <= chance:
			must(j.expect("end", limit).Reason == "time-limit", "the time is up at %v", limit)
		case j.turn == 0 && j.takesBack():
			j.tally.count("take-back")
			hadFive := j.five()
			j.expect("take-back", chance)
			j.rangWrong = [7]bool{}
			if hadFive {
				j.graceEnds = chance + j.grace
			}
			j.beginTurn(chance, 0)
			j.expectConsequences(chance)
		case j.turn == 0:
			must(j.expect("end", chance).Reason == "no-flips", "nobody can flip at %v", chance)
		default:
			j.expect("out", chance)
			j.expectConsequences(chance)
			j.beginTurn(chance, 0)
		}
	}
}
