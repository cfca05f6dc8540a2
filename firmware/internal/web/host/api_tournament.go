package host

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/tournament"
)

// tournamentAPI has the routes for running a tournament.
type tournamentAPI struct{ *link }

func (a tournamentAPI) routes() map[string]route {
	return map[string]route{
		"GET /tournament":                      a.view(describeTournament),
		"POST /tournament":                     a.startTournament,
		"DELETE /tournament":                   a.edit(control.Remote.EndTournament),
		"POST /tournament/restore":             a.edit(control.Remote.RestoreTournament),
		"POST /tournament/deal":                a.action(control.Remote.StartHeat),
		"PUT /tournament/seats":                a.moveTournament,
		"PUT /tournament/people/{id}":          a.editByID(control.Remote.JoinTournament),
		"DELETE /tournament/people/{id}":       a.editByID(control.Remote.LeaveTournament),
		"POST /tournament/heats/{heat}/replay": a.replayHeat,
	}
}

type tournamentReport struct {
	Stage   tournament.Stage `json:"stage"`
	Rounds  int              `json:"rounds"`
	Seconds int              `json:"length_s"`
	Seats   []int            `json:"seats"`
	// Next is the number of the heat that is called or being played. It is 0 at the end.
	Next            int          `json:"next"`
	Playing         bool         `json:"playing"`
	Winner          int64        `json:"winner"`
	ChampionDeleted bool         `json:"champion_deleted,omitempty"`
	Heats           []heatReport `json:"heats"`
	Ranking         []rankingRow `json:"ranking"`
}

type heatReport struct {
	Number  int          `json:"number"`
	Final   bool         `json:"final"`
	Played  bool         `json:"played"`
	Players []heatPlayer `json:"players"`
}

type heatPlayer struct {
	Person int64 `json:"person"`
	Seat   int   `json:"seat"`
	Points int   `json:"points"`
	Won    bool  `json:"won"`
	Cards  int   `json:"cards"`
	Fives  int   `json:"fives"`
	Extra  bool  `json:"extra"`
}

// rankingRow has the fields of a tournament.Standing.
type rankingRow struct {
	Person   int64               `json:"person"`
	Played   int                 `json:"played"`
	Points   int                 `json:"points"`
	Wins     int                 `json:"wins"`
	Fives    int                 `json:"fives"`
	Left     bool                `json:"left"`
	Finalist bool                `json:"finalist,omitempty"`
	Place    int                 `json:"place"`
	TieBreak tournament.TieBreak `json:"tie_break,omitempty"`
}

func describeTournament(now *control.Status) any {
	answer := struct {
		Tournament *tournamentReport `json:"tournament"`
		Ended      bool              `json:"ended,omitempty"`
	}{Ended: now.HasEndedTournament}
	if now.Tournament != nil {
		answer.Tournament = reportTournament(now.Tournament)
	}
	return answer
}

func reportTournament(t *tournament.Tournament) *tournamentReport {
	report := &tournamentReport{
		Stage:           t.Stage(),
		Rounds:          t.Rounds,
		Seconds:         int(t.Length.Seconds()),
		Next:            t.Next() + 1,
		Playing:         t.Playing(),
		Winner:          t.Winner(),
		ChampionDeleted: t.IsChampionDeleted(),
		Heats:           []heatReport{},
		Ranking:         []rankingRow{},
	}
	for i, used := range t.Bells {
		if used {
			report.Seats = append(report.Seats, i+1)
		}
	}
	for i, heat := range t.Heats {
		report.Heats = append(report.Heats, heatReport{Number: i + 1, Final: heat.Final, Played: heat.Played})
	}
	t.EachPlayer(func(i int, p *saved.HeatPlayer, extra bool) {
		heat := &report.Heats[i]
		heat.Players = append(heat.Players, heatPlayer{p.Person, p.Seat, p.Points, p.Won, p.Cards, p.Fives, extra})
	})
	for _, standing := range t.Ranking() {
		report.Ranking = append(report.Ranking, rankingRow(standing))
	}
	return report
}

func (a tournamentAPI) startTournament(_ http.ResponseWriter, r *http.Request) (any, error) {
	body, err := decode[struct {
		People  []int64
		Seats   []int
		Rounds  int
		Seconds int32 `json:"length_s"`
	}](r)
	if err != nil {
		return nil, err
	}
	plan := tournament.Plan{People: body.People, Seats: body.Seats, Rounds: body.Rounds, Length: time.Duration(body.Seconds) * time.Second}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.StartTournament(plan) })
}

func (a tournamentAPI) moveTournament(_ http.ResponseWriter, r *http.Request) (any, error) {
	body, err := decode[struct{ Seats []int }](r)
	if err != nil {
		return nil, err
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.MoveTournament(body.Seats) })
}

func (a tournamentAPI) replayHeat(_ http.ResponseWriter, r *http.Request) (any, error) {
	number, err := numberIn(r, "heat")
	if err != nil {
		return nil, err
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.ReplayHeat(number) })
}

func numberIn(r *http.Request, name string) (int, error) {
	number, err := strconv.Atoi(r.PathValue(name))
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a %s's number", r.PathValue(name), name)
	}
	return number, nil
}
