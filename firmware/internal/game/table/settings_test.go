package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
)

func (r *room) configure(changes ...setting) error {
	next := r.settings
	for _, change := range changes {
		change(r.t, &next)
	}
	err := r.try(func(h control.Remote) error { return h.Configure(next) })
	if err == nil {
		r.settings = next
	}
	return err
}

var atHome = with(func(s *session.Settings) { s.Kiosk = false })

func TestATableThatBecomesAKioskLeavesNoKeyOrMenuOnItsScreen(t *testing.T) {
	r := switchOn(t).command(func(h control.Remote) { h.SetHostPage([]viewdata.Invitation{{Code: "#"}}, true) })
	r.must(control.Remote.ShowInvitation).shows(viewdata.Inviting)
	require.NoError(t, r.configure(kiosk))
	assert.Empty(t, r.shows(viewdata.Title).view().Invitation.Code)
	require.ErrorIs(t, r.try(control.Remote.ShowInvitation), control.ErrKioskInvitation)
	r.tap("bell1", "menu").shows(viewdata.Lobby)

	require.NoError(t, r.configure(atHome))
	r.tap("bell1", "menu").shows(viewdata.Shelf)
	require.NoError(t, r.configure(kiosk))
	r.shows(viewdata.Title)
}

func TestAKioskPutsTheHomesTournamentAndOptionsAsideButEndsNoGame(t *testing.T) {
	r := cupOf(t, 3, nil).must(func(h control.Remote) error { return h.SetOption("pace", "fast") }).checkIn()
	require.ErrorIs(t, r.configure(kiosk), control.ErrGameRunning)
	r.winHeat()
	require.NoError(t, r.configure(kiosk))
	assert.Nil(t, r.cup())
	assert.EqualValues(t, "normal", r.status().Options.Pace)
	assert.Len(t, r.occasions, 1, "the evening is kept")

	require.NoError(t, r.configure(atHome))
	assert.EqualValues(t, "fast", r.shows(viewdata.NextHeat).status().Options.Pace)
}

func TestTheTitleTheZoneAndTheQuietHoursApplyAtOnce(t *testing.T) {
	r := switchOn(t).command(func(h control.Remote) { h.SetClock(time.Date(2026, 3, 14, 20, 0, 0, 0, time.UTC)) })
	night, err := calendar.ParseHours("22-7")
	require.NoError(t, err)
	require.NoError(t, r.configure(with(func(s *session.Settings) { s.Operator.Title, s.Operator.QuietHours = "Fair", night })))
	assert.Equal(t, "Fair", r.shows(viewdata.Welcome).view().Title)

	require.NoError(t, r.configure(with(func(s *session.Settings) { s.Operator.Zone = time.FixedZone("", 3*60*60) })))
	assert.Equal(t, 23, r.shows(viewdata.QuietHours).status().Time.Hour())
	require.NoError(t, r.configure(with(func(s *session.Settings) { s.Operator.Zone = nil })))
	assert.Equal(t, 20, r.status().Time.Hour())
}

func TestALoadedStatesGameComesBackPausedAndPlaysOn(t *testing.T) {
	backedUp := switchOn(t).tap("bell1", "bell2", "bell3")
	backedUp.await("flip")
	r := knowing(t, threeNames).tap("bell1", "bell2")
	r.await("flip")
	r.forget().command(func(h control.Remote) { h.Load(r.settings, backedUp.state) })
	r.await("end reason=abandoned")
	r.shows(viewdata.Paused).command(func(h control.Remote) { assert.Empty(t, h.People()) })
	r.must(control.Remote.Resume).forget().await("flip")
	assert.Len(t, r.names(), 3)
}
