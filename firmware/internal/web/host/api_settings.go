package host

import (
	"context"
	"net/http"

	"halligalli/display"
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// settingsAPI has the routes for the config's keys that a host can change.
type settingsAPI struct {
	*link
	keeper *settings.Keeper
}

func (a settingsAPI) routes() map[string]route {
	return map[string]route{
		"GET /settings":              a.view(a.describe),
		"PUT /settings/{setting}":    withValue(a.choose),
		"DELETE /settings/{setting}": a.reset,
		"GET /logo":                  a.previewLogo,
		"PUT /logo":                  a.heavily(a.uploadLogo),
		"GET /service-code":          a.serviceCode,
	}
}

func (a settingsAPI) describe(now *control.Status) any {
	type setting struct {
		settings.Entry
		Undrawable string `json:"undrawable,omitempty"`
	}
	var list []setting
	unchosen := session.Settings{Options: a.keeper.InForce().Options.WithSlowHands()}
	for _, entry := range a.keeper.Entries() {
		// The table keeps the choices of options itself, because players make them too.
		if portable, _ := config.FindPortable(entry.Key); portable.Option != "" {
			entry.Value = portable.Value(&session.Settings{Options: now.Options})
			if entry.Value != portable.Value(&unchosen) {
				entry.Source = settings.Chosen
			}
		}
		list = append(list, setting{entry, string(display.Undrawable(entry.Value))})
	}
	return map[string]any{"settings": list}
}

// change saves a change with the keeper, which hands the new settings to the table.
func (a settingsAPI) change(r *http.Request, change func(settings.Apply) error) error {
	a.restoring.RLock()
	defer a.restoring.RUnlock()
	if err := a.probe(); err != nil {
		return err
	}
	ctx := context.WithoutCancel(r.Context())
	err := change(func(next session.Settings) error {
		return a.apply(ctx, func(table control.Remote) error { return table.Configure(next) })
	})
	_ = a.disk.Sync() // for an evening that the change has ended; GET /table reports a failing disk
	return err
}

func (a settingsAPI) choose(r *http.Request, value string) error {
	key := r.PathValue("setting")
	portable, _ := config.FindPortable(key)
	option, isOption := options.Find(portable.Option)
	if !isOption {
		return a.change(r, func(apply settings.Apply) error { return a.keeper.Choose(key, value, apply) })
	}
	var parsed session.Settings
	if err := portable.Set(&parsed, value); err != nil {
		return err
	}
	return a.save(r.Context(), func(table control.Remote) error { return table.SetOption(option.Key, option.Word(&parsed.Options)) })
}

func (a settingsAPI) reset(_ http.ResponseWriter, r *http.Request) (any, error) {
	key := r.PathValue("setting")
	err := a.change(r, func(apply settings.Apply) error { return a.keeper.Reset(key, apply) })
	if portable, _ := config.FindPortable(key); err == nil && portable.Option != "" {
		err = a.save(r.Context(), neverRefused(control.ResetOption(portable.Option)))
	}
	return nil, err
}

func (a settingsAPI) previewLogo(w http.ResponseWriter, _ *http.Request) (any, error) {
	logo := a.keeper.InForce().Operator.Logo
	if logo == nil {
		return nil, nil
	}
	w.Header().Set("Content-Type", "image/png")
	a.throttle.SendSlowly(w, encodePNG(logo, previewCompression, a.throttle))
	return answered{}, nil
}

func (a settingsAPI) uploadLogo(_ http.ResponseWriter, r *http.Request) (any, error) {
	file, err := readPicture(r)
	if err != nil {
		return nil, err
	}
	return nil, a.change(r, func(apply settings.Apply) error { return a.keeper.ChooseLogo(file, apply) })
}

func (a settingsAPI) serviceCode(http.ResponseWriter, *http.Request) (any, error) {
	code, source := a.keeper.Code()
	return map[string]any{"code": code, "source": source}, nil
}
