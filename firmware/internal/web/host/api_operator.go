package host

import (
	"errors"
	"net/http"
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/usage"
)

type gameCounts struct {
	Games     int `json:"games"`
	Players   int `json:"players"`
	WalkAways int `json:"walk_aways"`
}

func describeUsage(now *control.Status) any {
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
