package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
)

var way = viewdata.Invitation{Address: "192.168.1.20:8080", Code: "#\n"}

func (r *room) invite() *room {
	return r.command(func(h control.Remote) { h.SetHostPage([]viewdata.Invitation{way}, false) })
}

func TestAnIdleTableShowsTheCodeUntilAPhoneComes(t *testing.T) {
	r := switchOn(t).command(func(h control.Remote) { h.SetHostPage(nil, false) })
	assert.Equal(t, viewdata.Title, r.view().Scene, "there is no network yet")
	assert.Equal(t, way, r.invite().wait(60*s).view().Invitation)
	assert.Equal(t, viewdata.Title, r.command(control.Remote.Pair).view().Scene)
	assert.Zero(t, r.invite().view().Invitation)
}

func TestTheCodeKeepsNobodyFromPlaying(t *testing.T) {
	assert.EqualValues(t, "human", switchOn(t).invite().tap("bell1").view().Seats[0].Player)
	assert.Zero(t, switchOn(t).invite().wait(91*s).view().Invitation)
	r := switchOn(t, seats("human,human")).invite()
	r.command(func(h control.Remote) { assert.ErrorIs(t, h.ShowInvitation(), control.ErrInUse) })
	assert.Equal(t, viewdata.Play, r.view().Scene)
}

func TestTheOptionsShowTheCodeOnlyUntilAPhoneIsPaired(t *testing.T) {
	r := switchOn(t).invite().tap("bell1").hold("bell1").choose("host-page")
	assert.Equal(t, way, r.view().Invitation)
	assert.Zero(t, r.command(control.Remote.Pair).view().Invitation)

	restarted := switchOn(t).command(func(h control.Remote) { h.SetHostPage([]viewdata.Invitation{way}, true) })
	assert.Zero(t, restarted.view().Invitation)
	assert.True(t, restarted.tap("menu").choose("host-page").view().Service.ForHostPage)
}

func TestEachRingShowsTheNextAddress(t *testing.T) {
	r := switchOn(t).command(func(h control.Remote) { h.SetHostPage([]viewdata.Invitation{way, {Address: "10.0.0.2:8080"}}, false) })
	assert.Equal(t, viewdata.Invitation{Address: "10.0.0.2:8080", Number: 2, Of: 2}, r.tap("bell1").view().Invitation)
	r.tap("bell1").shows(viewdata.Lobby)
}

func TestAKioskNeverShowsTheCodeToAPasserBy(t *testing.T) {
	r := switchOn(t, kiosk).invite()
	r.command(func(h control.Remote) { assert.ErrorIs(t, h.ShowInvitation(), control.ErrKioskInvitation) })
	for _, act := range []func(){func() {}, func() { r.tap("bell1") }, func() { r.hold("bell1") }, func() { r.tap("menu") }} {
		act()
		for range 100 {
			assert.Zero(t, r.view().Invitation)
			r.wait(s)
		}
	}
}

func TestAKiosksServiceMenuShowsTheCodeForAMinute(t *testing.T) {
	r := switchOn(t, kiosk).invite().inService().choose("host-page")
	assert.Equal(t, way, r.view().Invitation)
	assert.Zero(t, r.wait(61*s).view().Invitation)
}

func TestTheHostsButtonTestStartsNoGameAndOpensNoMenu(t *testing.T) {
	begin := func() *room {
		return switchOn(t, kiosk).command(func(h control.Remote) { assert.NoError(t, h.TestButtons()) }).tap("bell1", "bell2", "menu")
	}
	page := begin().wait(50 * s).view().Service
	assert.Equal(t, viewdata.TestPage, page.Name)
	assert.True(t, page.Buttons[1].Tested)
	for _, ended := range []*room{begin().wait(61 * s), begin().hold("bell1"), begin().command(control.Remote.EndButtonTest)} {
		assert.Equal(t, viewdata.Title, ended.view().Scene)
	}
}
