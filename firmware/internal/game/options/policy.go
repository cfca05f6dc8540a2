package options

import "time"

// Policy is everything in which a kiosk differs from a table at home. No other code asks which of the two it is.
type Policy struct {
	// OptionsLocked keeps the players out of the options and the console. The operator holds a bell in the lobby
	// instead, to reach the service menu. The operator's choices are stored apart from those made at home.
	OptionsLocked bool
	// GuestsOnly means that nobody plays under their name, so there are no tournaments either.
	GuestsOnly bool
	// Nicknames gives each guest who sets a record a nickname, and keeps a list of the day's quickest.
	Nicknames bool
	// ForgetsVisitors clears the standings and the head starts when a group leaves. A restart ends the visit
	// too, so an unfinished game does not come back.
	ForgetsVisitors bool
	// NewcomersCanClaim lets somebody at a free bell take over a game whose players have walked away.
	NewcomersCanClaim bool
	// RematchNeedsEveryRing seats only those who ring again. Otherwise one ring seats all who have just played.
	RematchNeedsEveryRing bool
	// HidesHostPage shows the QR code of the host's page only in the service menu.
	HidesHostPage bool
	// MaxGame is the longest time limit of a game, or 0 if a game may have none.
	MaxGame time.Duration
	// MinPause is how long a paused game waits at least, however short the idle time is.
	MinPause time.Duration
}

// PolicyFor returns the policy of a kiosk, or of a table at home.
func PolicyFor(kiosk bool) Policy {
	if !kiosk {
		return Policy{MinPause: time.Hour}
	}
	return Policy{
		OptionsLocked:         true,
		GuestsOnly:            true,
		Nicknames:             true,
		ForgetsVisitors:       true,
		NewcomersCanClaim:     true,
		RematchNeedsEveryRing: true,
		HidesHostPage:         true,
		MaxGame:               5 * time.Minute,
	}
}

// Allows reports whether a game may have that time limit. The limit 0 or below is none.
func (p Policy) Allows(limit time.Duration) bool {
	return p.MaxGame == 0 || 0 < limit && limit <= p.MaxGame
}
