package schema

import (
	"regexp"
	"strings"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// maxStartBytes is several times the state and the people of the fullest table. A start reads them into memory.
const maxStartBytes = 8 << 20

// CheckUntrusted fails tx if the file has any definition but those of a store, or if its records are too large.
// SQLite runs the views, triggers and expressions that a file brings, and a few bytes of those can cost any time and memory.
func CheckUntrusted(tx *sqltx.Tx) {
	known, err := ownDefinitions()
	tx.Fail(err)
	isOurs := tx.Number(`PRAGMA page_size`) == dbfile.PageBytes && tx.First(`PRAGMA encoding`).Text(0) == "UTF-8"
	for _, definition := range definitions(tx) {
		isOurs = isOurs && known[definition]
	}
	if !isOurs {
		tx.Fail(DamageError("another program has changed its tables"))
	}
	checkPages(tx)
	size := tx.Number(`SELECT sum(octet_length(json) + 100) FROM memory`)
	if FormatOf(tx) > 1 {
		size += tx.Number(`SELECT sum(octet_length(name) + octet_length(picture) + 200) FROM people`)
	}
	if size > maxStartBytes {
		tx.Fail(DamageError("its records are larger than any table's"))
	}
}

// ownDefinitions returns the tables and indexes of every format. It finds them by upgrading an empty store in memory.
func ownDefinitions() (map[string]bool, error) {
	known := map[string]bool{}
	return known, sqltx.RunOnFile("formats", "mode=memory", func(tx *sqltx.Tx) {
		tx.Exec(companionsTable)
		for _, statements := range upgrades {
			tx.Exec(statements)
			for _, definition := range definitions(tx) {
				known[definition] = true
			}
		}
	})
}

var sqlComment = regexp.MustCompile(`--.*`)

// definitions returns the file's schema without comments and layout, which differ between releases.
func definitions(tx *sqltx.Tx) (all []string) {
	for r := range tx.Rows(`SELECT sql FROM sqlite_schema WHERE sql NOT NULL`) {
		all = append(all, strings.Join(strings.Fields(sqlComment.ReplaceAllString(r.Text(0), "")), " "))
	}
	return all
}
