package store

import (
	"encoding/json"
	"iter"
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

const (
	// The id of a seating is idsPerGame * game + seat.
	idsPerGame = 8
	// summariesAtOnce is how many summaries are held in memory together.
	summariesAtOnce = 1000
)

// formatTime writes an unknown time as "", which parseTime reads as the zero Time.
func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339)
}

func parseTime(text string) time.Time {
	t, _ := time.Parse(time.RFC3339, text)
	return t
}

// addSummary is safe to repeat.
func addSummary(tx *transaction, game saved.Summary) {
	tx.exec(`INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?, ?)`,
		game.Game, formatTime(game.Ended), game.Rules, game.Reason, game.Played.Milliseconds())
	for _, seat := range game.Seats {
		addSeating(tx, game.Game, seat)
	}
}

func addSeating(tx *transaction, game int64, s saved.Seating) {
	if s.Person != 0 {
		s.Name = "" // the person's own row has it, from where it can be deleted
	}
	tx.exec(`INSERT OR IGNORE INTO seatings VALUES (?, ?, ?, ?, ?, ?, ?)`,
		idsPerGame*game+int64(s.Seat), s.Player, s.Name, s.Person, s.Fives, s.Won, s.Typical)
}

// annul marks a game whose result does not count: its reason becomes "void", and nobody has won it.
func annul(tx *transaction, game int64) {
	tx.exec(`UPDATE summaries SET reason = ? WHERE game = ?`, saved.Void, game)
	tx.exec(`UPDATE seatings SET won = 0 WHERE id >= ? AND id < ?`, idsPerGame*game, idsPerGame*(game+1))
}

// ReadSummaries returns the games in dir that have ended, oldest first, and stops after an error. It
// holds no lock while the caller has a game, so the caller may be as slow as it likes.
func ReadSummaries(dir string) iter.Seq2[saved.Summary, error] {
	return readInBatches(dir, 0, readSummaries)
}

// readInBatches calls read for the games that follow the game numbered start, and then for those that follow
// the last one it has returned. Each call has a transaction of its own.
func readInBatches(dir string, start int64, read func(tx *transaction, previous int64) []saved.Summary) iter.Seq2[saved.Summary, error] {
	return func(yield func(saved.Summary, error) bool) {
		previous := start
		for {
			var games []saved.Summary
			err := view(dir, func(tx *transaction) { games = read(tx, previous) })
			if err != nil {
				yield(saved.Summary{}, explain(dir, err, ""))
			}
			if err != nil || len(games) == 0 {
				return
			}
			for _, game := range games {
				if !yield(game, nil) {
					return
				}
				previous = game.Game
			}
		}
	}
}

// readSummaries returns the next summariesAtOnce games after the given number.
func readSummaries(tx *transaction, after int64) []saved.Summary {
	if tx.format() == 1 {
		return summariesFromEvents(tx, after)
	}
	const query = `SELECT * FROM (SELECT * FROM summaries WHERE game > ?1 ORDER BY game LIMIT ?2)
		LEFT JOIN seatings ON id BETWEEN ?3 * game AND ?3 * (game + 1) - 1 ORDER BY game, id`
	return scanSummaries(tx.rows(query, after, summariesAtOnce, idsPerGame))
}

// scanSummaries reads rows that each have a summary and one of its seatings.
func scanSummaries(rows iter.Seq[row]) (games []saved.Summary) {
	for r := range rows {
		if len(games) == 0 || games[len(games)-1].Game != r.id() {
			games = append(games, r.summary())
		}
		game := &games[len(games)-1]
		seat := r[summaryColumnCount:].seating()
		if seat.Player.Fits(seat.Seat) {
			game.Seats = append(game.Seats, seat)
		}
	}
	return games
}

func (r row) summary() saved.Summary {
	played := time.Duration(r.number(4)) * time.Millisecond
	return saved.Summary{Game: r.id(), Ended: parseTime(r.text(1)), Rules: r.text(2), Reason: engine.Reason(r.text(3)), Played: played}
}

func (r row) seating() saved.Seating {
	who := saved.Who{Seat: int(r.id() % idsPerGame), Player: seating.Player(r.text(1)), Name: r.text(2), Person: r.number(3)}
	return saved.Seating{Who: who, Fives: int(r.number(4)), Won: r.number(5) != 0, Typical: event.Micros(r.number(6))}
}

// addMissingSummaries gives every game that has ended a summary, and leaves existing summaries alone.
func addMissingSummaries(tx *transaction) {
	games := summariesFromEvents(tx, 0)
	for len(games) > 0 {
		for _, game := range games {
			addSummary(tx, game)
		}
		games = summariesFromEvents(tx, games[len(games)-1].Game)
	}
}

// summariesFromEvents is readSummaries for format 1. Events have no times of day and no names.
func summariesFromEvents(tx *transaction, after int64) (games []saved.Summary) {
	const ended = `SELECT number, first_event, last_event, result FROM games
		WHERE number > ? AND result NOT NULL ORDER BY number LIMIT ?`
	const startAndRightRings = `SELECT line FROM events WHERE game = ?1 AND id BETWEEN ?2 AND ?3
		AND (id = ?2 OR instr(line, '"verdict":"right"')) ORDER BY id`
	for game := range tx.rows(ended, after, summariesAtOnce) {
		var lines []string
		for r := range tx.rows(startAndRightRings, game.id(), game.number(1), game.number(2)) {
			lines = append(lines, r.text(0))
		}
		games = append(games, summarize(game.id(), append(lines, game.text(3))))
	}
	return games
}

// summarize gives no seats to a game that has lost its start event.
func summarize(number int64, lines []string) saved.Summary {
	var start, end event.Event
	fives := map[int]int{}
	for _, line := range lines {
		var e event.Event
		_ = json.Unmarshal([]byte(line), &e) // a garbled line is skipped
		switch {
		case e.Event == "start":
			start = e
		case e.Event == "end":
			end = e
		case e.Verdict == "right":
			fives[e.Seat]++
		}
	}
	game := saved.Summary{Game: number, Rules: start.Rules, Reason: end.Reason}
	for i, player := range start.Seats {
		who := saved.Who{Seat: i + 1, Player: seating.Player(player)}
		if who.Player.Fits(who.Seat) {
			won := slices.Contains(end.Winners, who.Seat)
			game.Seats = append(game.Seats, saved.Seating{Who: who, Fives: fives[who.Seat], Won: won})
		}
	}
	return game
}
