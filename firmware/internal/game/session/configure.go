package session

import (
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
)

// take copies the settings that a host can change while the table runs.
func (s *Settings) take(other *Settings) {
	s.Options = other.Options
	s.Adjustable = other.Adjustable
	for i := range s.Seats {
		s.Seats[i].Name = other.Seats[i].Name
	}
}

// Configure replaces the settings that a host can change, and ignores the rest.
// A change of the policy ends the evening, and needs a table without a game.
func Configure(s *Session, settings Settings) {
	policy := options.PolicyFor(settings.Kiosk)
	if policy != s.Policy {
		s.NewEvening()
		s.saving.addOccasions(s.Evening.TakePast(), s.Policy)
	}
	optionsChange := policy != s.Policy || settings.Options != s.Settings.Options
	s.saving.last = s.stateWithoutGame()
	s.saving.changed = true

	s.Settings.take(&settings)
	s.Policy = policy
	s.resolved = resolved{}
	s.Lock.SetCode(settings.Operator.Code)
	s.Tournaments.SetClosed(policy.GuestsOnly)
	s.clock = s.clock.In(settings.Operator.Zone)
	if optionsChange {
		chosen, configured := s.storedOptions(&s.saving.last)
		s.Options = options.NewChoices(settings.Options, settings.Rules, *chosen, *configured)
	}
}

// Load continues from another state, as Restore would. It keeps only what a backup has no part in, such as
// the buttons and the time. It returns the state's unfinished game, or nil.
func Load(s *Session, settings Settings, state saved.State) *match.Game {
	s.Settings.take(&settings)
	loaded, unfinished := Restore(s.Settings, state, s.Now)
	loaded.Buttons = s.Buttons
	loaded.Gestures = s.Gestures
	loaded.Sight = s.Sight
	loaded.Lock = s.Lock
	loaded.HostPage = s.HostPage
	loaded.Random = s.Random
	loaded.Out = s.Out
	loaded.Loads = s.Loads + 1
	loaded.saving.pending.Loaded = true
	loaded.saving.changed = true
	if now := s.clock.In(nil).At(s.Now); !now.IsZero() {
		loaded.SetTime(s.Now, now)
	}
	*s = *loaded
	return unfinished
}
