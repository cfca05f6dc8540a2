package session

import (
	"cmp"

	"halligalli/engine"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
)

// NextRules returns the rules that the lineup would get now.
func (s *Session) NextRules(lineup seating.Lineup) engine.Rules {
	return s.Rules(s.Options.Current(), lineup)
}

// Rules returns the rules that those options give a lineup, with the changes of the config and the policy.
func (s *Session) Rules(chosen options.Options, lineup seating.Lineup) engine.Rules {
	rules := chosen.RulesFor(len(lineup.Seats()), lineup.Humans().Count())
	if rules.Out != engine.Never {
		rules = rules.WithOut(cmp.Or(s.Settings.Out, rules.Out))
	}
	if !s.Policy.Allows(rules.Limit) {
		rules.Limit = s.Policy.MaxGame
	}
	if s.Settings.Grace != nil {
		rules.Grace = *s.Settings.Grace
	}
	return rules
}

// resolved is the latest result of InForce, with its inputs. Every picture asks for it, also right before a
// card goes out, when a slow core has no time to work it out again.
type resolved struct {
	from    resolverInputs
	inForce options.Options
}

type resolverInputs struct {
	chosen      options.Options
	lineup      seating.Lineup
	upright     bool
	preferences Preferences
}

// InForce returns the options with the values that the next game would really have. None is left on auto.
func (s *Session) InForce(chosen options.Options) options.Options {
	from := resolverInputs{chosen, s.NextLineup(), s.Settings.Upright, s.Settings.Preferences}
	if s.resolved.from != from {
		s.resolved = resolved{from, s.resolve(chosen, from.lineup)}
	}
	return s.resolved.inForce
}

func (s *Session) resolve(chosen options.Options, lineup seating.Lineup) options.Options {
	chosen = chosen.WithSlowHands()
	rules := s.Rules(chosen, lineup)
	inForce := chosen
	inForce.Rules = chosen.RuleSetFor(len(lineup.Seats()), lineup.Humans().Count()).Name
	inForce.Ending = rules.Ending
	inForce.Length = cmp.Or(options.Length(rules.Limit), options.ToTheEnd)
	inForce.EvenOdds = options.ToggleOf(rules.EvenOdds)
	inForce.OwnPace = options.ToggleOf(s.Settings.HasOwnPace(chosen, rules))
	inForce.Calm = options.ToggleOf(s.Settings.IsCalm(chosen))
	inForce.Language = cmp.Or(chosen.Language, s.Settings.Preferences.Language, "en")
	inForce.Facing = "flat"
	if s.Settings.IsUpright(chosen) {
		inForce.Facing = "upright"
	}
	return inForce
}

// Choose sets the option with that key to the choice with that word.
func (s *Session) Choose(key, word string) error {
	before := s.Options.Current()
	if err := s.Options.Choose(key, word); err != nil {
		return err
	}
	after := s.Options.Current()
	if after.Computers != before.Computers || after.Opponent != before.Opponent {
		s.Plan.DropComputers()
	}
	if key == "rules" {
		s.Plan.SetLastGame("", false)
	}
	return nil
}

// ChooseNext moves an option on from the value in force, and skips any choice that would have no effect.
// If auto gives the new value too, the option goes back to auto.
func (s *Session) ChooseNext(option options.Option) {
	trial := s.Options.Current()
	takesEffect := func(choice, word string) bool {
		return option.Choose(&trial, choice) && option.Word(new(s.InForce(trial))) == word
	}
	cursor := s.InForce(trial)
	present := option.Word(&cursor)
	for range option.Choices {
		word := option.NextWord(&cursor)
		option.Choose(&cursor, word)
		if word == present || !takesEffect(word, word) {
			continue
		}
		if takesEffect(options.Auto, word) {
			word = options.Auto
		}
		_ = s.Choose(option.Key, word) // the key and the word are the option's own
		return
	}
}
