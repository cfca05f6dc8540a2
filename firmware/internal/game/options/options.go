// Package options is what players can change at the table. The config, the flags, the menu, the store
// and the pages all read the one list here.
package options

import (
	"strings"
	"time"

	catalogue "halligalli/display/words"
	"halligalli/engine"
	"halligalli/engine/ai"
)

// Options has a value for each of All.
type Options struct {
	// Rules is empty to suit the players, and Ending is empty for the rule set's own.
	Rules  string
	Ending engine.Ending
	// ForFamily plays any edition with nobody going out, and with even odds.
	ForFamily bool
	// Computers is how many computer players of the level Opponent join the people in the lobby.
	Computers int
	Opponent  ai.Level
	Length    Length
	Pace      Pace
	// OwnPace waits for a flip button from the first turn on.
	OwnPace  Toggle
	Aid      bool
	Tips     bool
	EvenOdds Toggle
	Mute     bool
	// Volume is 0 to 100.
	Volume int
	// Facing is "flat", "upright", or empty to suit the screen.
	Facing string
	// Language is the code of a catalogue, or empty for the browser's. A table without a browser then speaks English.
	Language string
	// SlowHands overrides Hold, Pace and EvenOdds with values for a player who needs several seconds.
	SlowHands bool
	Hold      Hold
	// Calm stills the screen and softens the sounds.
	Calm       Toggle
	HeadStarts [engine.MaxSeats]HeadStart
}

// All lists the options in the order of the menus.
var All = []Option{
	describe(Names{"rules", "game.rules", "rules"}, func(o *Options) *string { return &o.Rules },
		"", words(append([]string{""}, engine.RuleSets()...)...)).in(OnShelf),
	describe(Names{"for-family", "", "for_family"}, func(o *Options) *bool { return &o.ForFamily },
		false, onIf(true)).in(OnShelf),
	describe(Names{"length", "game.time_limit", "length"}, func(o *Options) *Length { return &o.Length },
		0, words(0, 3*minutes, 5*minutes, 10*minutes, ToTheEnd)).in(Game),
	describe(Names{"ending", "game.ending", "ending"}, func(o *Options) *engine.Ending { return &o.Ending },
		"", words("", engine.LastBell, engine.AllCards)).in(Game),
	describe(Names{"pace", "game.pace", "pace"}, func(o *Options) *Pace { return &o.Pace },
		Normal, words(Slow, Relaxed, Normal, Fast)).in(Game),
	describe(Names{"own-pace", "game.own_pace", "own_pace"}, func(o *Options) *Toggle { return &o.OwnPace },
		Unset, toggle).in(Game),
	describe(Names{"computers", "", "computers"}, func(o *Options) *int { return &o.Computers },
		0, words(0, 1, 2, 3, 4, 5)).in(Computers),
	describe(Names{"level", "game.opponent", "opponent"}, func(o *Options) *ai.Level { return &o.Opponent },
		ai.Easy, words(ai.Child, ai.Easy, ai.Normal, ai.Hard)).in(Computers),
	describe(Names{"even-odds", "game.even_odds", "even_odds"}, func(o *Options) *Toggle { return &o.EvenOdds },
		Unset, toggle).in(Help),
	describe(Names{"aid", "game.aid", "aid"}, func(o *Options) *bool { return &o.Aid },
		false, onIf(true)).in(Help),
	describe(Names{"tips", "game.tips", "tips"}, func(o *Options) *bool { return &o.Tips },
		true, onIf(true)).in(Help),
	describe(Names{"sound", "sound.mute", "mute"}, func(o *Options) *bool { return &o.Mute },
		false, onIf(false)).in(Table),
	describe(Names{"facing", "display.facing", "facing"}, func(o *Options) *string { return &o.Facing },
		"", words("", "flat", "upright")).in(Table),
	describe(Names{"slow-hands", "game.slow_hands", "slow_hands"}, func(o *Options) *bool { return &o.SlowHands },
		false, onIf(true)).in(Comfort),
	describe(Names{"hold", "buttons.hold", "hold"}, func(o *Options) *Hold { return &o.Hold },
		UsualHold, words(UsualHold, 2*UsualHold, 3*UsualHold, 4*UsualHold, LongestHold)).in(Comfort),
	describe(Names{"calm", "display.calm", "calm"}, func(o *Options) *Toggle { return &o.Calm },
		Unset, toggle).in(Comfort),
	headStartOption(Names{"head-start-1", "seat.1.head_start", "head_start_1"}, 1),
	headStartOption(Names{"head-start-2", "seat.2.head_start", "head_start_2"}, 2),
	headStartOption(Names{"head-start-3", "seat.3.head_start", "head_start_3"}, 3),
	headStartOption(Names{"head-start-4", "seat.4.head_start", "head_start_4"}, 4),
	headStartOption(Names{"head-start-5", "seat.5.head_start", "head_start_5"}, 5),
	headStartOption(Names{"head-start-6", "seat.6.head_start", "head_start_6"}, 6),
	describe(Names{"volume", "sound.volume", "volume"}, func(o *Options) *int { return &o.Volume },
		80, words(100, 80, 60, 40, 20, 10, 0)).in(InService),
	describe(Names{"language", "game.language", "language"}, func(o *Options) *string { return &o.Language },
		"", words(append([]string{""}, catalogue.Codes()...)...)).in(InService),
}

// RuleSetFor picks the game on the shelf for that many players, of whom some are people. A game that cannot
// seat them gives way to classic. Without any players it is the chosen game.
func (o Options) RuleSetFor(players, people int) engine.Rules {
	name := o.Rules
	if name == "" && people == 1 {
		name = "duel"
	}
	rules, err := engine.RuleSet(name, players)
	if err != nil && (players > 0 || name == "") {
		rules, _ = engine.RuleSet("classic", players) // it seats any number
	}
	return rules
}

// RulesFor is RuleSetFor with the changes that the other options make.
func (o Options) RulesFor(players, people int) engine.Rules {
	rules := o.RuleSetFor(players, people)
	if o.ForFamily && rules.Out != engine.Never && !rules.Sprint {
		rules = rules.ForFamily()
	}
	rules.Limit = o.Pace.Stretch(rules.Limit)
	if rules.Sprint {
		return rules
	}
	if o.Ending != "" && rules.Out != engine.Never {
		rules.Ending = o.Ending
	}
	if o.Length != 0 {
		rules.Limit = max(0, time.Duration(o.Length))
	}
	rules.EvenOdds = o.EvenOdds.Or(rules.EvenOdds)
	return rules
}

// Length is a game's time limit, ToTheEnd for none, or 0 for the rule set's own.
type Length time.Duration

// ToTheEnd plays a game out.
const ToTheEnd Length = -1

const minutes = Length(time.Minute)

func (l Length) String() string {
	switch l {
	case 0:
		return ""
	case ToTheEnd:
		return "end"
	}
	return strings.Replace(time.Duration(l).String(), "m0s", "m", 1)
}
