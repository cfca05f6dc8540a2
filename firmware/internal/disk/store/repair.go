package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// repair replaces a damaged store with a new one that has all that can still be read, and reports
// that. The damaged store stays where it is until the new one is complete.
func repair(dir string, cause error, report func(error)) error {
	path := filepath.Join(dir, fileName)
	damaged, closeFiles := openPages(path)
	found := schema.FindRecords(damaged)
	err := rebuild(path+draftSuffix, &found, damaged)
	closeFiles()
	if isFull(err) { // the records matter more than the games
		err = rebuild(path+draftSuffix, &found, dbfile.Pages{})
	}
	if err != nil {
		return err
	}
	aside, err := setAside(dir, "damaged", "", walSuffix, walIndexSuffix)
	if err != nil {
		return err
	}
	if err := os.Rename(path+draftSuffix, path); err != nil {
		return err
	}
	report(fmt.Errorf("store: %s is damaged (%w). It is set aside as %s, and play goes on with a new one. %s. "+
		"If you have a backup, you can stop the table and use `halligalli restore`; if this happens again, change the SD card",
		path, cause, aside, found.Describe()))
	return nil
}

// salvageCopy builds a store at copyPath with all that can still be read in the damaged store at path,
// and reports that. It leaves the damaged store as it is.
func salvageCopy(path, copyPath string, cause error, report func(error)) error {
	var found schema.Salvage
	copyFrom := func(damaged dbfile.Pages) error {
		found = schema.FindRecords(damaged)
		return rebuild(copyPath, &found, damaged)
	}
	err := viewFile(path, func(tx *sqltx.Tx) { tx.Fail(copyFrom(pagesInTransaction(tx))) })
	if isDamage(err) { // SQLite cannot open it, so no table is writing to it either
		damaged, closeFiles := openPages(path)
		defer closeFiles()
		err = copyFrom(damaged)
	}
	if err != nil {
		return err
	}
	if found.IsEmpty() {
		return fmt.Errorf("%w, and %w", cause, errNothingLeft)
	}
	report(fmt.Errorf("store: %s is damaged (%w), so only what can still be read is copied. %s", path, cause, found.Describe()))
	return nil
}

// pagesInTransaction sees one moment of a store that a table may be writing to.
func pagesInTransaction(tx *sqltx.Tx) dbfile.Pages {
	return dbfile.Pages{Count: tx.Number(`PRAGMA page_count`), Read: tx.Page}
}

// openPages is for a store that nobody is writing to. A file that cannot be opened has no pages.
func openPages(path string) (_ dbfile.Pages, closeFiles func()) {
	file, _ := os.Open(path)
	wal, _ := os.Open(path + walSuffix)
	size, _ := file.Seek(0, io.SeekEnd)
	return dbfile.InFiles(file, size, wal), func() {
		file.Close()
		wal.Close()
	}
}

// rebuild overwrites path with a new store, which has the records that were found and the games in damaged.
func rebuild(path string, found *schema.Salvage, damaged dbfile.Pages) error {
	return build(path, func(tx *sqltx.Tx) { found.CopyTo(tx, damaged) })
}
