package table

import (
	"encoding/json"

	"halligalli/engine/ai"
)

// Save gives what the last Step wants stored, if anything. It is apart from Step so that the
// snapshot can be made after the bell has sounded, or not at all.
func (t *Table) Save() (Save, bool) {
	if !t.unsaved {
		return Save{}, false
	}
	memory := t.memory
	if t.game != nil {
		snapshot := t.game.progress
		snapshot.Played = min(t.now, t.game.stoppedAt) - t.game.began
		memory.Unfinished, _ = json.Marshal(snapshot) // no field can fail
	}
	return Save{Memory: memory, Events: t.history}, true
}

// keep files an event under the latest game.
func (t *Table) keep(event Event) {
	t.history, t.unsaved = append(t.history, GameEvent{t.memory.LastGame, event}), true
}

// recall brings back the unfinished game, stopped, if there is one that can be played on.
func (t *Table) recall() *match {
	var p progress
	snapshot := t.memory.Unfinished
	t.memory.Unfinished = nil
	if json.Unmarshal(snapshot, &p) != nil || !p.playable() {
		return nil
	}
	if p.Fixed {
		t.evening.keepComputers(p.Lineup)
	}
	game := newMatch(t, p, false)
	game.stop()
	return game
}

func (p *progress) playable() bool {
	if p.Game == nil || p.Game.Over() {
		return false
	}
	for i, player := range p.Lineup {
		if _, err := ai.ParseLevel(string(player)); err != nil && player != Human && (player != Nobody || p.Game.In(i+1)) {
			return false
		}
	}
	return true
}

// discard abandons a recalled game. Only the store hears of it: this run's log never saw it start.
func (t *Table) discard(game *match) {
	game.result = game.Game.Abandon()[0]
	t.keep(game.withState(game.endEvent(micros(t.now))))
	t.evening = evening{}
}

func (t *Table) rememberOptions() {
	if !t.settings.Kiosk {
		t.memory.Chosen, t.memory.Configured, t.unsaved = new(t.options), new(t.settings.Options), true
	}
}

// options are those chosen at the table, except where the config has changed since.
func (m *Memory) options(settings *Settings) Options {
	now := settings.Options
	if m.Chosen == nil || m.Configured == nil || settings.Kiosk {
		return now
	}
	chosen, then := *m.Chosen, *m.Configured
	if !settings.RulesFixed {
		restore(&now.Rules, then.Rules, chosen.Rules)
	}
	restore(&now.Ending, then.Ending, chosen.Ending)
	restore(&now.Computers, then.Computers, chosen.Computers)
	restore(&now.Opponent, then.Opponent, chosen.Opponent)
	restore(&now.Pace, then.Pace, chosen.Pace)
	restore(&now.Aid, then.Aid, chosen.Aid)
	restore(&now.Tips, then.Tips, chosen.Tips)
	restore(&now.EvenOdds, then.EvenOdds, chosen.EvenOdds)
	restore(&now.Mute, then.Mute, chosen.Mute)
	return now
}

func restore[T comparable](configured *T, configuredThen, chosen T) {
	if *configured == configuredThen {
		*configured = chosen
	}
}
