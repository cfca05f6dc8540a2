package dialogue

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/setup/wifi"
)

func TestSpacesThatWereCopiedWithANameOrPasswordAreDropped(t *testing.T) {
	l := newLaptop(t, card)
	require.NoError(t, l.run(typing("\n\nwifi\nTown hall \nno\n\u00a0its password\t\nno\nDE\nyes\n")))
	made, err := wifi.Load(l.path(card))
	require.NoError(t, err)
	assert.Equal(t, wifi.Network{Name: "Town hall", Password: "its password"}, made.Joined)
}

func TestAWiFiWithAHotspotIsMadeKeptAndTakenAway(t *testing.T) {
	l := newLaptop(t, card)
	networks := func() wifi.Settings {
		s, err := wifi.Load(l.path(card))
		require.NoError(t, err)
		return s
	}
	const name, password = `Oma’s "Netz" `, " with spaces "
	require.NoError(t, l.run(typing("\n\nboth\n\n"+name+"\r\nyes\nshort\n"+password+"\r\nyes\n\nUK\ngb\nyes\n")))
	made := networks()
	assert.Equal(t, wifi.Network{Name: name, Password: password}, made.Joined)
	assert.Equal(t, "on", l.table().Host)
	assert.Contains(t, l.files()[card+"/cmdline.txt"], "regdom=GB ")
	assert.Regexp(t, `(?s)8 to 63.*"UK" is not`, l.screen.String())
	assert.NotRegexp(t, password+"|"+made.Hotspot.Password, l.screen.String())

	require.NoError(t, l.run(typing("\n\n\n\n\n\nno\n")))
	assert.Contains(t, l.screen.String(), "needs no change")

	require.NoError(t, l.run(typing("\n\nhotspot\n\nno\nyes\n")))
	assert.Equal(t, wifi.Settings{Hotspot: made.Hotspot}, networks())
	require.NoError(t, l.run(typing("\n\nno\nno\nyes\n")))
	assert.NoFileExists(t, l.path(card+"/"+wifi.FileName))
	for file, text := range l.files() {
		assert.NotContains(t, text, password, file)
	}
}
