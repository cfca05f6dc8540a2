package schema

import (
	"bytes"
	"database/sql"
	"strings"

	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// Game is a stored game.
type Game struct {
	Number int64
	// Lines are its events, as the event log had them.
	Lines []byte
	// Ended is true if its end is stored.
	Ended bool
	// Incomplete is true if events before the last stored one are missing.
	Incomplete bool
}

// GamesKept returns the numbers of the oldest and the latest game that have events, or 0 if none has.
func GamesKept(tx *sqltx.Tx) (oldest, latest int64) {
	return tx.Number(`SELECT min(number) FROM games`), tx.Number(`SELECT max(number) FROM games`)
}

// ReadGame returns a Game with the Number 0 if there is no such game.
func ReadGame(tx *sqltx.Tx, number int64) Game {
	stored := tx.First(`SELECT number, first_event, last_event, result FROM games WHERE number = ?`, number)
	first, last := stored.Number(1), stored.Number(2)
	game := Game{Number: stored.ID(), Ended: stored.Text(3) != ""}
	missing := last - first + 1
	for r := range tx.Rows(`SELECT line FROM events WHERE id BETWEEN ? AND ? AND game = ? ORDER BY id`, first, last, number) {
		game.Lines = append(game.Lines, r.Text(0)...)
		missing--
	}
	game.Incomplete = missing > 0 || !bytes.HasPrefix(game.Lines, []byte(`{"event":"start"`))
	return game
}

// AddEvent stores a line of the event log. It is safe to repeat.
func AddEvent(tx *sqltx.Tx, id, game int64, line string) {
	tx.Exec(`INSERT OR IGNORE INTO events VALUES (?, ?, ?)`, id, game, line)
	extendGame(tx, game, id, id, line)
}

// extendGame records that the events from first to last belong to a game. If line is an end event,
// it becomes the game's result.
func extendGame(tx *sqltx.Tx, game, first, last int64, line string) {
	result := sql.NullString{String: line, Valid: strings.HasPrefix(line, `{"event":"end"`)}
	tx.Exec(`INSERT INTO games VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE
		SET first_event = min(first_event, ?2), last_event = max(last_event, ?3), result = coalesce(result, ?4)`,
		game, first, last, result)
}

// LastEventID returns the highest id so far. It also counts an event that was lost, if its game's row still names it.
func LastEventID(tx *sqltx.Tx) int64 {
	stored := tx.Number(`SELECT max(id) FROM events`)
	named := tx.Number(`SELECT last_event FROM games ORDER BY number DESC LIMIT 1`)
	return max(stored, named)
}
