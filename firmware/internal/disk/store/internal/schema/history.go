package schema

import (
	"halligalli/firmware/internal/disk/store/internal/sqltx"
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

// AddOccasion adds to the history. It is safe to repeat.
func AddOccasion(tx *sqltx.Tx, o saved.Occasion) {
	o = dated(tx, o)
	for i, placing := range o.Placings {
		addPlacing(tx, idsPerOccasion*o.ID+int64(i), o, placing)
	}
}

func addPlacing(tx *sqltx.Tx, id int64, o saved.Occasion, p saved.Placing) {
	tx.Exec(`INSERT OR IGNORE INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, o.Kind, o.LastGame, formatTime(o.Ended), p.Place, p.Seat, p.Player, p.Name, p.Person, p.Games, p.Wins, p.Fives, p.Points)
	tx.Exec(`INSERT OR IGNORE INTO spare_placings SELECT * FROM placings WHERE id = ?`, id)
}

// dated fills in a missing time with the time of the occasion's last game.
func dated(tx *sqltx.Tx, o saved.Occasion) saved.Occasion {
	if o.Ended.IsZero() && o.LastGame > 0 {
		o.Ended = summaryOf(tx.First(`SELECT * FROM summaries WHERE game = ?`, o.LastGame)).Ended
	}
	return o
}

func occasionOf(r sqltx.Row) saved.Occasion {
	return saved.Occasion{ID: r.ID() / idsPerOccasion, Kind: saved.OccasionKind(r.Text(1)), LastGame: r.Number(2), Ended: parseTime(r.Text(3))}
}

func placingOf(r sqltx.Row) saved.Placing {
	who := saved.Who{Seat: int(r.Number(5)), Player: seating.Player(r.Text(6)), Name: r.Text(7), Person: r.Number(8)}
	standing := saved.Standing{Who: who, Games: int(r.Number(9)), Wins: int(r.Number(10)), Fives: int(r.Number(11))}
	return saved.Placing{Standing: standing, Place: int(r.Number(4)), Points: int(r.Number(12))}
}

// ReadOccasions returns the stored occasions of one kind, followed by the unstored ones with their times filled in.
func ReadOccasions(tx *sqltx.Tx, kind saved.OccasionKind, unstored []saved.Occasion) []saved.Occasion {
	occasions := storedOccasions(tx, kind)
	for _, o := range unstored {
		occasions = append(occasions, dated(tx, o))
	}
	return occasions
}

func storedOccasions(tx *sqltx.Tx, kind saved.OccasionKind) (occasions []saved.Occasion) {
	if FormatOf(tx) < firstFormatWithHistory {
		return nil
	}
	for r := range tx.Rows(`SELECT * FROM placings WHERE kind = ? ORDER BY id`, kind) {
		if len(occasions) == 0 || occasions[len(occasions)-1].ID != r.ID()/idsPerOccasion {
			occasions = append(occasions, occasionOf(r))
		}
		latest := &occasions[len(occasions)-1]
		latest.Placings = append(latest.Placings, placingOf(r))
	}
	return occasions
}
