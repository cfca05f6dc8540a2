package host

import (
	"cmp"
	"errors"
	"net/http"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/web/pagekit"
	"halligalli/hal"
)

// tableAPI has the routes that show and steer the table itself.
type tableAPI struct{ *link }

func (a tableAPI) routes() map[string]route {
	return map[string]route{
		"GET /table":           a.view(a.describeTable),
		"POST /pause":          a.action(control.Remote.Pause),
		"POST /resume":         a.action(control.Remote.Resume),
		"DELETE /game":         a.action(control.Remote.EndGame),
		"POST /game/finish":    a.action(control.Remote.FinishGame),
		"GET /options":         a.view(describeOptions),
		"PUT /options/{key}":   a.setOption,
		"GET /scores":          a.view(describeScores),
		"GET /race":            a.view(describeRace),
		"GET /buttons":         a.view(describeButtons),
		"POST /buttons/test":   a.action(control.Remote.TestButtons),
		"DELETE /buttons/test": a.action(neverRefused(control.Remote.EndButtonTest)),
		"GET /usage":           a.view(describeUsage),
		"POST /lamps":          a.action(neverRefused(control.Remote.TestLamps)),
		"DELETE /records":      a.edit(neverRefused(control.Remote.ResetRecords)),
		"PUT /clock":           a.setClock,
		"POST /power-off":      a.action(neverRefused(control.Remote.PowerOff)),
		"POST /invitation":     a.action(control.Remote.ShowInvitation),
	}
}

func (a tableAPI) describeTable(now *control.Status) any {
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
		Game:           describeGame(now),
		Kiosk:          view.Kiosk,
		ClockKnown:     !now.Time.IsZero(),
		Language:       view.Language,
		LanguageChosen: now.Options.Language != "",
		Calm:           view.Calm,
		Seats:          seats,
		Pictures:       people.Pictures,
		Revision:       a.peopleRevision(now),
		NotSaving:      string(view.NotSaving),
	}
}

func describeGame(now *control.Status) string {
	switch {
	case !now.InGame:
		return "none"
	case now.View.Scene == viewdata.Play:
		return "playing"
	}
	return "paused"
}

func describeOptions(now *control.Status) any {
	return map[string]any{"options": pagekit.Settings(now.Options, now.InForce)}
}

func (a tableAPI) setOption(_ http.ResponseWriter, r *http.Request) (any, error) {
	body, err := decode[struct{ Value *string }](r)
	if err != nil {
		return nil, err
	} else if body.Value == nil {
		return nil, errors.New(`the body has no "value"`)
	}
	return nil, a.save(r.Context(), func(table control.Remote) error { return table.SetOption(r.PathValue("key"), *body.Value) })
}

func describeButtons(now *control.Status) any {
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
