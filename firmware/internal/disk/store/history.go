package store

import (
	"cmp"
	"iter"
	"math"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// The id of a placing is idsPerOccasion * occasion + its index. An evening can have every person in it.
const idsPerOccasion = 8192

// placingColumns repeat the occasion in each of its rows, so that a row means something by itself.
const placingColumns = `(
	id        INTEGER PRIMARY KEY,
	kind      TEXT NOT NULL,
	last_game INTEGER NOT NULL,
	ended     TEXT NOT NULL,
	place     INTEGER NOT NULL,
	seat      INTEGER NOT NULL, -- 0 for a person
	player    TEXT NOT NULL,
	name      TEXT NOT NULL, -- the seat's name, for a guest
	person    INTEGER NOT NULL,
	games     INTEGER NOT NULL,
	wins      INTEGER NOT NULL,
	fives     INTEGER NOT NULL,
	points    INTEGER NOT NULL
) STRICT`

// addOccasion is safe to repeat.
func addOccasion(tx *transaction, o saved.Occasion) {
	o = dated(tx, o)
	for i, placing := range o.Placings {
		addPlacing(tx, idsPerOccasion*o.ID+int64(i), o, placing)
	}
}

func addPlacing(tx *transaction, id int64, o saved.Occasion, p saved.Placing) {
	tx.exec(`INSERT OR IGNORE INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, o.Kind, o.LastGame, formatTime(o.Ended), p.Place, p.Seat, p.Player, p.Name, p.Person, p.Games, p.Wins, p.Fives, p.Points)
	tx.exec(`INSERT OR IGNORE INTO spare_placings SELECT * FROM placings WHERE id = ?`, id)
}

// dated gives an occasion that has no time that of its last game.
func dated(tx *transaction, o saved.Occasion) saved.Occasion {
	if o.Ended.IsZero() && o.LastGame > 0 {
		o.Ended = tx.first(`SELECT * FROM summaries WHERE game = ?`, o.LastGame).summary().Ended
	}
	return o
}

func (r row) occasion() saved.Occasion {
	return saved.Occasion{ID: r.id() / idsPerOccasion, Kind: saved.OccasionKind(r.text(1)), LastGame: r.number(2), Ended: parseTime(r.text(3))}
}

func (r row) placing() saved.Placing {
	who := saved.Who{Seat: int(r.number(5)), Player: seating.Player(r.text(6)), Name: r.text(7), Person: r.number(8)}
	standing := saved.Standing{Who: who, Games: int(r.number(9)), Wins: int(r.number(10)), Fives: int(r.number(11))}
	return saved.Placing{Standing: standing, Place: int(r.number(4)), Points: int(r.number(12))}
}

// ReadOccasions returns the stored occasions of one kind, and then those that held finds in the state of the same moment.
func ReadOccasions(dir string, kind saved.OccasionKind, held func(saved.State) []saved.Occasion) (occasions []saved.Occasion, _ error) {
	err := view(dir, func(tx *transaction) {
		occasions = readOccasions(tx, kind)
		for _, o := range held(readState(tx)) {
			occasions = append(occasions, dated(tx, o))
		}
	})
	return occasions, explain(dir, err, "")
}

func readOccasions(tx *transaction, kind saved.OccasionKind) (occasions []saved.Occasion) {
	if tx.format() < firstFormatWithHistory {
		return nil
	}
	for r := range tx.rows(`SELECT * FROM placings WHERE kind = ? ORDER BY id`, kind) {
		if len(occasions) == 0 || occasions[len(occasions)-1].ID != r.id()/idsPerOccasion {
			occasions = append(occasions, r.occasion())
		}
		latest := &occasions[len(occasions)-1]
		latest.Placings = append(latest.Placings, r.placing())
	}
	return occasions
}

// ReadGamesOf is ReadSummaries for the games of one person, the latest first. It begins below the game with
// the number before, unless that is 0.
func ReadGamesOf(dir string, person, before int64) iter.Seq2[saved.Summary, error] {
	const gamesAtOnce = 200
	const query = `SELECT summaries.*, seatings.* FROM (
			SELECT DISTINCT id / ?1 AS number FROM seatings WHERE person = ?2 AND person != 0 AND id < ?1 * ?3 ORDER BY id DESC LIMIT ?4
		) JOIN summaries ON game = number JOIN seatings ON id BETWEEN ?1 * game AND ?1 * (game + 1) - 1 ORDER BY game DESC, id`
	return readInBatches(dir, cmp.Or(before, math.MaxInt32), func(tx *transaction, before int64) []saved.Summary {
		if tx.format() == 1 { // it has no people
			return nil
		}
		return scanSummaries(tx.rows(query, idsPerGame, person, before, gamesAtOnce))
	})
}
