// Package people keeps everybody whom the table knows by name, with their totals.
package people

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
)

// MaxPeople is how many people a table can know.
const MaxPeople = 5000

// ErrFull refuses a new person when the table already knows MaxPeople.
var ErrFull = fmt.Errorf("a table knows at most %d people; delete some first", MaxPeople)

// Pictures are the animals by which a child who cannot read recognises a person.
var Pictures = []string{"cat", "dog", "fox", "bear", "rabbit", "frog", "owl", "pig", "panda", "lion", "mouse", "fish"}

// ErrUnknown is the error for an ID that belongs to nobody.
var ErrUnknown = errors.New("there is no such person")

// Book holds the people, and lists each change for the store.
type Book struct {
	// all is ordered by ID.
	all []saved.Person
	// appearances has each person's name, by ID.
	appearances map[int64]appearance
	lastID      int64
	changes     []saved.PersonChange
	// revision counts the changes that have been taken.
	revision int
}

// Open continues from the stored people, who are ordered by ID.
func Open(stored []saved.Person, lastID int64) *Book {
	b := &Book{all: slices.Clone(stored), appearances: make(map[int64]appearance, len(stored)), lastID: lastID}
	for _, person := range stored {
		b.appearances[person.ID] = appearanceOf(person.Name)
		b.lastID = max(b.lastID, person.ID)
	}
	return b
}

// All returns a copy of everybody, ordered by ID.
func (b *Book) All() []saved.Person { return slices.Clone(b.all) }

// Len returns the number of people.
func (b *Book) Len() int { return len(b.all) }

// LastID returns the highest ID that was ever given.
func (b *Book) LastID() int64 { return b.lastID }

// TakeChanges returns the changes since it was last called.
func (b *Book) TakeChanges() []saved.PersonChange {
	changes := b.changes
	b.changes = nil
	b.revision += len(changes)
	return changes
}

// Revision returns a number that grows with every change.
func (b *Book) Revision() int { return b.revision + len(b.changes) }

func (b *Book) index(id int64) (int, bool) {
	return slices.BinarySearchFunc(b.all, id, func(p saved.Person, id int64) int { return cmp.Compare(p.ID, id) })
}

// Find returns the person with that ID.
func (b *Book) Find(id int64) (saved.Person, error) {
	i, found := b.index(id)
	if !found {
		return saved.Person{}, ErrUnknown
	}
	return b.all[i], nil
}

// Knows reports whether somebody has that ID.
func (b *Book) Knows(id int64) bool {
	_, found := b.index(id)
	return found
}

// change edits a person. It does nothing for an unknown ID, such as a guest's 0.
func (b *Book) change(id int64, edit func(*saved.Person)) {
	if i, found := b.index(id); found {
		edit(&b.all[i])
		b.changes = append(b.changes, saved.PersonChange{Person: b.all[i]})
	}
}

// Add makes a new person. Without a picture they get the one that the fewest people have.
func (b *Book) Add(name, picture string) (saved.Person, error) {
	if len(b.all) >= MaxPeople {
		return saved.Person{}, ErrFull
	}
	person, err := b.renamed(saved.Person{ID: b.lastID + 1, Picture: b.rarestPicture()}, name, picture)
	if err != nil {
		return saved.Person{}, err
	}
	b.lastID = person.ID
	b.all = append(b.all, person)
	b.changes = append(b.changes, saved.PersonChange{Person: person})
	return person, nil
}

// FindOrAdd returns the person whose name looks like that, and adds them if there is none.
func (b *Book) FindOrAdd(name string) (saved.Person, error) {
	if person, found := b.findLookalike(appearanceOf(name), 0); found {
		return person, nil
	}
	return b.Add(name, "")
}

// findLookalike returns somebody whose name has that appearance. It skips the person with the ID except.
func (b *Book) findLookalike(looks appearance, except int64) (_ saved.Person, found bool) {
	for _, person := range b.all {
		if person.ID != except && looks.resembles(b.appearances[person.ID]) {
			return person, true
		}
	}
	return saved.Person{}, false
}

// Edit gives a person another name and picture. Without a picture they keep theirs.
func (b *Book) Edit(id int64, name, picture string) (saved.Person, error) {
	person, err := b.Find(id)
	if err != nil {
		return saved.Person{}, err
	}
	person, err = b.renamed(person, name, picture)
	if err != nil {
		return saved.Person{}, err
	}
	b.change(id, func(p *saved.Person) { *p = person })
	return person, nil
}

