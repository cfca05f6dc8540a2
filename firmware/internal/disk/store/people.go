package store

import (
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
)

// personColumns are columns and not JSON, which takes three times as long to read at each start.
const personColumns = `(
	id          INTEGER PRIMARY KEY,
	name        TEXT NOT NULL,
	picture     TEXT NOT NULL,
	games       INTEGER NOT NULL,
	wins        INTEGER NOT NULL,
	fives       INTEGER NOT NULL,
	best_us     INTEGER NOT NULL,
	typical_us  INTEGER NOT NULL,
	timed       INTEGER NOT NULL,
	reaction_ns INTEGER NOT NULL,
	races       INTEGER NOT NULL,
	last_game   INTEGER NOT NULL
) STRICT`

func writePerson(tx *transaction, p saved.Person) {
	tx.exec(`REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		p.ID, p.Name, p.Picture, p.Games, p.Wins, p.Fives, p.Best, p.Typical, p.Timed, p.Reaction, p.Races, p.LastGame)
	tx.exec(`REPLACE INTO spare_people SELECT * FROM people WHERE id = ?`, p.ID)
}

func (r row) person() saved.Person {
	return saved.Person{
		ID:       r.id(),
		Name:     r.text(1),
		Picture:  r.text(2),
		Games:    int(r.number(3)),
		Wins:     int(r.number(4)),
		Fives:    int(r.number(5)),
		Best:     event.Micros(r.number(6)),
		Typical:  event.Micros(r.number(7)),
		Timed:    int(r.number(8)),
		Reaction: time.Duration(r.number(9)),
		Races:    int(r.number(10)),
		LastGame: r.number(11),
	}
}

func readPeople(tx *transaction) (people []saved.Person) {
	for r := range tx.rows(`SELECT * FROM people ORDER BY id`) {
		people = append(people, r.person())
	}
	return people
}

const removePerson = `
DELETE FROM people WHERE id = ?1;
DELETE FROM spare_people WHERE id = ?1;
UPDATE seatings SET person = ?2 WHERE person = ?1 AND person != 0;
UPDATE placings SET person = ?2 WHERE person = ?1;
UPDATE spare_placings SET person = ?2 WHERE person = ?1`

// rewriteNames puts all rows with names on fresh pages. SQLite overwrites a deleted row, but not the
// copies that it left in the free space of a page whenever it moved that row. The state's rows are
// only deleted, so writeState must follow.
const rewriteNames = `
DELETE FROM spare_people;
INSERT INTO spare_people SELECT * FROM people;
DELETE FROM people;
INSERT INTO people SELECT * FROM spare_people;
DELETE FROM memory;
DELETE FROM spare`

// changePeople is safe to repeat. It reports whether anybody was deleted or merged into another person.
func changePeople(tx *transaction, changes []saved.PersonChange) (anyRemoved bool) {
	for _, change := range changes {
		if change.Gone {
			anyRemoved = true
			tx.exec(removePerson, change.ID, change.MergedInto)
		} else {
			writePerson(tx, change.Person)
		}
	}
	return anyRemoved
}
