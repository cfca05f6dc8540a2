package schema

import (
	"encoding/json"
	"iter"
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// The id of a seating is idsPerGame * game + seat.
const idsPerGame = 8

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

// AddSummary stores the result of a game. It is safe to repeat.
func AddSummary(tx *sqltx.Tx, game saved.Summary) {
	tx.Exec(`INSERT OR IGNORE INTO summaries VALUES (?, ?, ?, ?, ?)`,
		game.Game, formatTime(game.Ended), game.Rules, game.Reason, game.Played.Milliseconds())
	for _, seat := range game.Seats {
		addSeating(tx, game.Game, seat)
	}
}

func addSeating(tx *sqltx.Tx, game int64, s saved.Seating) {
	if s.Person != 0 {
		s.Name = "" // the person's own row has it, from where it can be deleted
	}
	tx.Exec(`INSERT OR IGNORE INTO seatings VALUES (?, ?, ?, ?, ?, ?, ?)`,
		idsPerGame*game+int64(s.Seat), s.Player, s.Name, s.Person, s.Fives, s.Won, s.Typical)
}

// Annul marks a game whose result does not count: its reason becomes "void", and nobody has won it.
func Annul(tx *sqltx.Tx, game int64) {
	tx.Exec(`UPDATE summaries SET reason = ? WHERE game = ?`, saved.Void, game)
	tx.Exec(`UPDATE seatings SET won = 0 WHERE id >= ? AND id < ?`, idsPerGame*game, idsPerGame*(game+1))
}

// ReadSummaries returns up to limit games after the given number, oldest first.
func ReadSummaries(tx *sqltx.Tx, after int64, limit int) []saved.Summary {
	if FormatOf(tx) == 1 {
		return summariesFromEvents(tx, after, limit)
	}
	const query = `SELECT * FROM (SELECT * FROM summaries WHERE game > ?1 ORDER BY game LIMIT ?2)
		LEFT JOIN seatings ON id BETWEEN ?3 * game AND ?3 * (game + 1) - 1 ORDER BY game, id`
	return scanSummaries(tx.Rows(query, after, limit, idsPerGame))
}

// ReadGamesOf returns up to limit games of one person before the given number, the latest first.
func ReadGamesOf(tx *sqltx.Tx, person, before int64, limit int) []saved.Summary {
	if FormatOf(tx) == 1 { // it has no people
		return nil
	}
	const query = `SELECT summaries.*, seatings.* FROM (
			SELECT DISTINCT id / ?1 AS number FROM seatings WHERE person = ?2 AND person != 0 AND id < ?1 * ?3 ORDER BY id DESC LIMIT ?4
		) JOIN summaries ON game = number JOIN seatings ON id BETWEEN ?1 * game AND ?1 * (game + 1) - 1 ORDER BY game DESC, id`
	return scanSummaries(tx.Rows(query, idsPerGame, person, before, limit))
}

// scanSummaries reads rows that each have a summary and one of its seatings.
func scanSummaries(rows iter.Seq[sqltx.Row]) (games []saved.Summary) {
	for r := range rows {
		if len(games) == 0 || games[len(games)-1].Game != r.ID() {
			games = append(games, summaryOf(r))
		}
		game := &games[len(games)-1]
		seat := seatingOf(r[summaryColumnCount:])
		if seat.Player.Fits(seat.Seat) {
			game.Seats = append(game.Seats, seat)
		}
	}
	return games
}

func summaryOf(r sqltx.Row) saved.Summary {
	played := time.Duration(r.Number(4)) * time.Millisecond
	return saved.Summary{Game: r.ID(), Ended: parseTime(r.Text(1)), Rules: r.Text(2), Reason: engine.Reason(r.Text(3)), Played: played}
}

func seatingOf(r sqltx.Row) saved.Seating {
	who := saved.Who{Seat: int(r.ID() % idsPerGame), Player: seating.Player(r.Text(1)), Name: r.Text(2), Person: r.Number(3)}
	return saved.Seating{Who: who, Fives: int(r.Number(4)), Won: r.Number(5) != 0, Typical: event.Micros(r.Number(6))}
}

// addMissingSummaries gives every game that has ended a summary, and leaves existing summaries alone.
func addMissingSummaries(tx *sqltx.Tx) {
	const atOnce = 1000
	games := summariesFromEvents(tx, 0, atOnce)
	for len(games) > 0 {
		for _, game := range games {
			AddSummary(tx, game)
		}
		games = summariesFromEvents(tx, games[len(games)-1].Game, atOnce)
	}
}

// summariesFromEvents is ReadSummaries for format 1. Events have no times of day and no names.
func summariesFromEvents(tx *sqltx.Tx, after int64, limit int) (games []saved.Summary) {
	const ended = `SELECT number, first_event, last_event, result FROM games
		WHERE number > ? AND result NOT NULL ORDER BY number LIMIT ?`
	const startAndRightRings = `SELECT line FROM events WHERE game = ?1 AND id BETWEEN ?2 AND ?3
		AND (id = ?2 OR instr(line, '"verdict":"right"')) ORDER BY id`
	for game := range tx.Rows(ended, after, limit) {
		var lines []string
		for r := range tx.Rows(startAndRightRings, game.ID(), game.Number(1), game.Number(2)) {
			lines = append(lines, r.Text(0))
		}
		games = append(games, summarize(game.ID(), append(lines, game.Text(3))))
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
		case e.Event == event.Start:
			start = e
		case e.Event == event.End:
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
