package backup

import (
	"errors"
	"slices"

	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/session"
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
	table, _ := session.Restore(session.DefaultSettings(), state, 0)
	table.ReplacePerson(id, saved.Person{})
	// The rest of the state stays as it is, because it depends on settings that are not known here.
	table.Evening.Save(&state)
	table.Records.Save(&state)
	table.Tournaments.Save(&state)
	opened.Save(saved.Update{State: state, People: []saved.PersonChange{{Person: saved.Person{ID: id}, Gone: true}}})
	return opened.Sync()
}
