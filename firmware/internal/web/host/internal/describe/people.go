package describe

import (
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
)

// Person is somebody whom the table knows by name.
type Person struct {
	ID      int64        `json:"id"`
	Name    string       `json:"name"`
	Picture string       `json:"picture"`
	Games   int          `json:"games"`
	Wins    int          `json:"wins"`
	Fives   int          `json:"fives"`
	Best    event.Micros `json:"best_us,omitempty"`
	Typical event.Micros `json:"typical_us,omitempty"`
	// Undrawable has the characters of the name that the table's screen has no shape for.
	Undrawable string `json:"undrawable,omitempty"`
}

// PersonOf describes a person.
func PersonOf(p saved.Person) Person {
	return Person{p.ID, p.Name, p.Picture, p.Games, p.Wins, p.Fives, p.Best, p.Typical, string(display.Undrawable(p.Name))}
}

// Occasion describes a past tournament or evening, which has that number in its list.
func Occasion(number int, past saved.Occasion) any {
	type placing struct {
		player
		Place  int `json:"place"`
		Games  int `json:"games"`
		Wins   int `json:"wins"`
		Fives  int `json:"fives"`
		Points int `json:"points"`
	}
	var places []placing
	for _, p := range past.Placings {
		places = append(places, placing{playerOf(p.Who), p.Place, p.Games, p.Wins, p.Fives, p.Points})
	}
	return struct {
		Number int       `json:"number"`
		Ended  time.Time `json:"ended,omitzero"`
		Places []placing `json:"places"`
	}{number, past.Ended, places}
}

// PastGame describes a game in a person's list.
func PastGame(game saved.Summary) any {
	type seating struct {
		player
		Fives   int          `json:"fives"`
		Won     bool         `json:"won"`
		Typical event.Micros `json:"typical_us,omitempty"`
	}
	var players []seating
	for _, seat := range game.Seats {
		players = append(players, seating{playerOf(seat.Who), seat.Fives, seat.Won, seat.Typical})
	}
	return struct {
		Number  int64     `json:"number"`
		Ended   time.Time `json:"ended,omitzero"`
		Rules   string    `json:"rules"`
		Players []seating `json:"players"`
	}{game.Game, game.Ended, game.Rules, players}
}
