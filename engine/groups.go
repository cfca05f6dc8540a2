package engine

// Group is the visible cards that the rules count together: in the boxed game, all of one fruit.
type Group struct {
	Fruit Fruit
	// Seats marks the seats whose visible card belongs to the group.
	Seats [MaxSeats]bool
	// Total is what the rules count of those cards, and 0 if there are none.
	Total uint8
	// Rings says that the group is a reason to ring, and Near that it is easily taken for one.
	Rings, Near bool
}

// Groups is a table as the rules read it. A group has the same index on every table of a game, so two
// tables can be compared group by group.
type Groups [20]Group

// Rings reports whether any of the groups is a reason to ring.
func (g *Groups) Rings() bool {
	for i := range g {
		if g[i].Rings {
			return true
		}
	}
	return false
}