// renamed validates a name and a picture for the person, and reserves the name.
func (b *Book) renamed(person saved.Person, name, picture string) (saved.Person, error) {
	name, err := tidyName(name)
	if err != nil {
		return person, err
	}
	person.Picture = cmp.Or(picture, person.Picture)
	if !slices.Contains(Pictures, person.Picture) {
		return person, fmt.Errorf("there is no picture %.20q: use one of %s", picture, strings.Join(Pictures, ", "))
	}
	if name == person.Name { // an earlier release may have stored it beside a lookalike
		return person, nil
	}
	looks := appearanceOf(name)
	if other, found := b.findLookalike(looks, person.ID); found {
		return person, fmt.Errorf("%w: somebody is called %s already; add an initial, or merge the two", ErrTaken, other.Name)
	}
	person.Name = name
	b.appearances[person.ID] = looks
	return person, nil
}

// Delete forgets a person.
func (b *Book) Delete(id int64) error { return b.remove(id, 0) }

// Merge adds one person's totals to another's, and forgets the first person.
func (b *Book) Merge(from, into int64) error {
	merged, err := b.Find(from)
	if err != nil || !b.Knows(into) {
		return ErrUnknown
	}
	if from == into {
		return errors.New("a person cannot be merged with themselves")
	}
	b.change(into, func(p *saved.Person) { addTotals(p, merged) })
	return b.remove(from, into)
}

func (b *Book) remove(id, mergedInto int64) error {
	i, found := b.index(id)
	if !found {
		return ErrUnknown
	}
	b.all = slices.Delete(b.all, i, i+1)
	delete(b.appearances, id)
	b.changes = append(b.changes, saved.PersonChange{Person: saved.Person{ID: id}, Gone: true, MergedInto: mergedInto})
	return nil
}

// Reactions sums up Count timed rings.
type Reactions struct {
	Count       int
	Best, Total time.Duration
}

// AddGame adds the finished game with that number to a person's totals.
func (b *Book) AddGame(game int64, credit saved.Credit, reactions Reactions) {
	totals := saved.Person{Games: 1, Fives: credit.Fives, LastGame: game}
	if credit.Won {
		totals.Wins = 1
	}
	if reactions.Count > 0 {
		totals.Timed = reactions.Count
		totals.Best = event.MicrosOf(reactions.Best)
		totals.Typical = event.MicrosOf(reactions.Total / time.Duration(reactions.Count))
	}
	b.change(credit.Person, func(p *saved.Person) { addTotals(p, totals) })
}

// SubtractGame takes a game out of a person's totals again. Its reactions stay, since they were real.
func (b *Book) SubtractGame(credit saved.Credit) {
	b.change(credit.Person, func(p *saved.Person) {
		p.Games = max(p.Games-1, 0)
		p.Fives = max(p.Fives-credit.Fives, 0)
		if credit.Won {
			p.Wins = max(p.Wins-1, 0)
		}
	})
}

// SetEstimate stores what even odds have learned about a person.
func (b *Book) SetEstimate(id int64, estimate saved.Learned) {
	b.change(id, func(p *saved.Person) {
		p.Reaction = estimate.Reaction
		p.Races = estimate.Races
	})
}

func addTotals(p *saved.Person, more saved.Person) {
	if more.Timed > 0 {
		p.Timed += more.Timed
		p.Typical += (more.Typical - p.Typical) * event.Micros(more.Timed) / event.Micros(max(p.Timed, 1))
		p.Best = min(cmp.Or(p.Best, more.Best), more.Best)
	}
	if more.Reaction > 0 && (p.Reaction == 0 || more.LastGame > p.LastGame) {
		p.Reaction = more.Reaction
		p.Races = more.Races
	}
	p.Games += more.Games
	p.Wins += more.Wins
	p.Fives += more.Fives
	p.LastGame = max(p.LastGame, more.LastGame)
}

// Likeliest lists up to count people who may be about to play: first the newest of those who have not
// played yet, and then those who played last.
func (b *Book) Likeliest(count int) []int64 {
	recency := func(p *saved.Person) int64 { return cmp.Or(p.LastGame, math.MaxInt64) }
	var best []*saved.Person
	for i := range slices.Backward(b.all) {
		person := &b.all[i]
		at := sort.Search(len(best), func(j int) bool { return recency(best[j]) < recency(person) })
		if at < count {
			best = slices.Insert(best[:min(len(best), count-1)], at, person)
		}
	}
	ids := make([]int64, len(best))
	for i, person := range best {
		ids[i] = person.ID
	}
	return ids
}

func (b *Book) rarestPicture() string {
	uses := map[string]int{}
	for i := range b.all {
		uses[b.all[i].Picture]++
	}
	return slices.MinFunc(Pictures, func(a, b string) int { return cmp.Compare(uses[a], uses[b]) })
}
