package soak

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"halligalli/display/words"
	"halligalli/engine"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

// inTurn goes through the choices seed by seed, so that a short run meets them all.
func inTurn[T any](seed uint64, choices ...T) T { return choices[seed%uint64(len(choices))] }

// partySettings are random settings for one game that skips the lobby. One player gets a sprint.
func partySettings(d dice, seed uint64, players int) session.Settings {
	s := session.DefaultSettings()
	s.Seed, s.Idle = seed, time.Hour
	computers, headStarts := pick(d, 0, 0, 0.4, 0.8), pick(d, 0, 0, 0.6)
	for _, i := range d.Perm(6)[:players] {
		s.Lineup[i] = seating.Human
		if players > 1 && d.chance(computers) {
			s.Lineup[i] = pick[seating.Player](d, "child", "easy", "normal", "hard")
		}
		if d.chance(headStarts) {
			s.Options.HeadStarts[i] = options.FixedHeadStart(pick(d, 0, 400*ms, 1500*ms, d.between(0, 1500*ms), d.between(0, 5000*ms)))
		}
	}
	s.Options.Rules = inTurn(seed, "", "junior", "extreme", "party", "twist", "pairs", "classic", "family", "extreme")
	s.Options.ForFamily = d.chance(0.15)
	if players == 2 && chosenEdition(&s) == fives && d.chance(0.5) {
		s.Options.Rules = "duel"
	}
	s.Options.Ending = pick[engine.Ending](d, "", "", "last-bell", "all-cards")
	s.Options.Pace = pick[options.Pace](d, "slow", "relaxed", "relaxed", "normal", "normal", "fast", "fast")
	s.Options.EvenOdds, s.Options.Aid = pick(d, options.Unset, options.Unset, options.On, options.Off), d.chance(0.5)
	s.Options.OwnPace = pick(d, options.Unset, options.Unset, options.Unset, options.On)
	s.Out = pick[engine.Out](d, "", "", "no-cards", "must-flip", "never")
	s.Grace = pick(d, nil, nil, new(time.Duration(0)), new(d.between(0, 600*ms)))
	s.Options.Length = pick(d, 0, 0, options.ToTheEnd, options.Length(d.between(time.Second, time.Minute)))
	s.ButtonFlips = d.chance(0.4)
	s.Lag = pick(d, 0, 17*ms, 50*ms)
	if d.chance(0.3) {
		s.Confirm, s.Rearm = d.between(500*us, 8*ms), d.between(30*ms, 200*ms)
		s.Tie, s.Margin = pick(d, 0, d.between(0, ms)), d.between(ms, 20*ms)
	}
	if d.chance(0.6) {
		s.Deal = setUpDeal(d, chosenEdition(&s), players)
	}
	err := s.Check()
	must(err == nil, "the settings are refused: %v", err)
	return s
}

func chosenEdition(s *session.Settings) *edition {
	return editionOf(cmp.Or(s.Options.Rules, "classic"))
}

// setUpDeal has short piles, which reach every ending, or few kinds of card, which make many fives.
func setUpDeal(d dice, e *edition, players int) []engine.Pile {
	piles := make([][]card, players)
	if players == 1 {
		piles = make([][]card, 1+d.IntN(6))
	}
	longest, variety := pick(d, 2, 5, 25), pick(d, 1, 2, 4)
	for i := range piles {
		for range 1 + d.IntN(longest) {
			piles[i] = append(piles[i], e.someCard(d, variety))
		}
	}
	return parseDeal(piles)
}

// parseDeal hands the piles over as --deal does.
func parseDeal(piles [][]card) []engine.Pile {
	var texts []string
	for _, pile := range piles {
		texts = append(texts, strings.Trim(fmt.Sprint(pile), "[]"))
	}
	deal, err := engine.ParseDeal(strings.Join(texts, "/"))
	must(err == nil, "the deal %v is refused: %v", piles, err)
	return deal
}

// venueSettings are random settings for a table that is left to its visitors.
func venueSettings(d dice, seed uint64) session.Settings {
	s := partySettings(d, seed, pick(d, 1, 2, 2, 3, 4, 6))
	s.Deal = nil
	s.Kiosk = d.chance(0.3)
	s.Idle = pick(d, 30*time.Second, 2*time.Minute)
	s.Options.Language = pick(d, "", pick(d, words.Codes()...))
	s.Options.Length = pick(d, 0, options.Length(d.between(5*time.Second, time.Minute)))
	s.Options.SlowHands, s.Options.Calm = d.chance(0.15), pick(d, options.Unset, options.Unset, options.Off, options.On)
	s.Options.Computers = pick(d, 0, 0, 1, 5)
	if d.chance(0.8) || !slices.Contains(s.Lineup[:], seating.Human) {
		s.Lineup = seating.Lineup{}
		s.Seats[d.IntN(6)].NoBell = d.chance(0.3)
	}
	if d.chance(0.5) {
		setQuietHours(&s)
	}
	return s
}

func setQuietHours(s *session.Settings) {
	hours, err := calendar.ParseHours(fmt.Sprint(quietFrom, "-", quietUntil))
	must(err == nil, "the quiet hours are refused: %v", err)
	s.Operator.QuietHours = hours
	s.Operator.QuietVolume = 10
}
