package schema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/saved"
)

// stateRows is a saved.State as it is stored, by row id. Each row is a JSON object with some of the
// State's fields. Format 3 has one field in each row, so that a save writes only the fields that changed.
type stateRows map[int64]string

const (
	// headerID is the row that says how many rows there must be. In formats 1 and 2 it has the whole State.
	headerID = 1
	// oldSpareID is the second copy of the whole State in format 2.
	oldSpareID = 2
)

type stateHeader struct {
	// Rows counts all rows but that of the unfinished game.
	Rows int `json:"rows"`
}

// fieldID gives a field a row id that does not depend on which other fields there are.
func fieldID(name string) int64 { return int64(crc32.ChecksumIEEE([]byte(name))) }

// unfinishedID is the one row without a second copy, because it changes with every flip.
var unfinishedID = fieldID("unfinished")

func splitState(state saved.State) (stateRows, error) {
	whole, err := json.Marshal(state)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(whole, &fields); err != nil {
		return nil, err
	}
	rows := stateRows{headerID: ""}
	for name, value := range fields {
		rows[fieldID(name)] = fmt.Sprintf("{%q:%s}", name, value)
	}
	header, err := json.Marshal(stateHeader{Rows: rows.count()})
	rows[headerID] = string(header)
	return rows, err
}

func (rows stateRows) count() int {
	if rows[unfinishedID] != "" {
		return len(rows) - 1
	}
	return len(rows)
}

// decode returns the fields of all valid rows. complete is false if a row is missing or invalid.
func (rows stateRows) decode() (state saved.State, complete bool) {
	var header stateHeader
	err := json.Unmarshal([]byte(cmp.Or(rows[headerID], rows[oldSpareID])), &header)
	complete = err == nil && rows.count() >= header.Rows
	for _, text := range rows {
		if json.Unmarshal([]byte(text), &state) != nil {
			complete = false
		}
	}
	return state, complete
}

func readStateRows(tx *sqltx.Tx) stateRows {
	rows := stateRows{}
	for r := range tx.Rows(`SELECT id, json FROM memory`) {
		rows[r.ID()] = r.Text(1)
	}
	return rows
}

// ReadState returns the state with its people.
func ReadState(tx *sqltx.Tx) saved.State {
	rows := readStateRows(tx)
	state, complete := rows.decode()
	if !complete {
		tx.Fail(DamageError("its records are garbled"))
	}
	if FormatOf(tx) == 1 {
		return state
	}
	state.People = readPeople(tx)
	savedByEarlierRelease := len(rows) == 1
	if savedByEarlierRelease && len(state.Standings) > 0 {
		state.LastPlayed = summaryOf(tx.First(`SELECT * FROM summaries ORDER BY game DESC LIMIT 1`)).Ended
	}
	return state
}

// WriteState changes the rows that differ from those in the store. It leaves the people alone.
func WriteState(tx *sqltx.Tx, state saved.State) {
	wanted, err := splitState(state)
	tx.Fail(err)
	stored := readStateRows(tx)
	for id := range stored {
		if wanted[id] == "" {
			tx.Exec(`DELETE FROM memory WHERE id = ?1; DELETE FROM spare WHERE id = ?1`, id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(wanted)) {
		if wanted[id] == stored[id] {
			continue
		}
		tx.Exec(`INSERT INTO memory VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2`, id, wanted[id])
		if id != unfinishedID {
			tx.Exec(`INSERT INTO spare VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2`, id, wanted[id])
		}
	}
}
