package table

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/hal"
)

// Player is who sits at a seat: Nobody, Human or a computer's ai.Level.
type Player string

// The players that are not computers.
const (
	Nobody Player = ""
	Human  Player = "human"
)

func (p Player) computer() bool { return p != Nobody && p != Human }

// Lineup is the player of each seat.
type Lineup [engine.MaxSeats]Player

// ParseLineup reads a list such as "human,-,hard", from seat 1.
func ParseLineup(text string) (Lineup, error) {
	var lineup Lineup
	words := strings.Split(text, ",")
	if len(words) > len(lineup) {
		return lineup, fmt.Errorf("a table has %d seats, not %d", len(lineup), len(words))
	}
	for i, word := range words {
		word = strings.ToLower(strings.TrimSpace(word))
		if _, err := ai.ParseLevel(word); err == nil || word == string(Human) {
			lineup[i] = Player(word)
		} else if word != "-" {
			return lineup, fmt.Errorf("seat %d: %.20q is not human, child, easy, normal, hard or - for an empty seat", i+1, word)
		}
	}
	if len(lineup.seats()) < 2 {
		return lineup, errors.New("a game needs at least two players")
	}
	return lineup, nil
}

// seats lists the occupied seats, rising.
func (l Lineup) seats() []int {
	var seats []int
	for i, player := range l {
		if player != Nobody {
			seats = append(seats, i+1)
		}
	}
	return seats
}

func (l Lineup) humans() (count int) {
	for _, player := range l {
		if player == Human {
			count++
		}
	}
	return count
}

// last is the highest occupied seat.
func (l Lineup) last() (seat int) {
	for i, player := range l {
		if player != Nobody {
			seat = i + 1
		}
	}
	return seat
}

// words is the inverse of ParseLineup, up to the highest occupied seat.
func (l Lineup) words() []string {
	words := make([]string, l.last())
	for i := range words {
		if words[i] = string(l[i]); l[i] == Nobody {
			words[i] = "-"
		}
	}
	return words
}

// Pace is how quickly the table flips for people.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Fast    Pace = "fast"
)

// Options are the settings that players can change at the table.
type Options struct {
	// Rules is "classic", "duel" or empty to suit the players. Ending is empty for the rule set's own.
	Rules  string        `json:"rules"`
	Ending engine.Ending `json:"ending"`
	// Computers is how many computer players of the level Opponent join the people in the lobby.
	Computers int      `json:"computers"`
	Opponent  ai.Level `json:"opponent"`
	Pace      Pace     `json:"pace"`
	Aid       bool     `json:"aid"`
	Tips      bool     `json:"tips"`
	EvenOdds  bool     `json:"even_odds"`
	Mute      bool     `json:"mute"`
}

// SeatSettings is what the config says of one seat.
type SeatSettings struct {
	// Absent says that the seat has no bell, so no person can play there.
	Absent bool
	// NoFlipButton makes the table flip for the seat even with ButtonFlips.
	NoFlipButton bool
	Name         string
	// HeadStart, up to MaxHeadStart, is fixed if it is not nil.
	HeadStart *time.Duration
}

// MaxHeadStart is the largest head start, fixed or learned.
const MaxHeadStart = 1500 * time.Millisecond

// Settings is everything that a Table is told before it starts.
type Settings struct {
	// Options are as configured. What players changed at the table is in Memory.
	Options Options
	// RulesFixed says that a flag chose Options.Rules, which then beats Memory too.
	RulesFixed bool
	// Out and Grace replace the rule set's own unless they are empty.
	Out   engine.Out
	Grace *time.Duration
	// TimeLimit is 0 for none.
	TimeLimit time.Duration
	// ButtonFlips makes the table always wait for a person's flip button.
	ButtonFlips bool
	Language    string
	Seats       [engine.MaxSeats]SeatSettings

	Confirm, Rearm, Tie, Margin time.Duration
	// Lag is from the painter's reply until a card counts.
	Lag time.Duration

	Kiosk bool
	Idle  time.Duration

	Seed uint64
	// Lineup, unless it is empty, skips the lobby. Deal then replaces the first game's shuffle.
	Lineup Lineup
	Deal   []engine.Pile
}

// DefaultSettings are those of an empty config file, except for Lag, which is the panel's.
func DefaultSettings() Settings {
	return Settings{
		Options:  Options{Opponent: ai.Easy, Pace: Normal, Tips: true},
		Language: "en",
		Confirm:  2 * time.Millisecond,
		Rearm:    100 * time.Millisecond,
		Tie:      100 * time.Microsecond,
		Margin:   5 * time.Millisecond,
		Idle:     2 * time.Minute,
	}
}

// Check reports a Lineup or Deal that does not fit the other settings.
func (s Settings) Check() error {
	players := len(s.Lineup.seats())
	switch {
	case players == 0 && s.Deal != nil:
		return errors.New("--deal needs --seats, to say who gets the piles")
	case players == 0:
		return nil
	case s.Options.Rules == "duel" && players != 2:
		return fmt.Errorf("--seats: a duel is for exactly two players, not %d; use --rules classic", players)
	case s.Deal != nil && len(s.Deal) != players:
		return fmt.Errorf("--deal has %d piles, but --seats has %d players", len(s.Deal), players)
	}
	for i, player := range s.Lineup {
		if player == Human && s.Seats[i].Absent {
			return fmt.Errorf("--seats: seat %d has no bell; give seat.%d.bell a pin or leave the seat empty with -", i+1, i+1)
		}
	}
	return nil
}

// rules picks the rule set for a lineup. A duel chosen in the options gives way to a larger party.
func (s *Settings) rules(options Options, lineup Lineup) engine.Rules {
	players := len(lineup.seats())
	rules := engine.Classic(players)
	if players == 2 && (options.Rules == "duel" || options.Rules == "" && lineup.humans() == 1) {
		rules = engine.Duel()
	}
	if s.Out != "" {
		rules.Out = s.Out
	}
	if options.Ending != "" {
		rules.Ending = options.Ending
	}
	if s.Grace != nil {
		rules.Grace = *s.Grace
	}
	return rules
}

const never = hal.Never
