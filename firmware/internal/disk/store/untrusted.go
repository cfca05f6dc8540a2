package store

import (
	"regexp"
	"strings"

	"halligalli/firmware/internal/disk/dbfile"
)

// maxStartBytes is several times the state and the people of the fullest table. A start reads them into memory.
const maxStartBytes = 8 << 20

// CheckUntrusted is for a file from the network, before Unpack. SQLite runs the views, triggers and
// expressions that a file brings, and a few bytes of those can cost any time and memory. So the file must
// have no definition but those of a store. The error is an ErrNoBackup.
func CheckUntrusted(path string) error {
	known, err := ownDefinitions()
	if err != nil {
		return err
	}
	return explainUnpacking(readFile(path, withoutWAL, func(tx *transaction) {
		isOurs := tx.number(`PRAGMA page_size`) == dbfile.PageBytes && tx.first(`PRAGMA encoding`).text(0) == "UTF-8"
		for _, definition := range definitions(tx) {
			isOurs = isOurs && known[definition]
		}
		if !isOurs {
			tx.fail(damageError("another program has changed its tables"))
		}
		checkPages(tx)
		size := tx.number(`SELECT sum(octet_length(json) + 100) FROM memory`)
		if tx.format() > 1 {
			size += tx.number(`SELECT sum(octet_length(name) + octet_length(picture) + 200) FROM people`)
		}
		if size > maxStartBytes {
			tx.fail(damageError("its records are larger than any table's"))
		}
	}))
}

// ownDefinitions has every table and index of every format, by going through the formats in memory.
func ownDefinitions() (map[string]bool, error) {
	known := map[string]bool{}
	return known, transactFile(fileName, "mode=memory", func(tx *transaction) {
		tx.exec(companionsTable)
		for _, statements := range upgrades {
			tx.exec(statements)
			for _, definition := range definitions(tx) {
				known[definition] = true
			}
		}
	})
}

var sqlComment = regexp.MustCompile(`--.*`)

// definitions returns the file's schema without comments and layout, which differ between releases.
func definitions(tx *transaction) (all []string) {
	for r := range tx.rows(`SELECT sql FROM sqlite_schema WHERE sql NOT NULL`) {
		all = append(all, strings.Join(strings.Fields(sqlComment.ReplaceAllString(r.text(0), "")), " "))
	}
	return all
}
