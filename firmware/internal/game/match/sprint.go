package match

import (
	"time"

	"halligalli/engine"
)

const (
	// SprintStacks is how many stacks the player of a sprint watches.
	SprintStacks = 4
	// SprintPenalty is what a wrong ring or a missed five costs. A blind ring is wrong about five times as
	// often as it is right, and can save less than a second, so guessing does not pay.
	SprintPenalty = 3 * time.Second
	// minSprintFives is how many fives a sprint needs for a score, if its time runs out.
	minSprintFives = 5
)

// Sprint is the fives of a sprint so far.
type Sprint struct {
	// Reactions has a time for each of the Done fives. It is 0 for a five that was missed.
	Reactions [10]time.Duration
	Done      int
}

// SprintScore returns the average time for a five, with all penalties. It returns 0 if there is none yet.
func (g *Game) SprintScore() time.Duration {
	if g.Sprint.Done < minSprintFives {
		return 0
	}
	total := time.Duration(g.WrongRings()) * SprintPenalty
	for _, reaction := range g.Sprint.Reactions[:g.Sprint.Done] {
		if reaction == 0 {
			reaction = SprintPenalty
		}
		total += reaction
	}
	return (total / time.Duration(g.Sprint.Done)).Truncate(time.Microsecond)
}

// WrongRings counts those of all seats.
func (g *Game) WrongRings() (count int) {
	for _, stats := range g.Stats {
		count += stats.WrongRings
	}
	return count
}

// sprintWon records a right ring, if the game is a sprint. It returns the end if that was the last five.
func (g *Game) sprintWon(reaction time.Duration) []engine.Event {
	return g.addToSprint(min(max(reaction, MinReaction), SprintPenalty))
}

// sprintMissed records a missed five, if the cards before showed a five that is gone now. It too may return the end.
func (g *Game) sprintMissed(before engine.Tops) []engine.Event {
	rules := g.Cards.Rules()
	if !rules.Sprint || !rules.MayRing(before) || rules.MayRing(g.Cards.Tops()) {
		return nil
	}
	return g.addToSprint(0)
}

func (g *Game) addToSprint(reaction time.Duration) []engine.Event {
	if !g.Cards.Rules().Sprint {
		return nil
	}
	g.Sprint.Reactions[g.Sprint.Done] = reaction
	g.Sprint.Done++
	if g.Sprint.Done < len(g.Sprint.Reactions) {
		return nil
	}
	return g.Cards.Finish(engine.BySprint)
}
