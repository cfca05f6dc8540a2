package backup

import (
	"errors"
	"slices"

	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/tournament"
)

// Forget deletes a person from every store that a restore has set aside in dir, so that no undo brings their name back.
// Such a store may be another table's, so somebody there counts as that person only with the same ID and the same name.
func Forget(dir string, person saved.Person) (err error) {
	isSame := func(other saved.Person) bool { return other.ID == person.ID && other.Name == person.Name }
	for _, folder := range swap.AllReplaced(dir) {
		state, _ := store.ReadState(folder) // a store that cannot be read is left as it is, for a salvage
		if slices.ContainsFunc(state.People, isSame) {
			err = errors.Join(err, deleteFrom(folder, person.ID))
		}
	}
	return err
}

func deleteFrom(folder string, id int64) error {
	opened, state := store.Open(folder, func(error) {}) // Sync returns the fault
	defer opened.Close()
	evening := scores.RestoreEvening(&state, 0)
	records := scores.RestoreRecords(&state)
	tournaments := tournament.RestoreDesk(&state, func(int64) bool { return true }, false)
	evening.ReplacePerson(id, saved.Person{})
	records.ReplacePerson(id, saved.Person{})
	tournaments.ReplacePerson(id, 0)
	evening.Save(&state)
	records.Save(&state)
	tournaments.Save(&state)
	opened.Save(saved.Update{State: state, People: []saved.PersonChange{{Person: saved.Person{ID: id}, Gone: true}}})
	return opened.Sync()
}
