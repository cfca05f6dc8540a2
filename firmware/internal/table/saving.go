package table

import (
	"encoding/json"
	"reflect"

	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/saved"
)

// Save gives what the last Step wants stored, if anything. It is apart from Step so that the
// snapshot can be made after the bell has sounded, or not at all.
func (t *Table) Save() (saved.Update, bool) {
	if !t.unsaved {
		return saved.Update{}, false
	}
	return saved.Update{State: t.State(), Events: t.history}, true
}

// Unsaved is Save without the State, for a caller that merges saves.
func (t *Table) Unsaved() (_ []saved.GameEvent, wanted bool) { return t.history, t.unsaved }

// State is all that would outlive the process, with a snapshot of the game.
func (t *Table) State() saved.State {
	state := t.state
	if t.game != nil {
		snapshot := t.game.Snapshot(t.now)
		snapshot.Odds = saved.Odds(t.party.Odds)
		state.Unfinished, _ = json.Marshal(snapshot) // no field can fail
	}
	return state
}

// keep files an event under the latest game.
func (t *Table) keep(e event.Event) {
	t.history, t.unsaved = append(t.history, saved.GameEvent{Game: t.state.LastGame, Event: e}), true
}

// recallGame brings back the unfinished game, stopped, if there is one that can be played on.
func (t *Table) recallGame() {
	var game saved.Game
	snapshot := t.state.Unfinished
	t.state.Unfinished = nil
	if json.Unmarshal(snapshot, &game) == nil && playable(game) {
		t.party.Odds = party.Odds(game.Odds)
		t.takeUp(game)
		t.game.Stop(t.now)
	}
}

func playable(game saved.Game) bool {
	if game.Cards == nil || game.Cards.Over() {
		return false
	}
	for i, player := range game.Lineup {
		if !player.Known() || player == party.Nobody && game.Cards.In(i+1) {
			return false
		}
	}
	return true
}

// discardGame abandons a recalled game. Only the store hears of it: this run's log never saw it start.
func (t *Table) discardGame() {
	for _, e := range t.game.Abandon(t.now).Events {
		t.keep(e)
	}
	t.game, t.party = nil, party.Party{}
}

func (t *Table) saveOptions() {
	if !t.settings.Kiosk {
		t.state.Chosen, t.state.Configured, t.unsaved = t.options.Stored(), t.settings.Options.Stored(), true
	}
}

// recallOptions brings back those chosen at the table, except where the config has changed since.
func (t *Table) recallOptions() {
	configured := t.settings.Options
	if t.options = configured; t.state.Configured == nil || t.settings.Kiosk {
		return
	}
	t.options = configured.Restore(t.state.Chosen, t.state.Configured)
	if t.settings.RulesFixed {
		t.options.Rules = configured.Rules
	} else if !reflect.DeepEqual(t.state.Configured, configured.Stored()) {
		t.saveOptions()
	}
}
