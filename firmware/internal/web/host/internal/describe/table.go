// Package describe turns the table's values into the JSON answers of the host's API. docs/api.md lists their fields.
package describe

import (
	"cmp"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/usage"
	"halligalli/firmware/internal/web/pagekit"
	"halligalli/hal"
)

// Table describes the game, the seats and the screen. The revision is that of the people.
func Table(now *control.Status, revision string) any {
	type seat struct {
		Seat   int   `json:"seat"`
		Bell   bool  `json:"bell"`
		Person int64 `json:"person"`
	}
	view := &now.View
	seats := make([]seat, len(view.Seats))
	for i := range seats {
		seats[i] = seat{i + 1, view.Seats[i].Open, now.Seated[i]}
	}
	return struct {
		Game       string `json:"game"`
		Kiosk      bool   `json:"kiosk"`
		ClockKnown bool   `json:"clock_known"`
		Language   string `json:"language"`
		// LanguageChosen is false while the option is on auto.
		LanguageChosen bool     `json:"language_chosen"`
		Calm           bool     `json:"calm"`
		Seats          []seat   `json:"seats"`
		Pictures       []string `json:"pictures"`
		Revision       string   `json:"revision"`
		NotSaving      string   `json:"not_saving,omitempty"`
	}{
		Game:           gameState(now),
		Kiosk:          view.Kiosk,
		ClockKnown:     !now.Time.IsZero(),
		Language:       view.Language,
		LanguageChosen: now.Options.Language != "",
		Calm:           view.Calm,
		Seats:          seats,
		Pictures:       people.Pictures,
		Revision:       revision,
		NotSaving:      string(view.NotSaving),
	}
}

func gameState(now *control.Status) string {
	switch {
	case !now.InGame:
		return "none"
	case now.View.Scene == viewdata.Play:
		return "playing"
	}
	return "paused"
}

// Options lists the options with their choices.
func Options(now *control.Status) any {
	return map[string]any{"options": pagekit.Settings(now.Options, now.InForce)}
}

// Buttons lists the buttons with their health.
func Buttons(now *control.Status) any {
	type button struct {
		Name    string `json:"name"`
		Down    bool   `json:"down"`
		Presses int    `json:"presses"`
		Health  string `json:"health"`
	}
	list := make([]button, len(now.Buttons))
	for i, b := range now.Buttons {
		list[i] = button{hal.Button(i).String(), b.Down, b.Presses, cmp.Or(string(b.Health), "ok")}
	}
	return map[string]any{"buttons": list}
}

type gameCounts struct {
	Games     int `json:"games"`
	Players   int `json:"players"`
	WalkAways int `json:"walk_aways"`
}

// Usage says how much the table is played.
func Usage(now *control.Status) any {
	type day struct {
		Date string `json:"date"`
		gameCounts
	}
	type button struct {
		Name        string       `json:"name"`
		Presses     int          `json:"presses"`
		Bounce      event.Micros `json:"bounce_us"`
		FirstBounce event.Micros `json:"first_bounce_us"`
		Wearing     bool         `json:"wearing"`
	}
	days, buttons := []day{}, []button{}
	for _, d := range now.Usage.Days {
		days = append(days, day{d.Date, gameCounts(d.Tally)})
	}
	for _, b := range now.Usage.Buttons {
		buttons = append(buttons, button{b.Name, b.Presses, b.Bounce, b.FirstBounce, usage.Wearing(b)})
	}
	return map[string]any{
		"total":       gameCounts(now.Usage.Total),
		"today":       gameCounts(usage.On(now.Usage, now.Time)),
		"clock_known": !now.Time.IsZero(),
		"days":        days,
		"hours":       now.Usage.Hours,
		"buttons":     buttons,
	}
}
