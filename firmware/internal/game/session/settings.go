package session

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
)

// Settings is everything that a table is told before it starts.
type Settings struct {
	// Options are as configured. What players changed at the table is in the saved.State.
	Options options.Options
	// Rules comes from a flag. Unless it is empty, it replaces the configured and the chosen rules for this run.
	Rules string
	// Flips comes from a flag too. Unless it is empty, it is "auto" or "buttons", and replaces ButtonFlips for this run.
	Flips string
	Adjustable
	// OwnPaceInDuels is the value of the option "own pace" in a duel, while that option is on auto.
	OwnPaceInDuels bool
	Seats          seating.Seats
	NoMenuButton   bool

	// Confirm and Rearm are the debouncer's times, and Tie is the width of a dead heat.
	Confirm, Rearm, Tie time.Duration
	// Margin is how long an edge may take to reach the table.
	Margin time.Duration
	// Lag is the time from the painter's reply until a card counts.
	Lag time.Duration
	// Upright is true if the screen stands, as a television does, and does not lie flat.
	Upright bool
	// Preferences are empty until a page sets them.
	Preferences Preferences
	// Pictures replace the fruit, until a command sets others.
	Pictures viewdata.Pictures

	Seed uint64
	// Lineup skips the lobby, unless it is empty. Deal then replaces the first game's shuffle.
	Lineup seating.Lineup
	Deal   []engine.Pile
}

// Adjustable are the settings that a host can change while the table runs, besides the options and the seats' names.
type Adjustable struct {
	// Out and Grace replace those of the rule set, unless they are empty.
	Out   engine.Out
	Grace *time.Duration
	// ButtonFlips makes the table always wait for a person's flip button.
	ButtonFlips bool
	// Kiosk picks the options.Policy.
	Kiosk bool
	// Idle is how long the table waits for a press before it gives up on its players.
	Idle     time.Duration
	Operator OperatorSettings
}

// OperatorSettings are for whoever runs the table for others.
type OperatorSettings struct {
	// Code is the digits that open the service menu. If it is empty, nothing opens the menu.
	Code string
	// Title and Logo greet passers-by between the demonstrations. Both are optional.
	Title string
	Logo  *image.RGBA
	// During QuietHours there is no demonstration, and no sound is louder than QuietVolume.
	QuietHours  calendar.Hours
	QuietVolume int
	// Zone replaces the time zone of whoever tells the table the time, unless it is nil.
	Zone *time.Location
}

// Preferences are what a player's browser asks for. They count for the options that are left on auto, and are not stored.
type Preferences struct {
	// Language is the code of a catalogue, or empty.
	Language string
	Calm     bool
}

// DefaultSettings are those of an empty config file, except for Lag, which depends on the panel.
func DefaultSettings() Settings {
	return Settings{
		Options:    options.Default(),
		Confirm:    2 * time.Millisecond,
		Rearm:      100 * time.Millisecond,
		Tie:        100 * time.Microsecond,
		Margin:     5 * time.Millisecond,
		Adjustable: Adjustable{Idle: 2 * time.Minute},
	}
}

// SkipsLobby reports whether the first game is dealt at once, to the Lineup.
func (s *Settings) SkipsLobby() bool { return s.Lineup != seating.Lineup{} }

// HasOwnPace reports whether a game of those rules waits for flip buttons from its first turn on.
func (s *Settings) HasOwnPace(chosen options.Options, rules engine.Rules) bool {
	return chosen.OwnPace.Or(rules.BellLock && s.OwnPaceInDuels)
}

// IsUpright reports whether the screen is taken to stand.
func (s *Settings) IsUpright(chosen options.Options) bool {
	return chosen.Facing == "upright" || chosen.Facing == "" && s.Upright
}

// IsCalm reports whether the screen is still and the sounds are soft.
func (s *Settings) IsCalm(chosen options.Options) bool {
	return chosen.Calm.Or(s.Preferences.Calm)
}

// Check reports a Lineup or Deal that does not fit the other settings.
func (s *Settings) Check() error {
	players := len(s.Lineup.Seats())
	rules, unfit := engine.RuleSet(cmp.Or(s.Rules, s.Options.Rules, "classic"), players)
	switch {
	case players == 0 && s.Deal != nil:
		return errors.New("--deal needs --seats, to say who gets the piles")
	case players == 0:
		return nil
	case unfit != nil:
		return fmt.Errorf("--seats: %w; use --rules classic", unfit)
	case s.Deal != nil && len(s.Deal) != players && !rules.Sprint:
		return fmt.Errorf("--deal has %d piles, but --seats has %d players", len(s.Deal), players)
	}
	if err := rules.CheckCards(s.Deal); err != nil {
		return fmt.Errorf("--deal: %w", err)
	}
	for i, player := range s.Lineup {
		if player == seating.Human && s.Seats[i].NoBell {
			return fmt.Errorf("--seats: seat %d has no bell; give seat.%d.bell a pin or leave the seat empty with -", i+1, i+1)
		}
	}
	return nil
}

// WaitsForFlipButtons reports whether the table always waits for a person's flip button in this run.
func (s *Settings) WaitsForFlipButtons() bool {
	return s.Flips == "buttons" || s.Flips == "" && s.ButtonFlips
}
