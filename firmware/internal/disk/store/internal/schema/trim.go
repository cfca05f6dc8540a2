package schema

import (
	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// Capacity bounds a store. SQLite reuses free pages, so the file stops growing.
type Capacity struct {
	// Bytes is the size above which the oldest games lose their events. Each summary adds summaryBytes.
	Bytes     int64
	Summaries int64
}

// summaryBytes is about what the summary of a game of six people takes.
const summaryBytes = 256

// Trim deletes the oldest summaries, and the events of the oldest games, until the rest fits.
// A single endless game loses its beginning.
func (c Capacity) Trim(tx *sqltx.Tx) {
	oldest := max(1, tx.Number(`SELECT min(game) FROM summaries`))
	latest := tx.Number(`SELECT max(game) FROM summaries`)
	if latest-oldest >= c.Summaries {
		oldest = latest - c.Summaries + 1
		tx.Exec(`DELETE FROM summaries WHERE game < ?`, oldest)
		tx.Exec(`DELETE FROM seatings WHERE id < ?`, idsPerGame*oldest)
	}
	maxBytes := c.Bytes + (latest-oldest+1)*summaryBytes
	for usedBytes(tx) > maxBytes {
		tx.Exec(`DELETE FROM games
			WHERE number = (SELECT min(number) FROM games) AND number < (SELECT max(number) FROM games)`)
		tx.Exec(`DELETE FROM events WHERE id < max(
			(SELECT first_event FROM games ORDER BY number LIMIT 1), (SELECT min(id) + 1 FROM events))`)
		if tx.Number(`SELECT changes()`) == 0 {
			return
		}
	}
}

func usedBytes(tx *sqltx.Tx) int64 {
	return (tx.Number(`PRAGMA page_count`) - tx.Number(`PRAGMA freelist_count`)) * dbfile.PageBytes
}
