package store

import "halligalli/firmware/internal/disk/dbfile"

// capacity bounds a store. SQLite reuses free pages, so the file stops growing.
type capacity struct {
	// bytes is the size above which the oldest games lose their events. Each summary adds summaryBytes.
	bytes     int64
	summaries int64
}

// summaryBytes is about what the summary of a game of six people takes.
const summaryBytes = 256

// trim deletes the oldest summaries, and the events of the oldest games, until the rest fits.
// A single endless game loses its beginning.
func (c capacity) trim(tx *transaction) {
	oldest := max(1, tx.number(`SELECT min(game) FROM summaries`))
	latest := tx.number(`SELECT max(game) FROM summaries`)
	if latest-oldest >= c.summaries {
		oldest = latest - c.summaries + 1
		tx.exec(`DELETE FROM summaries WHERE game < ?`, oldest)
		tx.exec(`DELETE FROM seatings WHERE id < ?`, idsPerGame*oldest)
	}
	maxBytes := c.bytes + (latest-oldest+1)*summaryBytes
	for usedBytes(tx) > maxBytes {
		tx.exec(`DELETE FROM games
			WHERE number = (SELECT min(number) FROM games) AND number < (SELECT max(number) FROM games)`)
		tx.exec(`DELETE FROM events WHERE id < max(
			(SELECT first_event FROM games ORDER BY number LIMIT 1), (SELECT min(id) + 1 FROM events))`)
		if tx.number(`SELECT changes()`) == 0 {
			return
		}
	}
}

func usedBytes(tx *transaction) int64 {
	return (tx.number(`PRAGMA page_count`) - tx.number(`PRAGMA freelist_count`)) * dbfile.PageBytes
}
