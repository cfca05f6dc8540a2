package control

import (
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/session"
)

// SetUpright says whether the screen stands or lies flat, for as long as the option "facing" is on auto.
func SetUpright(upright bool) Command {
	return func(r Remote) { r.env.Settings.Upright = upright }
}

// SetPreferences gives the table the language and the wish for calm of the browser that shows it.
func SetPreferences(preferences session.Preferences) Command {
	return func(r Remote) { r.env.Settings.Preferences = preferences }
}

// SetPagesHidden says whether all pages that show the screen are hidden or closed. That pauses a game
// with people in it, and the quiz stands still until a page is back.
func SetPagesHidden(hidden bool) Command {
	return func(r Remote) {
		r.env.Sight.PagesHidden = hidden
		if !hidden {
			r.tell(mode.SightRestored)
		}
	}
}

// SetPaused pauses the game or plays on. It does nothing if there is no game.
func SetPaused(paused bool) Command {
	return func(r Remote) {
		if paused {
			_ = r.Pause()
		} else {
			_ = r.Resume()
		}
	}
}
