package settings_test

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/servicecode"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/run/gameflags"
	"halligalli/firmware/internal/testing/filetree"
)

func accept(session.Settings) error { return nil }

// start opens the choices in dir as a table with that config does. The logo is a square of that side, or none for 0.
func start(t *testing.T, dir, text string, logoSide int) (_ *settings.Keeper, reports []error) {
	c, err := config.Parse("halligalli.toml", text)
	require.NoError(t, err)
	if logoSide > 0 {
		c.Settings.Operator.Logo = image.NewRGBA(image.Rect(0, 0, logoSide, logoSide))
	}
	keeper := settings.Open(settings.Config{
		Dir: dir, Configured: c.Settings, ConfiguredCode: c.Settings.Operator.Code, Codes: servicecode.In(dir, dir),
		Screen: image.Pt(320, 240), Report: func(err error) { reports = append(reports, err) },
	})
	return keeper, reports
}

func inForce(t *testing.T, dir, text string, logoSide int) session.OperatorSettings {
	keeper, reports := start(t, dir, text, logoSide)
	assert.Empty(t, reports)
	return keeper.InForce().Operator
}

func TestAChoiceLastsUntilItsKeyIsChangedInTheConfig(t *testing.T) {
	const first = `operator = {title = "Fair", code = "1111", quiet_hours = "22-7"}`
	dir := t.TempDir()
	keeper, _ := start(t, dir, first, 10)
	var logo bytes.Buffer
	require.NoError(t, png.Encode(&logo, image.NewGray(image.Rect(0, 0, 30, 30))))
	require.NoError(t, keeper.ChooseLogo(logo.Bytes(), accept))
	for key, value := range map[string]string{"operator.title": " Party ", "operator.code": "22 22", "operator.quiet_hours": ""} {
		require.NoError(t, keeper.Choose(key, value, accept))
	}
	assert.Contains(t, keeper.Entries(), settings.Entry{Key: "operator.title", Value: "Party", Source: settings.Chosen, Configured: "Fair"})

	kept := inForce(t, dir, first+"\nkiosk.enabled = true", 10)
	assert.Equal(t, []any{"Party", "2222", "", 30}, []any{kept.Title, kept.Code, kept.QuietHours.String(), kept.Logo.Rect.Dx()})

	edited := inForce(t, dir, `operator = {title = "Shop", code = "3333", quiet_hours = "22:00-07:00"}`, 20)
	assert.Equal(t, []any{"Shop", "3333", "", 20}, []any{edited.Title, edited.Code, edited.QuietHours.String(), edited.Logo.Rect.Dx()})
	assert.NoFileExists(t, filepath.Join(dir, settings.LogoFile))

	back := inForce(t, dir, first, 10)
	assert.Equal(t, []any{"Fair", "1111", 10}, []any{back.Title, back.Code, back.Logo.Rect.Dx()}, "an overtaken choice stays gone")
}

func TestAFlagReplacesAChoiceOnlyForItsRun(t *testing.T) {
	dir := t.TempDir()
	keeper, _ := start(t, dir, "", 0)
	require.NoError(t, keeper.Choose("game.flips", "buttons", accept))

	for _, run := range []struct {
		flag  string
		waits bool
	}{{"auto", false}, {"buttons", true}, {"", true}} {
		configured := session.DefaultSettings()
		require.NoError(t, gameflags.Flags{Flips: run.flag}.Apply(&configured))
		inForce := settings.Open(settings.Config{Dir: dir, Configured: configured, Codes: servicecode.In(dir, dir)}).InForce()
		assert.Equal(t, run.waits, inForce.WaitsForFlipButtons(), "with --flips=%s", run.flag)
	}
}

func TestAChangeThatIsRefusedChangesNothing(t *testing.T) {
	dir := t.TempDir()
	keeper, _ := start(t, dir, `operator.code = "1111"`, 0)
	before := keeper.InForce()
	refuse := func(session.Settings) error { return io.EOF }
	require.ErrorIs(t, keeper.Choose("kiosk.enabled", "true", refuse), io.EOF)
	require.ErrorIs(t, keeper.Choose("operator.code", "2222", refuse), io.EOF)
	require.ErrorIs(t, keeper.Choose("display.panel", "st7796", accept), settings.ErrUnknown)
	require.ErrorIs(t, keeper.Reset("host.enabled", accept), settings.ErrUnknown)
	require.ErrorContains(t, keeper.Choose("operator.code", "", accept), "4 to 8 digits")
	require.ErrorContains(t, keeper.Choose("operator.quiet_hours", "late", accept), "24-hour clock")
	require.ErrorContains(t, keeper.ChooseLogo([]byte("plum"), accept), "the logo")
	assert.Equal(t, before, keeper.InForce())
	restarted, _ := start(t, dir, `operator.code = "1111"`, 0)
	assert.Equal(t, before, restarted.InForce())

	require.NoError(t, os.RemoveAll(dir))
	require.NoError(t, os.WriteFile(dir, nil, 0o644))
	require.ErrorIs(t, keeper.Choose("operator.title", "Fair", accept), settings.ErrNotSaved)
	assert.Equal(t, before, keeper.InForce())
}

func TestAStoredChoiceCanSetNeitherTheWiringNorTheCode(t *testing.T) {
	dir := filetree.New(t, map[string]string{settings.ChoicesFile: `{
		"buttons.tie": {"value": "20ms"}, "operator.code": {"value": "0000"}, "kiosk.idle": {"value": "1ns"}, "operator.title": {"value": "Fair"}}`})
	keeper, reports := start(t, string(dir), "", 0)
	want := config.Default().Settings
	want.Operator.Title = "Fair"
	assert.Equal(t, want, keeper.InForce())
	require.Len(t, reports, 1)
	assert.ErrorContains(t, reports[0], "kiosk.idle")
}

func TestAFileThatCannotBeReadCostsNoOther(t *testing.T) {
	for _, choices := range []string{"{", `{"operator.logo": {"value": "1x1-0", "over": ""}}`} {
		dir := filetree.New(t, map[string]string{settings.ChoicesFile: choices, settings.LogoFile: "plum"})
		_, reports := start(t, string(dir), "", 0)
		assert.Len(t, reports, 1)
		assert.Equal(t, choices, dir.Read(t, settings.ChoicesFile))
		assert.Equal(t, "plum", dir.Read(t, settings.LogoFile))
	}
}
