package host

import (
	"errors"
	"net/http"
	"strconv"
	"time"

	"halligalli/firmware/internal/disk/history"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
)

// pageLength is how many games, tournaments or evenings one answer lists.
const pageLength = 20

// historyAPI reads the past from the store in dir.
type historyAPI struct {
	*link
	dir string
}

func (a historyAPI) routes() map[string]route {
	return map[string]route{
		"GET /history/tournaments": a.heavily(a.listOccasions(saved.PastTournament)),
		"GET /history/evenings":    a.heavily(a.listOccasions(saved.PastEvening)),
		"GET /people/{id}/career":  a.heavily(a.career),
		"GET /people/{id}/games":   a.heavily(a.listGames),
	}
}

// beforeIn returns the number below which a list begins, or 0 for its latest entry.
func beforeIn(r *http.Request) (int64, error) {
	text := r.URL.Query().Get("before")
	before, err := strconv.ParseUint(text, 10, 31)
	if err != nil && text != "" {
		return 0, errors.New(`"before" is the number of an entry of the list`)
	}
	return int64(before), nil
}

func (a historyAPI) listOccasions(kind saved.OccasionKind) route {
	type placing struct {
		player
		Place  int `json:"place"`
		Games  int `json:"games"`
		Wins   int `json:"wins"`
		Fives  int `json:"fives"`
		Points int `json:"points"`
	}
	type occasion struct {
		Number int       `json:"number"`
		Ended  time.Time `json:"ended,omitzero"`
		Places []placing `json:"places"`
	}
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		before, err := beforeIn(r)
		if err != nil {
			return nil, err
		}
		all, err := history.Occasions(a.dir, kind)
		if err != nil {
			return nil, failure(err)
		}
		number := len(all)
		if before > 0 {
			number = min(number, int(before)-1)
		}
		list := []occasion{}
		for ; number > 0 && len(list) < pageLength; number-- {
			described := occasion{Number: number, Ended: all[number-1].Ended}
			for _, p := range all[number-1].Placings {
				described.Places = append(described.Places, placing{describePlayer(p.Who), p.Place, p.Games, p.Wins, p.Fives, p.Points})
			}
			list = append(list, described)
		}
		return map[string]any{"entries": list, "more": number > 0}, nil
	}
}

// knownPersonIn is personIn for a route that does not otherwise ask the table.
func (a historyAPI) knownPersonIn(r *http.Request) (int64, error) {
	id := personIn(r)
	return id, a.apply(r.Context(), func(table control.Remote) error {
		_, err := control.FindPerson(table, id)
		return err
	})
}

func (a historyAPI) career(_ http.ResponseWriter, r *http.Request) (any, error) {
	person, err := a.knownPersonIn(r)
	if err != nil {
		return nil, err
	}
	career, err := history.ReadCareer(a.dir, person, a.throttle.newJob().yield)
	if err != nil {
		return nil, failure(err)
	}
	return career, nil
}

func (a historyAPI) listGames(_ http.ResponseWriter, r *http.Request) (any, error) {
	type seating struct {
		player
		Fives   int          `json:"fives"`
		Won     bool         `json:"won"`
		Typical event.Micros `json:"typical_us,omitempty"`
	}
	type game struct {
		Number  int64     `json:"number"`
		Ended   time.Time `json:"ended,omitzero"`
		Rules   string    `json:"rules"`
		Players []seating `json:"players"`
	}
	person, personErr := a.knownPersonIn(r)
	before, beforeErr := beforeIn(r)
	if err := errors.Join(personErr, beforeErr); err != nil {
		return nil, err
	}
	list := []game{}
	more := false
	for summary, err := range history.Games(a.dir, person, before) {
		if err != nil {
			return nil, failure(err)
		}
		if len(list) == pageLength {
			more = true
			break
		}
		described := game{Number: summary.Game, Ended: summary.Ended, Rules: summary.Rules}
		for _, seat := range summary.Seats {
			described.Players = append(described.Players, seating{describePlayer(seat.Who), seat.Fives, seat.Won, seat.Typical})
		}
		list = append(list, described)
	}
	return map[string]any{"entries": list, "more": more}, nil
}
