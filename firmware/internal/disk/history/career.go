package history

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
)

// maxStretches is how many points a chart on a phone has room for. It is even, so that stretches pair off.
const maxStretches = 24

// Career is how a person has fared. Its JSON is the API's.
type Career struct {
	// Titles counts the tournaments that they have won.
	Titles int `json:"titles"`
	// Progress divides their games into stretches, oldest first. All but the first are equally long.
	Progress []Stretch `json:"progress"`
	// Opponents lists the people whom they have played most often first.
	Opponents []Opponent `json:"opponents"`
}

// Stretch sums up consecutive games of one person.
type Stretch struct {
	// Ended is the time of the latest of the games, or zero if that is not known.
	Ended time.Time `json:"ended,omitzero"`
	Games int       `json:"games"`
	Wins  int       `json:"wins"`
	Fives int       `json:"fives"`
	// Typical is the mean of the typical reactions in the games that were timed, or 0 if none was.
	Typical event.Micros `json:"typical_us,omitempty"`

	timed      int
	totalTimed event.Micros
}

// Opponent is a person's record against somebody else. Won counts the games that the person won and the
// opponent did not, and Lost the reverse. The other games had neither or both as winners.
type Opponent struct {
	Person int64 `json:"person"`
	Games  int   `json:"games"`
	Won    int   `json:"won"`
	Lost   int   `json:"lost"`
}

// Games returns the games that count in a person's totals, the latest first. It begins below the game with
// the number before, unless that is 0.
func Games(dir string, person, before int64) iter.Seq2[saved.Summary, error] {
	return func(yield func(saved.Summary, error) bool) {
		for game, err := range store.ReadGamesOf(dir, person, before) {
			isSprint := len(game.Seats) == 1
			counts := !isSprint && game.Reason != engine.ByAbandoning && game.Reason != saved.Void
			if (counts || err != nil) && !yield(game, err) {
				return
			}
		}
	}
}

// ReadCareer reads all of a person's games, in constant memory. It calls yield after each game.
func ReadCareer(dir string, person int64, yield func()) (Career, error) {
	progress := progress{length: 1, stretches: []Stretch{}}
	opponents := map[int64]Opponent{}
	for game, err := range Games(dir, person, 0) {
		if err != nil {
			return Career{}, err
		}
		seats := seatsOfPeople(game)
		own := seats[person]
		progress.addEarlier(stretchOf(game, own))
		delete(seats, person)
		for id, other := range seats {
			opponents[id] = opponents[id].with(own, other)
		}
		yield()
	}
	slices.Reverse(progress.stretches)
	career := Career{Progress: progress.stretches, Opponents: slices.AppendSeq([]Opponent{}, maps.Values(opponents))}
	slices.SortFunc(career.Opponents, func(a, b Opponent) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Person, b.Person)) })

	tournaments, err := Occasions(dir, saved.PastTournament)
	for _, tournament := range tournaments {
		if tournament.Placings[0].Person == person {
			career.Titles++
		}
	}
	return career, err
}

// seatsOfPeople has the game's known people by their IDs. Somebody who was merged from two of its players gets the winning seat.
func seatsOfPeople(game saved.Summary) map[int64]saved.Seating {
	seats := map[int64]saved.Seating{}
	for _, seat := range game.Seats {
		if seat.Person != 0 && !seats[seat.Person].Won {
			seats[seat.Person] = seat
		}
	}
	return seats
}

func (o Opponent) with(own, other saved.Seating) Opponent {
	o.Person = other.Person
	o.Games++
	switch {
	case own.Won && !other.Won:
		o.Won++
	case other.Won && !own.Won:
		o.Lost++
	}
	return o
}

func stretchOf(game saved.Summary, seat saved.Seating) Stretch {
	stretch := Stretch{Ended: game.Ended, Games: 1, Fives: seat.Fives, Typical: seat.Typical, totalTimed: seat.Typical}
	if seat.Won {
		stretch.Wins = 1
	}
	if seat.Typical > 0 {
		stretch.timed = 1
	}
	return stretch
}

func (s Stretch) with(earlier Stretch) Stretch {
	s.Games += earlier.Games
	s.Wins += earlier.Wins
	s.Fives += earlier.Fives
	s.timed += earlier.timed
	s.totalTimed += earlier.totalTimed
	s.Typical = s.totalTimed / event.Micros(max(s.timed, 1))
	return s
}

// progress collects games, the latest first, in stretches of that length. Whenever there would be too many
// stretches, it doubles their length.
type progress struct {
	stretches []Stretch
	length    int
}

func (p *progress) addEarlier(game Stretch) {
	last := len(p.stretches) - 1
	if last >= 0 && p.stretches[last].Games < p.length {
		p.stretches[last] = p.stretches[last].with(game)
		return
	}
	if len(p.stretches) == maxStretches {
		for i := range maxStretches / 2 {
			p.stretches[i] = p.stretches[2*i].with(p.stretches[2*i+1])
		}
		p.stretches = p.stretches[:maxStretches/2]
		p.length *= 2
	}
	p.stretches = append(p.stretches, game)
}
