package store

import (
	"errors"
	"fmt"
	"io"

	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/saved"
)

const keptSuffix = ".previous"

// ErrOtherBackup is in the error for a backup that BackupToFile will not overwrite.
var ErrOtherBackup = errors.New("it is a backup of another table, or has games or people that this table has not had")

// BackupToFile is Backup to a file, which must be a backup if it exists. That earlier backup may be the
// only one, so it is replaced only if it is an earlier state of this table. If it has something that the
// table has lost or deleted since, it is kept under the name that is returned, even with an error.
func BackupToFile(path, dir string, companions Companions, report func(error)) (kept string, err error) {
	err = withBackup(dir, companions, report, func(backup string) error {
		keep, err := mustKeep(path, backup)
		if err != nil {
			return err
		}
		return safefile.Fill(path, 0o644, func(w io.Writer) error {
			err := copyTo(w, backup)
			if err == nil && keep {
				err = safefile.Rename(path, path+keptSuffix)
			}
			if err == nil && keep {
				kept = path + keptSuffix
			}
			return err
		})
	})
	return kept, err
}

// mustKeep reports whether the earlier backup has data that the later one lacks. It returns
// ErrOtherBackup if the later backup does not follow from the earlier one.
func mustKeep(earlierPath, laterPath string) (keep bool, err error) {
	if !exists(earlierPath) {
		return false, nil
	}
	err = readFile(earlierPath, withoutWAL, func(earlier *sqltx.Tx) {
		earlier.Fail(readFile(laterPath, withoutWAL, func(later *sqltx.Tx) {
			before, after := schema.ReadState(earlier), schema.ReadState(later)
			if !stateFollows(before, after) || !schema.EventsFollow(earlier, later) {
				later.Fail(fmt.Errorf("%w (people: %d in the backup, %d on the table; games: %d and %d)",
					ErrOtherBackup, len(before.People), len(after.People), before.LastGame, after.LastGame))
			}
			keep = lostRecords(before, after) || schema.LostGames(earlier, later)
		}))
	})
	if isDamage(err) { // what is left of it may still be all that there is
		return true, nil
	}
	return keep, err
}

// stateFollows reports whether a table can have gone from one state to the other.
func stateFollows(before, after saved.State) bool {
	if after.LastGame < before.LastGame || after.LastPerson < before.LastPerson {
		return false
	}
	if before.LastGame > 0 {
		return true
	}
	// Without a game, only the people and the options tell one table from another.
	lostEverybody := len(before.People) > 0 && countLostPeople(before, after) == len(before.People)
	lostOptions := len(before.Chosen)+len(before.KioskChosen) > 0 && len(after.Chosen)+len(after.KioskChosen) == 0
	return !lostEverybody && !lostOptions
}

func lostRecords(before, after saved.State) bool {
	lostTournament := before.Tournament != nil && after.Tournament == nil && after.EndedTournament == nil
	return lostTournament || after.Records.Games < before.Records.Games || countLostPeople(before, after) > 0
}

func countLostPeople(before, after saved.State) (lost int) {
	names := map[int64]string{}
	for _, person := range after.People {
		names[person.ID] = person.Name
	}
	for _, person := range before.People {
		if names[person.ID] != person.Name {
			lost++
		}
	}
	return lost
}
