package describe

import (
	"cmp"
	"slices"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
)

// player is whoever had a seat in a game: a person, a guest or a computer player.
type player struct {
	Seat    int    `json:"seat"`
	Player  string `json:"player"`
	Name    string `json:"name,omitempty"`
	Person  int64  `json:"person,omitempty"`
	Picture string `json:"picture,omitempty"`
}

func playerOf(who saved.Who) player {
	return player{who.Seat, string(who.Player), who.Name, who.Person, who.Picture}
}

type record struct {
	player
	Game     int64        `json:"game"`
	Reaction event.Micros `json:"reaction_us,omitempty"`
	Fives    int          `json:"fives,omitempty"`
	Nickname string       `json:"nickname,omitempty"`
}

func recordOf(r saved.Record) record {
	return record{playerOf(r.Who), r.Game, r.Reaction, r.Fives, r.Nickname}
}

type records struct {
	Games     int                `json:"games"`
	Quickest  []record           `json:"quickest,omitempty"`
	MostFives *record            `json:"most_fives,omitempty"`
	Sprints   []record           `json:"sprints,omitempty"`
	Editions  map[string]records `json:"editions,omitempty"`
}

func recordsOf(stored saved.Records) records {
	described := records{Games: stored.Games, Editions: map[string]records{}}
	for _, r := range stored.Quickest {
		described.Quickest = append(described.Quickest, recordOf(r))
	}
	if stored.MostFives != nil {
		described.MostFives = new(recordOf(*stored.MostFives))
	}
	for _, r := range stored.Sprints {
		described.Sprints = append(described.Sprints, recordOf(r))
	}
	for name, edition := range stored.Editions {
		described.Editions[name] = recordsOf(edition)
	}
	return described
}

// Scores describes the standings and the records.
func Scores(now *control.Status) any {
	type standing struct {
		player
		Games int `json:"games"`
		Wins  int `json:"wins"`
		Fives int `json:"fives"`
		Place int `json:"place"`
	}
	standings := []standing{}
	for i, s := range now.Standings {
		standings = append(standings, standing{playerOf(s.Who), s.Games, s.Wins, s.Fives, now.Standings.Place(i)})
	}
	return map[string]any{"standings": standings, "records": recordsOf(now.Records)}
}

// Race describes the last verdict, with the deciding bell first.
func Race(now *control.Status) any {
	type bell struct {
		player
		After     event.Micros `json:"after_us"`
		Behind    event.Micros `json:"behind_us"`
		HeadStart event.Micros `json:"head_start_us"`
	}
	race := &now.LastRace
	bells := []bell{}
	for i, b := range race.Bells {
		if b.Rang {
			bells = append(bells, bell{playerOf(now.Racers[i]), event.MicrosOf(b.After), event.MicrosOf(b.Behind), event.MicrosOf(b.HeadStart)})
		}
	}
	order := func(b bell) event.Micros {
		if b.Seat == race.Seat {
			return -1
		}
		return max(b.Behind, 0)
	}
	slices.SortStableFunc(bells, func(a, b bell) int { return cmp.Compare(order(a), order(b)) })
	return map[string]any{"right": race.Right, "dead_heat": race.DeadHeat, "bells": bells}
}
