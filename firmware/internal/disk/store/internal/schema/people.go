package schema

import (
	"time"

	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
)

// personColumns are used instead of JSON, which takes three times as long to read at each start.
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

func writePerson(tx *sqltx.Tx, p saved.Person) {
	tx.Exec(`REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		p.ID, p.Name, p.Picture, p.Games, p.Wins, p.Fives, p.Best, p.Typical, p.Timed, p.Reaction, p.Races, p.LastGame)
	tx.Exec(`REPLACE INTO spare_people SELECT * FROM people WHERE id = ?`, p.ID)
}

func personOf(r sqltx.Row) saved.Person {
	return saved.Person{
		ID:       r.ID(),
		Name:     r.Text(1),
		Picture:  r.Text(2),
		Games:    int(r.Number(3)),
		Wins:     int(r.Number(4)),
		Fives:    int(r.Number(5)),
		Best:     event.Micros(r.Number(6)),
		Typical:  event.Micros(r.Number(7)),
		Timed:    int(r.Number(8)),
		Reaction: time.Duration(r.Number(9)),
		Races:    int(r.Number(10)),
		LastGame: r.Number(11),
	}
}

func readPeople(tx *sqltx.Tx) (people []saved.Person) {
	for r := range tx.Rows(`SELECT * FROM people ORDER BY id`) {
		people = append(people, personOf(r))
	}
	return people
}

const removePerson = `
DELETE FROM people WHERE id = ?1;
DELETE FROM spare_people WHERE id = ?1;
UPDATE seatings SET person = ?2 WHERE person = ?1 AND person != 0;
UPDATE placings SET person = ?2 WHERE person = ?1;
UPDATE spare_placings SET person = ?2 WHERE person = ?1`

// RewriteNames puts all rows with names on fresh pages. SQLite overwrites a deleted row, but not the
// copies that it left in the free space of a page whenever it moved that row. The state's rows are
// only deleted, so WriteState must follow.
const RewriteNames = `
DELETE FROM spare_people;
INSERT INTO spare_people SELECT * FROM people;
DELETE FROM people;
INSERT INTO people SELECT * FROM spare_people;
DELETE FROM memory;
DELETE FROM spare`

// ChangePeople applies the changes, and is safe to repeat. It reports whether anybody was deleted or merged into another person.
func ChangePeople(tx *sqltx.Tx, changes []saved.PersonChange) (anyRemoved bool) {
	for _, change := range changes {
		if change.Gone {
			anyRemoved = true
			tx.Exec(removePerson, change.ID, change.MergedInto)
		} else {
			writePerson(tx, change.Person)
		}
	}
	return anyRemoved
}
