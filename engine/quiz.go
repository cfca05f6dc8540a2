package engine

// QuizLength is how many puzzles each edition has.
const QuizLength = 10

// A Quiz is the tables with which an edition teaches its rule.
type Quiz struct {
	// Swaps has lists of parts of card names. Swapping the parts of a list changes no answer and no lesson.
	Swaps [][]string
	// Half of the Puzzles may be rung, and half are traps. The plainest comes first.
	Puzzles [QuizLength]Puzzle
}

// A Puzzle asks whether to ring at four cards.
type Puzzle struct {
	Lesson Lesson
	// Cards has their names. They may lie in any order, unless KeepOrder is true.
	Cards     string
	KeepOrder bool
	// Covered names the card that the first of the Cards has just covered, if any. That flip must change the answer.
	Covered string
}

// Lesson is what a Puzzle teaches. It is the key of a phrase under [lesson].
type Lesson string

// Quiz returns the puzzles of the goal's edition.
func (g Goal) Quiz() Quiz { return *g.edition().quiz }
