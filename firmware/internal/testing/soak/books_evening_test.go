package soak

import (
	"maps"
	"slices"
	"time"

	"halligalli/firmware/internal/format/saved"
)

const (
	eveningGap = 6 * time.Hour
	// eveningSlack is how far from its time the end of an evening may be saved, since the loop stalls.
	eveningSlack = 10 * time.Second
)

// eveningBook keeps the games of the evening, which ends after six hours without play. All its times are true
// ones. A table that cannot know how long it was off must count from its start.
type eveningBook struct {
	tally   *tally
	results []result
	// ended has the results of each evening that has ended in the present entry.
	ended [][]result

	// lastPlay is when a game last began or was finished. dated is true if the table has a date for that.
	lastPlay time.Time
	dated    bool

	// These describe the present run of the table. learnedAt and firstPlay are zero until they happen.
	startedAt, learnedAt, firstPlay time.Time
	// playBeforeStart is the dated lastPlay of the earlier runs, or zero.
	playBeforeStart time.Time
	// firstGame is the first game that was finished in this run, or 0.
	firstGame int64
}

func (b *eveningBook) switchOn(at time.Time) {
	*b = eveningBook{tally: b.tally, results: b.results, lastPlay: b.lastPlay, dated: b.dated, startedAt: at}
	if b.dated {
		b.playBeforeStart = b.lastPlay
	} else {
		b.lastPlay = at
	}
}

func (b *eveningBook) learnTime(at time.Time) {
	if !b.learnedAt.IsZero() {
		return
	}
	b.learnedAt = at
	b.dated = true
	if at.After(b.startedAt) {
		b.tally.count("time learned late")
	}
	if !b.firstPlay.IsZero() && !b.playBeforeStart.IsZero() && b.firstPlay.Sub(b.playBeforeStart) >= eveningGap {
		b.close("evening ended in hindsight", func(r result) bool { return b.firstGame == 0 || r.game < b.firstGame })
	}
}

func (b *eveningBook) endsAt() time.Time {
	if b.learnedAt.IsZero() && b.firstPlay.IsZero() {
		return b.startedAt.Add(eveningGap)
	}
	return b.lastPlay.Add(eveningGap)
}

func (b *eveningBook) notePlay(at time.Time) {
	if !at.Before(b.endsAt()) {
		b.end()
	}
	b.lastPlay = at
	b.dated = !b.learnedAt.IsZero()
	if b.firstPlay.IsZero() {
		b.firstPlay = at
	}
}

// passTime ends the evening if that is overdue, or if it is due and the table has ended it.
func (b *eveningBook) passTime(now time.Time, tableHasEnded bool) {
	late := now.Sub(b.endsAt())
	overdue := late > eveningSlack && now.Sub(b.learnedAt) > eveningSlack
	if overdue || tableHasEnded && late > -eveningSlack {
		b.end()
	}
}

func (b *eveningBook) end() {
	how := "evening ended after six hours"
	if b.firstPlay.IsZero() {
		how = "evening ended across a restart"
	}
	b.close(how, func(result) bool { return true })
}

// close ends the evening that has those results.
func (b *eveningBook) close(why string, belongs func(result) bool) {
	results := slices.DeleteFunc(slices.Clone(b.results), func(r result) bool { return !belongs(r) })
	if len(results) > 0 {
		b.ended = append(b.ended, results)
	}
	b.drop(why, belongs)
}

func (b *eveningBook) add(game int64, results []result) {
	if len(b.results) > 0 && b.firstGame == 0 {
		b.tally.count("evening went on after a restart")
	}
	if b.firstGame == 0 {
		b.firstGame = game
	}
	b.results = append(b.results, results...)
}

// erase takes a replayed heat out of the standings.
func (b *eveningBook) erase(game int64) {
	b.drop("heat taken out of the standings", func(r result) bool { return r.game == game })
}

func (b *eveningBook) drop(why string, unwanted func(result) bool) {
	before := len(b.results)
	b.results = slices.DeleteFunc(b.results, unwanted)
	if len(b.results) < before {
		b.tally.count(why)
	}
}

// standingKey tells players apart: a person at any seat, and anybody else by their seat.
type standingKey struct {
	person int64
	seat   int
	player string
}

func keyOf(person int64, seat int, player string) standingKey {
	if person != 0 {
		return standingKey{person: person}
	}
	return standingKey{seat: seat, player: player}
}

func scoresOf(results []result) map[standingKey]score {
	scores := map[standingKey]score{}
	for _, r := range results {
		key := keyOf(r.person, r.seat, r.player)
		scores[key] = scores[key].plus(r.score, 1)
	}
	return scores
}

func (b *eveningBook) check(standings []saved.Standing) {
	want := scoresOf(b.results)
	got := map[standingKey]score{}
	for _, s := range standings {
		got[keyOf(s.Person, s.Seat, string(s.Player))] = score{s.Games, s.Wins, s.Fives}
	}
	must(len(got) == len(standings) && maps.Equal(got, want), "the standings are %v, but the games gave %v", standings, want)
	must(slices.IsSortedFunc(standings, func(a, b saved.Standing) int { return b.Wins - a.Wins }), "the standings are out of order: %v", standings)
}
