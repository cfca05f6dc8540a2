// Package sqltx runs SQLite transactions whose statements need no error checks of their own.
package sqltx

import (
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the database/sql driver
)

const (
	// BusyMillis is how long a connection waits for a lock that another connection holds.
	BusyMillis = 2000
	// CacheSize is 512 KiB: SQLite reads a negative size as KiB. It is small because a download
	// reads the whole store inside the table's process.
	CacheSize = "-512"
)

// Connect opens one connection to the file at path, with SQLite's and the driver's URI options.
// The connection overwrites what it deletes, so that a deleted name cannot be found again.
func Connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	const query = "_error_rc=1&_busy_timeout=%d&_pragma=secure_delete(1)&_pragma=cache_size(%s)&%s"
	uri := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: fmt.Sprintf(query, BusyMillis, CacheSize, options),
	}
	db, err := sql.Open("sqlite", uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// A Tx is a transaction that keeps its first error, as a bufio.Writer does. After an error its statements do
// nothing, its queries find no rows, and it is rolled back.
type Tx struct {
	sql      *sql.Tx
	prepared map[string]*sql.Stmt
	err      error
}

// Run runs work in one transaction, and commits it unless it has failed.
func Run(db *sql.DB, work func(*Tx)) error {
	begun, err := db.Begin()
	if err != nil {
		return err
	}
	defer begun.Rollback() //nolint:errcheck // it only fails after Commit
	tx := &Tx{sql: begun, prepared: map[string]*sql.Stmt{}}
	work(tx)
	if tx.err != nil {
		return tx.err
	}
	return begun.Commit()
}

// RunOnFile is Run on a connection of its own.
func RunOnFile(path, options string, work func(*Tx)) error {
	db, err := Connect(path, options)
	if err != nil {
		return err
	}
	return errors.Join(Run(db, work), db.Close())
}

// Fail records err, which may be nil, unless there is an earlier error.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Err returns the first error so far.
func (tx *Tx) Err() error { return tx.err }

// Exec runs statements that return no rows.
func (tx *Tx) Exec(statement string, args ...any) {
	if tx.err == nil && tx.prepared[statement] == nil {
		tx.prepared[statement], tx.err = tx.sql.Prepare(statement)
	}
	if tx.err == nil {
		_, tx.err = tx.prepared[statement].Exec(args...)
	}
}

// Rows runs a query. A row is only valid until the next one is read.
func (tx *Tx) Rows(query string, args ...any) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		if tx.err != nil {
			return
		}
		result, err := tx.sql.Query(query, args...)
		if err != nil {
			tx.Fail(err)
			return
		}
		defer result.Close()
		names, err := result.Columns()
		tx.Fail(err)
		current := make(Row, len(names))
		targets := make([]any, len(names))
		for i := range current {
			targets[i] = &current[i]
		}
		for result.Next() {
			tx.Fail(result.Scan(targets...))
			if tx.err != nil || !yield(current) {
				return
			}
		}
		tx.Fail(result.Err())
	}
}

// First returns the first row of a query, or nil.
func (tx *Tx) First(query string, args ...any) Row {
	for r := range tx.Rows(query, args...) {
		return r
	}
	return nil
}

// Number returns the result of a query for one number. NULL is 0.
func (tx *Tx) Number(query string, args ...any) int64 {
	return tx.First(query, args...).Number(0)
}

// Page returns a page of the file by its number from 1. A page that cannot be read is nil, and does not fail tx.
func (tx *Tx) Page(number int64) (page []byte) {
	_ = tx.sql.QueryRow(`SELECT data FROM sqlite_dbpage WHERE pgno = ?`, number).Scan(&page)
	return page
}

// A Row has the values of its columns. A column that is missing or has another type reads as zero.
type Row []any

// ID returns the first column, which is the id in every table.
func (r Row) ID() int64 { return r.Number(0) }

// Number returns an INTEGER.
func (r Row) Number(column int) int64 { return valueOf[int64](r, column) }

// Text returns a TEXT.
func (r Row) Text(column int) string { return valueOf[string](r, column) }

// Bytes returns a BLOB.
func (r Row) Bytes(column int) []byte { return valueOf[[]byte](r, column) }

func valueOf[T any](r Row, column int) (value T) {
	if column < len(r) {
		value, _ = r[column].(T)
	}
	return value
}
