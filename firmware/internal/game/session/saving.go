package session

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/access"
	"halligalli/firmware/internal/game/buttons"
	"halligalli/firmware/internal/game/chance"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/tournament"
	"halligalli/firmware/internal/game/usage"
)

// saving finds out what must be saved by comparing states, so no code has to remember to ask for a save.
// That is cheap because the parts replace their lists instead of changing them.
type saving struct {
	// last is the state as of the last comparison, without the people and the running game.
	last saved.State
	// previous is the one before. It is a field so that a comparison makes no garbage.
	previous saved.State
	// pending is what the present step has added, and changed is true if its state was found to differ.
	pending saved.Update
	changed bool
}

func (s *saving) clear() {
	s.pending = saved.Update{}
	s.changed = false
}

// Restore starts a session at now from what an earlier one saved, and drops whatever is invalid in that.
// It also returns the unfinished game, or nil.
func Restore(settings Settings, state saved.State, now time.Duration) (*Session, *match.Game) {
	s := &Session{
		Settings:   settings,
		Policy:     options.PolicyFor(settings.Kiosk),
		Now:        now,
		Buttons:    buttons.New(settings.Seats, !settings.NoMenuButton),
		People:     people.Open(state.People, state.LastPerson),
		Evening:    scores.RestoreEvening(&state, now),
		Records:    scores.RestoreRecords(&state),
		Usage:      usage.Restore(state.Usage),
		Lock:       access.NewLock(settings.Operator.Code, chance.Stream(settings.Seed, chance.Dial, 0)),
		GameNumber: state.LastGame,
		Random:     chance.Stream(settings.Seed, chance.DemoAndQuiz, 0),
	}
	s.Odds.book = s.People
	s.Presence.Touch(now)
	s.Tournaments = tournament.RestoreDesk(&state, s.People.Knows, s.Policy.GuestsOnly)
	chosen, configured := s.storedOptions(&state)
	s.Options = options.NewChoices(settings.Options, settings.Rules, *chosen, *configured)
	s.Plan = s.restorePlan(&state)
	for _, estimate := range state.Learned {
		s.Odds.guests = s.Odds.guests.With(estimate)
	}
	unfinished := s.restoreGame(state.Unfinished)

	state.People = nil
	state.Unfinished = nil
	s.saving.last = state
	return s, unfinished
}

// storedOptions keeps a kiosk's options apart, so that a kiosk starts from nothing that was chosen at home.
func (s *Session) storedOptions(state *saved.State) (chosen, configured *saved.Options) {
	if s.Policy.OptionsLocked {
		return &state.KioskChosen, &state.KioskConfigured
	}
	return &state.Chosen, &state.Configured
}

func (s *Session) restorePlan(state *saved.State) *seating.Plan {
	var previous seating.People
	var latecomers seating.Set
	for i, hasBell := range s.Bells() {
		latecomers[i] = state.Booked[i] && hasBell && !s.Policy.ForgetsVisitors
		if s.People.Knows(state.Seated[i]) {
			previous.Seat(i+1, state.Seated[i])
		}
	}
	return seating.NewPlan(previous, latecomers)
}

func (s *Session) restoreGame(encoded json.RawMessage) *match.Game {
	var snapshot saved.Game
	if err := json.Unmarshal(encoded, &snapshot); err != nil {
		return nil
	}
	game, playable := match.Restore(&snapshot)
	if !playable {
		return nil
	}
	s.Odds.guests = s.Odds.guests.WithHeadStarts(snapshot.Odds.Lineup, snapshot.Odds.Learned)
	return &game
}

// Store files an event under the latest game, without logging it.
func (s *Session) Store(e event.Event) {
	s.saving.pending.Events = append(s.saving.pending.Events, saved.GameEvent{Game: s.GameNumber, Event: e})
}

// StoreSummary attaches a summary to the event that was stored last, which must be the end of its game.
func (s *Session) StoreSummary(summary *saved.Summary) {
	events := s.saving.pending.Events
	events[len(events)-1].Summary = summary
}

// Annul marks a stored game as one that nobody has won.
func (s *Session) Annul(game int64) {
	s.saving.pending.Annulled = append(s.saving.pending.Annulled, game)
}

// Unsaved reports whether the present step needs saving. It returns the step's update without its State.
func (s *Session) Unsaved() (_ saved.Update, wanted bool) {
	s.saving.previous = s.saving.last
	s.saving.addOccasions(append(s.Tournaments.TakeRetired(), s.Evening.TakePast()...), s.Policy)
	s.saving.last = s.stateWithoutGame()
	s.saving.changed = s.saving.changed || !reflect.DeepEqual(&s.saving.previous, &s.saving.last)
	pending := &s.saving.pending
	pending.People = append(pending.People, s.People.TakeChanges()...)
	return *pending, s.saving.changed || len(pending.Events)+len(pending.People)+len(pending.Annulled) > 0
}

// addOccasions numbers the tournaments and evenings that have become history, and adds them to the step's
// update. A kiosk keeps no history of its visits. It keeps only an occasion with known people, which must be
// left from before the table became a kiosk.
func (s *saving) addOccasions(occasions []saved.Occasion, policy options.Policy) {
	isPerson := func(p saved.Placing) bool { return p.Person != 0 }
	for _, occasion := range occasions {
		if policy.ForgetsVisitors && !slices.ContainsFunc(occasion.Placings, isPerson) {
			continue
		}
		s.last.LastOccasion++
		occasion.ID = s.last.LastOccasion
		s.pending.Occasions = append(s.pending.Occasions, occasion)
	}
}

// State returns everything that outlives the process, with a snapshot of the running game.
func (s *Session) State() saved.State {
	state := s.stateWithoutGame()
	if s.Game != nil {
		state.Unfinished, _ = json.Marshal(s.Game.Snapshot(s.Now)) // no field can fail
	}
	return state
}

func (s *Session) stateWithoutGame() saved.State {
	state := s.saving.last
	chosen, configured := s.storedOptions(&state)
	*chosen, *configured = s.Options.Stored()
	s.Evening.Save(&state)
	s.Records.Save(&state)
	s.Tournaments.Save(&state)
	state.Usage = s.Usage.Stored()
	state.Learned = s.Odds.guests
	state.Booked = s.Plan.Latecomers()
	state.Seated = s.Plan.Previous()
	state.LastPerson = s.People.LastID()
	state.LastGame = s.GameNumber
	return state
}
