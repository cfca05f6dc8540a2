package viewdata

import (
	"time"

	"halligalli/engine"
)

// Scores is for Result, Standings, Records and Champion. Each list ends at its first entry without a Seat.
type Scores struct {
	// Tournament is true if Standings has a tournament's points, and a tap in Result continues the tournament.
	Tournament bool
	// Standings has the evening's wins or a tournament's points, best first.
	// Champion shows its first three entries.
	Standings [engine.MaxSeats]Score
	// Above and Below count the players who rank before and after Standings.
	Above, Below int
	// Browsing is true if a player asked for the Standings. A tap then turns the page, and a hold goes back.
	Browsing bool
	// Reigning is true if Champion shows only the first of the Standings, who won an earlier tournament.
	Reigning bool
	// Quickest has the best reactions, and MostFives the most fives won in one game.
	Quickest  [5]Score
	MostFives Score
	// List says which Records these are. It is empty on a table that keeps only one list.
	List RecordList
	// Games counts all games that were played to their end.
	Games int
}

// RecordList names a list of records.
type RecordList string

// The lists of records.
const (
	AllTime RecordList = "ever"
	Today   RecordList = "today"
	// SinceStart replaces Today on a table that does not know the date.
	SinceStart RecordList = "since-start"
	// MostFives is for an Achievement only.
	MostFives RecordList = "most-fives"
)

// Score is a player with a Count or a Time. Player, Name and Picture are as in Seat.
type Score struct {
	Seat    int
	Player  Player
	Name    string
	Picture string
	// Nickname, such as "banana", is shown instead of the player in Records and NewRecord.
	Nickname string
	Count    int
	Time     time.Duration

	// Place counts from 1 in Standings and Champion, and is equal for players who share it.
	// It is 0 for a player without a place. Everybody with Place 1 is shown as a leader.
	Place int
	// After a heat, Gain is the points that it gave. WasRow is the row's position in the whole list before it,
	// counted from 1, and WasPlace is its Place then. WasPlace is 0 for somebody who had not played yet.
	Gain, WasRow, WasPlace int
	// TieBreak is what put this row below the row above although their Count is equal. It is empty otherwise.
	TieBreak TieBreak
	// Finalist is true if the Place comes from the final, whatever the Count.
	Finalist bool
	// Left is true for a player who left the tournament. Such players are listed last, with no Place.
	Left bool
	// Deleted is true for a champion who has been deleted, and so has no Name.
	Deleted bool
}

// Listed drops the unused end of a list.
func Listed(scores []Score) []Score {
	for i := range scores {
		if scores[i].Seat == 0 {
			return scores[:i]
		}
	}
	return scores
}

// TieBreak is what decided between two players with equal points.
type TieBreak string

// The tie-breaks, in the order in which they are tried.
const (
	ByWins  TieBreak = "wins"
	ByFives TieBreak = "fives"
	ByLot   TieBreak = "lot"
)

// Achievement is a Score that has just entered a List of records.
type Achievement struct {
	Score
	List RecordList
	// Rank counts from 1.
	Rank int
	// Kept is true once the player has confirmed the Nickname.
	Kept bool
}

// Award is something true of a player's game that they can be proud of. It has a Count, a Time or neither.
// A Time of less than a microsecond is a tie.
type Award struct {
	Kind  AwardKind
	Count int
	Time  time.Duration
}

// AwardKind is what an Award is for. It is empty for no award.
type AwardKind string

// The kinds of Award.
const (
	QuickestRing AwardKind = "quickest"    // the shortest reaction that won a five
	ClosestCall  AwardKind = "closest"     // the smallest lead that won a five
	BestComeback AwardKind = "comeback"    // the most cards won back after losing half of those dealt
	BiggestHaul  AwardKind = "haul"        // the most cards won with one ring
	LongestRun   AwardKind = "streak"      // the most fives won one after another
	NoMistakes   AwardKind = "no-mistakes" // never rang wrong
	SoClose      AwardKind = "so-close"    // the player's narrowest miss of a five
	FirstFive    AwardKind = "first"       // won the game's first five
	TookTheLead  AwardKind = "led"         // alone had the most cards after winning a five
	RightRings   AwardKind = "right-rings" // the fives won
	SharpEyes    AwardKind = "spotted"     // the fives rung for, won or not
	LuckyHand    AwardKind = "lucky"       // the fives that the player's own cards made
)

// Stage is the part of a tournament that a Heat belongs to.
type Stage string

// The stages of a tournament.
const (
	Heats   Stage = "heats"
	Final   Stage = "final"
	PlayOff Stage = "play-off"
)

// Heat is the game that the NextHeat scene announces. Its players are in View.Seats, and are Ready once
// they have rung. View.Countdown runs when all of them are ready.
type Heat struct {
	Stage Stage
	// In the stage Heats, this game is Number Of so many.
	Number, Of int
	// Intro runs while the players of a final are introduced, with the Points of each seat.
	Intro  Span
	Points [engine.MaxSeats]int
	// After lists the people of the following heat.
	After [engine.MaxSeats]Score
}
