package describe

import (
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/tournament"
)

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

// Tournament describes the heats and the ranking, if there is a tournament.
func Tournament(now *control.Status) any {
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
