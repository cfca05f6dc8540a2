package export

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"halligalli/display/words"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/usage"
)

// The header of each kind of export begins with these columns.
var (
	peopleColumns = []any{"id", "name", "picture", "games", "wins", "fives", "best_ms", "typical_ms", "last_game"}
	gameColumns   = []any{"game", "ended", "rules", "seconds", "reason", "winners"}
	usageColumns  = []any{"kind", "which", "games", "players", "walk_aways", "presses", "bounce_us", "first_bounce_us", "wearing"}

	tournamentColumns = []any{"tournament", "ended", "champion", "champion_person", "second", "third", "people", "last_game"}
)

func (s sheet) people(people []saved.Person) {
	s.row(peopleColumns...)
	for _, p := range people {
		s.row(p.ID, p.Name, p.Picture, p.Games, p.Wins, p.Fives, millis(p.Best), millis(p.Typical), ifKnown(p.LastGame))
	}
}

// millis truncates, as the screen and the host's page do.
func millis(t event.Micros) any { return ifKnown(t.Duration().Milliseconds()) }

var seatColumns = [...]string{"name", "person", "fives", "won"}

func (s sheet) games(games iter.Seq2[saved.Summary, error], people []saved.Person) error {
	names := map[int64]string{}
	for _, p := range people {
		names[p.ID] = p.Name
	}
	header := slices.Clone(gameColumns)
	for seat := range engine.MaxSeats {
		for _, column := range seatColumns {
			header = append(header, fmt.Sprintf("seat%d_%s", seat+1, column))
		}
	}
	s.row(header...)
	for game, err := range games {
		if err != nil {
			return err
		}
		s.row(gameRow(game, names)...)
		if s.Error() != nil {
			return s.Error()
		}
	}
	return nil
}

func gameRow(game saved.Summary, names map[int64]string) []any {
	var winners []string
	var seats [engine.MaxSeats][len(seatColumns)]any
	for _, seat := range game.Seats {
		name := cmp.Or(names[seat.Person], PlayerName(seat.Who))
		seats[seat.Seat-1] = [...]any{name, ifKnown(seat.Person), seat.Fives, oneIf(seat.Won)}
		if seat.Won {
			winners = append(winners, name)
		}
	}
	seconds := ifKnown(int64(game.Played.Round(time.Second) / time.Second))
	row := []any{game.Game, timeIfKnown(game.Ended), game.Rules, seconds, game.Reason, strings.Join(winners, " & ")}
	for _, cells := range seats {
		row = append(row, cells[:]...)
	}
	return row
}

func (s sheet) tournaments(tournaments []saved.Occasion) {
	s.row(tournamentColumns...)
	for i, t := range tournaments {
		champion := t.Placings[0]
		s.row(i+1, timeIfKnown(t.Ended), champion.Name, ifKnown(champion.Person),
			namesAt(2, t.Placings), namesAt(3, t.Placings), len(t.Placings), ifKnown(t.LastGame))
	}
}

// namesAt joins the names of those who share a place. It leaves out anybody who was deleted.
func namesAt(place int, placings []saved.Placing) string {
	var names []string
	for _, placing := range placings {
		if placing.Place == place && placing.Person != 0 {
			names = append(names, placing.Name)
		}
	}
	return strings.Join(names, " & ")
}

// PlayerName returns a player's name in English. A guest is named after the colour of their seat,
// and a computer player after its level and that colour.
func PlayerName(who saved.Who) string {
	english := words.For("en")
	colour := english.Word("seat", strconv.Itoa(who.Seat))
	if who.Player == seating.Human {
		return cmp.Or(who.Name, colour)
	}
	return fmt.Sprintf("%s (computer, %s)", english.Word("value", string(who.Player)), colour)
}

// usage writes rows of several kinds into one sheet, which can be filtered by its first column.
func (s sheet) usage(u saved.Usage) {
	s.row(usageColumns...)
	tally := func(kind string, which any, t saved.Tally) {
		s.row(kind, which, t.Games, t.Players, t.WalkAways, nil, nil, nil, nil)
	}
	tally("total", nil, u.Total)
	for _, day := range u.Days {
		tally("day", day.Date, day.Tally)
	}
	for hour, games := range u.Hours {
		s.row("hour", hour, games, nil, nil, nil, nil, nil, nil)
	}
	for _, b := range u.Buttons {
		s.row("button", b.Name, nil, nil, nil, b.Presses, b.Bounce, b.FirstBounce, oneIf(usage.Wearing(b)))
	}
}
