package schema

import (
	"slices"

	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// companionsTable marks a backup, and holds the files that it takes along.
const companionsTable = `CREATE TABLE IF NOT EXISTS companions (name TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT`

// maxCompanionBytes is more than all the pictures of a table take. Companions are held in memory.
const maxCompanionBytes = 8 << 20

// WriteCompanions makes a copy of a store into a backup that has those files.
func WriteCompanions(tx *sqltx.Tx, files map[string][]byte) {
	tx.Exec(companionsTable)
	tx.Exec(`DELETE FROM companions`) // a backup that was copied over the store has brought its own
	for name, content := range files {
		tx.Exec(`INSERT INTO companions VALUES (?, coalesce(?, x''))`, name, content)
	}
}

// TakeCompanions makes a copy of a backup into a store, and returns the files that it had.
func TakeCompanions(tx *sqltx.Tx) map[string][]byte {
	tx.Exec(companionsTable) // a copy of a table's own store lacks it
	const overhead = 1024    // for each file, so that countless empty ones are too much as well
	if tx.Number(`SELECT sum(octet_length(name) + length(content) + ?) FROM companions`, overhead) > maxCompanionBytes {
		tx.Fail(DamageError("its pictures and settings are larger than any table's"))
	}
	files := map[string][]byte{}
	for r := range tx.Rows(`SELECT name, content FROM companions`) {
		files[r.Text(0)] = r.Bytes(1)
	}
	tx.Exec(`DROP TABLE companions`)
	return files
}

// CheckIsBackup fails tx unless WriteCompanions has made the file a backup.
func CheckIsBackup(tx *sqltx.Tx) { tx.Number(`SELECT count(*) FROM companions`) }

// EventsFollow compares the earlier backup's last event with the later backup's event of the same id.
// An event has its time in microseconds, so two tables do not share it by chance.
func EventsFollow(earlier, later *sqltx.Tx) bool {
	last := earlier.First(`SELECT * FROM events ORDER BY id DESC LIMIT 1`)
	same := later.First(`SELECT * FROM events WHERE id = ?`, last.ID())
	if same == nil {
		return last.ID() <= LastEventID(later) // it was trimmed or lost, which LostGames notices
	}
	return slices.Equal(last, same)
}

// LostGames reports whether rows are missing for another reason than that the oldest have made room.
func LostGames(earlier, later *sqltx.Tx) bool {
	tables := []string{"events"}
	if min(FormatOf(earlier), FormatOf(later)) > 1 {
		tables = append(tables, "summaries", "seatings")
	}
	if min(FormatOf(earlier), FormatOf(later)) >= firstFormatWithHistory {
		tables = append(tables, "placings")
	}
	return slices.ContainsFunc(tables, func(table string) bool {
		first := later.Number(`SELECT min(rowid) FROM ` + table)
		last := earlier.Number(`SELECT max(rowid) FROM ` + table)
		count := `SELECT count(*) FROM ` + table + ` WHERE rowid BETWEEN ? AND ?`
		allTrimmed := 0 < last && last < first
		return allTrimmed || later.Number(count, first, last) < earlier.Number(count, first, last)
	})
}
