package bootfs

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/testing/filetree"
)

func TestWhatImagerHasLeftOutIsFound(t *testing.T) {
	const stock = "#cloud-config\n#users:\n#- name: pi\n"
	const firstRun = "imager_custom set_wlan home secret\nuserconf builder hash\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  ImagerSettings
	}{
		"Trixie without settings": {map[string]string{userDataName: stock, "network-config": "#  wifis:\n"}, ImagerSettings{}},
		"Trixie from Imager 1":    {map[string]string{userDataName: stock, firstRunName: firstRun}, ImagerSettings{Outdated: true}},
		"Trixie from Imager 2":    {map[string]string{userDataName: "users:\r\n", "network-config": "network:\n  wifis:\n"}, ImagerSettings{User: true, WiFi: true}},
		"a user by hand":          {map[string]string{userDataName: stock, "userconf.txt": "builder:hash"}, ImagerSettings{User: true}},
		"Bookworm":                {map[string]string{"cmdline.txt": "init=/usr/lib/x/firstboot", firstRunName: firstRun}, ImagerSettings{User: true, WiFi: true}},
	} {
		c.files["config.txt"] = ""
		boot := filetree.New(t, c.files)
		partition, err := Open(string(boot))
		require.NoError(t, err)
		settings, known := partition.ImagerSettings()
		assert.True(t, known, name)
		assert.Equal(t, c.want, settings, name)

		boot.Write(t, StatusName, "The table is running.")
		_, known = partition.ImagerSettings()
		assert.False(t, known, name)
	}
}

func TestTheCountryGoesBeforeTheWordsThatTheFirstBootDeletes(t *testing.T) {
	const germany = countryWord + "DE"
	for before, want := range map[string]string{
		plainCmdline + " \r\n":                           plainCmdline + germany + "\r\n",
		plainCmdline + countryWord + "GB" + imagersWords: plainCmdline + germany + imagersWords,
		plainCmdline + installerWords:                    plainCmdline + germany + installerWords,
		plainCmdline + germany + " quiet":                plainCmdline + germany + " quiet",
	} {
		boot := filetree.New(t, map[string]string{"config.txt": "", "cmdline.txt": before})
		partition, err := Open(string(boot))
		require.NoError(t, err)
		require.NoError(t, partition.SetCountry("DE"))
		require.NoError(t, partition.Save())
		assert.Equal(t, want, boot.Read(t, "cmdline.txt"))
		assert.Equal(t, "DE", partition.Country())
	}
}
