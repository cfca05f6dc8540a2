package control

import (
	"errors"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// ErrGameRunning keeps a game from being lost to a change between home and kiosk.
var ErrGameRunning = errors.New("a game is being played or is paused; wait for its end")

// Configure replaces the settings. When the table becomes a kiosk or ceases to be one, it goes to rest, so
// that no menu and no key stays open on its screen.
func (r Remote) Configure(settings session.Settings) error {
	policyChanges := options.PolicyFor(settings.Kiosk) != r.env.Policy
	if policyChanges && r.env.Game != nil {
		return ErrGameRunning
	}
	session.Configure(r.env.Session, settings)
	if policyChanges {
		r.env.Go.Idle()
	} else {
		r.tell(mode.SettingsChanged)
	}
	return nil
}

// ResetOption gives the option with that key its configured value again.
func ResetOption(key string) Command {
	return func(r Remote) { r.env.Options.Reset(key) }
}

// Load abandons all that the table has, and continues from a restored state as a start would.
func (r Remote) Load(settings session.Settings, state saved.State) { r.table.Load(settings, state) }
