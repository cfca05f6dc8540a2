package host

import (
	"context"
	"errors"
	"net/http"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/web/host/internal/camera"
	"halligalli/firmware/internal/web/host/internal/describe"
)

// tableAPI has the routes that show and steer the table itself.
type tableAPI struct{ *link }

func (a tableAPI) routes() map[string]route {
	return map[string]route{
		"GET /table":           a.view(a.describeTable),
		"GET /screen":          a.screen(),
		"POST /pause":          a.action(control.Remote.Pause),
		"POST /resume":         a.action(control.Remote.Resume),
		"DELETE /game":         a.action(control.Remote.EndGame),
		"POST /game/finish":    a.action(control.Remote.FinishGame),
		"GET /options":         a.view(describe.Options),
		"PUT /options/{key}":   withValue(a.setOption),
		"GET /scores":          a.view(describe.Scores),
		"GET /race":            a.view(describe.Race),
		"GET /buttons":         a.view(describe.Buttons),
		"POST /buttons/test":   a.action(control.Remote.TestButtons),
		"DELETE /buttons/test": a.action(neverRefused(control.Remote.EndButtonTest)),
		"GET /usage":           a.view(describe.Usage),
		"POST /lamps":          a.action(neverRefused(control.Remote.TestLamps)),
		"DELETE /records":      a.edit(neverRefused(control.Remote.ResetRecords)),
		"PUT /clock":           a.setClock,
		"POST /power-off":      a.action(neverRefused(control.Remote.PowerOff)),
		"POST /invitation":     a.action(control.Remote.ShowInvitation),
	}
}

func (a tableAPI) describeTable(now *control.Status) any {
	return describe.Table(now, a.peopleRevision(now))
}

func (a tableAPI) setOption(r *http.Request, value string) error {
	return a.save(r.Context(), func(table control.Remote) error { return table.SetOption(r.PathValue("key"), value) })
}

func (a tableAPI) setClock(w http.ResponseWriter, r *http.Request) (any, error) {
	const earliest, latest, farthestZone = 1_700_000_000, 1 << 32, 14 * 60 * 60
	body, err := decode[struct{ Unix, Offset int64 }](r)
	if err != nil {
		return nil, err
	}
	if body.Unix < earliest || body.Unix > latest || body.Offset < -farthestZone || body.Offset > farthestZone {
		return nil, errors.New(`"unix" is the present time in seconds since 1970, and "offset" the zone's seconds east of UTC`)
	}
	now := time.Unix(body.Unix, 0).In(time.FixedZone("", int(body.Offset)))
	return a.action(neverRefused(func(table control.Remote) { table.SetClock(now) }))(w, r)
}

func (a tableAPI) screen() route {
	screen := camera.New(func(ctx context.Context) (viewdata.View, time.Duration, error) {
		now, err := a.status(ctx)
		if err != nil {
			return viewdata.View{}, 0, err
		}
		return now.View, a.table.Now(), nil
	}, a.throttle)
	return func(w http.ResponseWriter, r *http.Request) (any, error) { return answered{}, screen.Serve(w, r) }
}
