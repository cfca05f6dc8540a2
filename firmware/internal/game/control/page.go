package control

import "halligalli/firmware/internal/game/session"

// SetUpright says whether the screen stands or lies flat, for as long as the option "facing" is on auto.
func SetUpright(upright bool) Command {
	return func(r Remote) { r.env.Settings.Upright = upright }
}

// SetPreferences gives the table the language and the wish for calm of the browser that shows it.
func SetPreferences(preferences session.Preferences) Command {
	return func(r Remote) { r.env.Settings.Preferences = preferences }
}

// PausePeople pauses the game if a person plays in it. Computer players need nobody to watch them.
func PausePeople() Command {
	return func(r Remote) {
		if r.env.Game != nil && !r.env.Game.Lineup.Humans().Empty() {
			_ = r.Pause() // there is a game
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
