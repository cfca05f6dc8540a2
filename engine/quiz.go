package engine

// QuizLength is how many puzzles each edition has.
const QuizLength = 10

// A Quiz has the puzzles with which an edition teaches its rule.
type Quiz struct {
	// Swaps vary the puzzles. Each list has parts of card names that may stand in for each other, such as
	// "B" and "P", which turn bananas into plums. No such swap may change an answer or a lesson.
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
	// Covered names the card that the first of the Cards has just covered, if any. That flip must change the answer,
	// and the Lesson of such a puzzle must begin with "cover".
	Covered string
}

// Lesson is what a Puzzle teaches. It is the key of a phrase under [lesson].
type Lesson string

// Quiz returns the puzzles of the goal's edition.
func (g Goal) Quiz() Quiz { return *g.edition().quiz }
