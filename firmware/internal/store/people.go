package store

import (
	"database/sql"
	"encoding/json"

	"halligalli/firmware/internal/saved"
)

func scanPeople(tx reading) (people []saved.Person, _ error) {
	var list []byte
	var count int
	err := tx.QueryRow(`SELECT '[' || coalesce(group_concat(json), '') || ']', count(*) FROM (SELECT json FROM people ORDER BY id)`).
		Scan(&list, &count)
	if err != nil || count == 0 {
		return nil, err
	}
	people = make([]saved.Person, 0, count)
	if json.Unmarshal(list, &people) != nil {
		return nil, damage("its people are garbled")
	}
	return people, nil
}

func putPerson(tx *sql.Tx, person saved.Person) error {
	text, err := json.Marshal(person)
	if err == nil {
		_, err = tx.Exec(`REPLACE INTO people VALUES (?1, ?2); REPLACE INTO spare_people VALUES (?1, ?2)`, person.ID, string(text))
	}
	return err
}

const removePerson = `
DELETE FROM people WHERE id = ?1;
DELETE FROM spare_people WHERE id = ?1;
UPDATE seatings SET person = ?2 WHERE person = ?1 AND person != 0`

// rewritePeople puts everybody on fresh pages. SQLite overwrites a deleted row, but not the copies
// that it left between the rows of a page whenever it moved that row.
const rewritePeople = `
DELETE FROM spare_people;
INSERT INTO spare_people SELECT * FROM people;
DELETE FROM people;
INSERT INTO people SELECT * FROM spare_people`

// changePeople is safe to repeat. It reports whether anybody was deleted or merged into another.
func changePeople(tx *sql.Tx, changes []saved.PersonChange) (anyGone bool, err error) {
	for _, change := range changes {
		if change.Gone {
			anyGone = true
			_, err = tx.Exec(removePerson, change.ID, change.MergedInto)
		} else {
			err = putPerson(tx, change.Person)
		}
		if err != nil {
			return false, err
		}
	}
	if anyGone {
		_, err = tx.Exec(rewritePeople)
	}
	return anyGone, err
}
