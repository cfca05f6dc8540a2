package host

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/tournament"
	"halligalli/firmware/internal/web/host/internal/describe"
)

// tournamentAPI has the routes for running a tournament.
type tournamentAPI struct{ *link }

func (a tournamentAPI) routes() map[string]route {
	return map[string]route{
		"GET /tournament":                      a.view(describe.Tournament),
		"POST /tournament":                     withBody(a.startTournament),
		"DELETE /tournament":                   a.edit(func(table control.Remote) error { return table.Tournament().End() }),
		"POST /tournament/restore":             a.edit(func(table control.Remote) error { return table.Tournament().Restore() }),
		"POST /tournament/deal":                a.action(func(table control.Remote) error { return table.Tournament().StartHeat() }),
		"PUT /tournament/seats":                withBody(a.moveTournament),
		"PUT /tournament/people/{id}":          a.editEntrant(control.TournamentRemote.Join),
		"DELETE /tournament/people/{id}":       a.editEntrant(control.TournamentRemote.Leave),
		"POST /tournament/heats/{heat}/replay": a.replayHeat,
	}
}

// editEntrant is an edit whose only input is the person in its path.
func (a tournamentAPI) editEntrant(change func(control.TournamentRemote, int64) error) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		return nil, a.save(r.Context(), func(table control.Remote) error { return change(table.Tournament(), personIn(r)) })
	}
}

type planBody struct {
	People  []int64
	Seats   []int
	Rounds  int
	Seconds int32 `json:"length_s"`
}

func (a tournamentAPI) startTournament(r *http.Request, body planBody) (any, error) {
	plan := tournament.Plan{People: body.People, Seats: body.Seats, Rounds: body.Rounds, Length: time.Duration(body.Seconds) * time.Second}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.Tournament().Start(plan) })
}

func (a tournamentAPI) moveTournament(r *http.Request, body struct{ Seats []int }) (any, error) {
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.Tournament().Move(body.Seats) })
}

func (a tournamentAPI) replayHeat(_ http.ResponseWriter, r *http.Request) (any, error) {
	number, err := numberIn(r, "heat")
	if err != nil {
		return nil, err
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.Tournament().ReplayHeat(number) })
}

func numberIn(r *http.Request, name string) (int, error) {
	number, err := strconv.Atoi(r.PathValue(name))
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a %s's number", r.PathValue(name), name)
	}
	return number, nil
}
