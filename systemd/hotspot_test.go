//go:build rig

package systemd_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

// piWithRadios has a television, neither SPI nor PWM, and a second radio for the test.
var piWithRadios = []string{
	"--cloud-init", "--alsa", "--board", "spi=0 channels=0", "--device", "virtio-gpu-pci,xres=1280,yres=720",
	"--modules", cardModules + " virtio-gpu evdev ccm gcm cmac ghash-generic mac80211_hwsim",
}

// newTelevisionCard returns an SD card of Trixie, after setup with these flags.
func newTelevisionCard(t *testing.T, files map[string]string, flags ...string) *sdCard {
	c := newSDCard(t, files)
	c.setup(filepath.Dir(buildPackage(t, "arm64", "1.0")), append(flags, "--screen", "tv")...)
	c.extras["phone"] = rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/phone")
	return c
}

// scan returns the text of the QR code in one of a photo's equal columns.
func scan(t *testing.T, boot rig.Result, name string, column, columns int) string {
	photo, err := png.Decode(strings.NewReader(boot.File(t, name+".png")))
	require.NoError(t, err)
	size := photo.Bounds().Size()
	part := image.Rect(size.X*column/columns, 0, size.X*(column+1)/columns, size.Y)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(photo.(*image.RGBA).SubImage(part))
	require.NoError(t, err)
	code, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	require.NoError(t, err)
	return code.GetText()
}

func TestAnSDCardBecomesAHotspotKioskAndMovesToAnother(t *testing.T) {
	t.Parallel()
	userData, err := os.ReadFile("testdata/user-data")
	require.NoError(t, err)
	const imagersWords = " ds=nocloud;i=rpi-imager-1"
	first := newTelevisionCard(t, map[string]string{
		"cmdline.txt": stockCmdline + imagersWords, "user-data": string(userData), "meta-data": "instance-id: rpi-imager-1\n",
	}, "--hotspot", "--country", "DE")
	// Left to itself, NetworkManager would give this name channel 13, where the phone does not look.
	drawn := first.read("halligalli-wifi.toml")
	first.write("halligalli-wifi.toml", regexp.MustCompile(`HalliGalli-\w+`).ReplaceAllString(drawn, "HalliGalli-7K2A"))
	boot := first.boot("hotspot.sh", piWithRadios...)
	kept := func(name string) string { return boot.File(t, name) }
	const title, kiosk = `"key":"operator.title","value":"Summer fair"`, `"key":"kiosk.enabled","value":"true"`

	t.Run("it installs itself beside Imager's settings", func(t *testing.T) {
		first.assertTableRuns(boot, "1.0")
		assert.Equal(t, "active\n", kept("booted"))
		assert.Contains(t, kept("cloud-init"), `"errors": []`)
		assert.Regexp(t, "(?s)builder.*country DE.*\n0\n$", kept("system"), "the user, the country, and no way from the hotspot to other networks")
		assert.Equal(t, string(userData), first.read("user-data"))
		assert.Equal(t, stockCmdline+imagersWords+" cfg80211.ieee80211_regdom=DE", first.read("cmdline.txt"))
	})
	t.Run("the screen shows all that the phone has used", func(t *testing.T) {
		assert.Equal(t, kept("joined"), scan(t, boot, "invitation", 0, 2))
		assert.Equal(t, kept("opened"), scan(t, boot, "invitation", 1, 2))
	})
	t.Run("the phone's probes are answered, and it reaches the page by name", func(t *testing.T) {
		assert.Regexp(t, "^android 204\niphone 200\naddresses 200\n", kept("statuses"))
		assert.Contains(t, kept("iphone"), "<BODY>Success</BODY>")
		assert.Regexp(t, `^{"urls":\["http://10.55.0.1:8080/#\w+","http://kitchen.local:8080/#\w+"\]}`, kept("addresses"))
	})
	t.Run("the phone makes it a kiosk with a title", func(t *testing.T) {
		assert.Contains(t, kept("statuses"), "title 204\nkiosk 204\nperson 201\nsettings 200\nbackup 200\nreport 200\n")
		assert.Contains(t, kept("settings"), title)
		assert.Contains(t, kept("settings"), kiosk)
	})
	t.Run("a code that the phone chooses is on the SD card at once", func(t *testing.T) {
		assert.Contains(t, kept("status-with-code"), "The code for the service menu is 24680135.")
	})
	t.Run("the password is on the screen and in its file alone", func(t *testing.T) {
		network := regexp.MustCompile(`S:(.+);P:(.+);;`).FindStringSubmatch(kept("joined"))
		require.Len(t, network, 3)
		for _, name := range []string{"journal", "backup", "settings", "report", "card-report"} {
			assert.False(t, strings.Contains(kept(name), network[2]), name) //nolint:testifylint // a failure would print a whole backup
		}
		assert.Regexp(t, "ok +wifi", kept("report"))
		assert.NotRegexp(t, network[1]+"|Quirin|Summer|kitchen|builder", kept("report"))
	})
	t.Run("a mistake in the config is on the television, above a login", func(t *testing.T) {
		assert.Regexp(t, `table is not running.*line 2.*did you mean "panel".*Make an SD card.*kitchen login:`, strings.Join(strings.Fields(kept("console")), " "))
		assert.Contains(t, kept("card-report"), "mistake in line 2")
	})

	t.Run("a second SD card from Imager 1.x joins a Wi-Fi, takes the backup and falls back to its hotspot", func(t *testing.T) {
		if testing.Short() {
			t.Skip("one more long boot")
		}
		second := newTelevisionCard(t, map[string]string{"cmdline.txt": stockCmdline, "user-data": "#cloud-config\n", "meta-data": "instance-id: image\n"},
			"--wifi", `Oma's "家";`, "--wifi-password", ` a\b #secret`, "--hotspot", "--country", "GB")
		second.extras["backup"] = filepath.Join(boot.Dir, "backup")
		second.extras["no-user"] = "testdata/user-data" // only its name counts, for insert-card
		networks := second.read("halligalli-wifi.toml")
		boot := second.boot("restore.sh", piWithRadios...)

		second.assertTableRuns(boot, "1.0")
		assert.Regexp(t, `^http://192.168.7.2:8080/#\w+$`, scan(t, boot, "joined", 0, 1), "the dialog for a user does not hide the table")
		assert.Equal(t, "restore 200\nsettings 200\npeople 200\nfallback 200\n", boot.File(t, "statuses"))
		assert.Contains(t, boot.File(t, "settings"), title)
		assert.Contains(t, boot.File(t, "settings"), kiosk)
		assert.Contains(t, boot.File(t, "people"), "Quirin")
		assert.Equal(t, networks, second.read("halligalli-wifi.toml"))
		assert.NotContains(t, boot.File(t, "journal"), "#secret")
	})
}
