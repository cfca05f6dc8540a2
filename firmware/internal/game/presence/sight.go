package presence

// Sight records what keeps people from seeing the table's screen, if anything.
type Sight struct {
	// ScreenUnplugged is true while the television is gone, and no card can be painted.
	ScreenUnplugged bool
	// PagesHidden is true while the table's only screen is in web pages that are hidden or closed.
	PagesHidden bool
}

// IsLost reports whether people cannot see the table.
func (s Sight) IsLost() bool { return s.ScreenUnplugged || s.PagesHidden }
