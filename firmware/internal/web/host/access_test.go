package host

import (
	"encoding/base32"
	"image"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/hostkey"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/firmware/internal/testing/browsertest"
)

// scan gives the text of the QR code in a picture, or "".
func scan(picture image.Image) string {
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture) // it fails only on nil
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		return ""
	}
	return result.GetText()
}

// awkwardKey makes a false corner square in the QR code of the longest address, under the first mask.
const awkwardKey = "TZAP6CBOK5YCSEDZJ7Q6OV2JL5"

var usualHotspot = wifi.Network{Name: "HalliGalli-K7QX", Password: "m2zd-8hfw-c9ta"}

func TestTheCodeOfAnyKeyCanBeScanned(t *testing.T) {
	random := rand.NewChaCha8([32]byte{1})
	address := netip.MustParseAddrPort("192.168.178.123:65535")
	for range 60 {
		var bits [20]byte
		_, _ = random.Read(bits[:]) // it never fails
		key := base32.StdEncoding.EncodeToString(bits[:])[:len(awkwardKey)]
		view := viewdata.View{Scene: viewdata.Inviting, Invitation: invitation(address, key, wifi.Network{})}
		assert.Equal(t, pageURL(address, key), scan(photograph(view, image.Pt(240, 240), 0)))
	}
}

func TestTheCodeCanBeScannedFromTheSmallestPanel(t *testing.T) {
	e := begin(t, func(_ *session.Settings, c *Config) {
		require.NoError(t, os.WriteFile(filepath.Join(c.Dir, "host.key"), []byte(awkwardKey), 0o600))
		require.NoError(t, os.WriteFile(filepath.Join(c.Dir, "host.unpaired"), nil, 0o644))
	})
	shows := func(url string) {
		t.Helper()
		assert.Eventually(t, func() bool { return scan(e.board.Picture()) == url }, browsertest.Patience, 50*time.Millisecond, url)
	}
	shows(e.url + "#" + e.key)
	url, err := URL(e.server.Listen, e.server.Dir, e.key)
	require.NoError(t, err)
	assert.Equal(t, e.url+"#"+e.key, url, "the command finds the port that the table picked")

	longest := netip.MustParseAddrPort("192.168.178.123:65535")
	require.NoError(t, e.server.link.do(t.Context(), func(h control.Remote) {
		h.SetHostPage([]viewdata.Invitation{invitation(longest, e.key, usualHotspot)}, false)
	}))
	shows("http://192.168.178.123:65535/#" + e.key)
}

func TestBothCodesOfAHotspotCanBeScannedFromEveryScreen(t *testing.T) {
	address, key := netip.AddrPortFrom(wifi.HotspotAddress, 8080), strings.Repeat("K", 26)
	longest := wifi.Network{Name: "Omas Tisch für’s Sommerfest; 2", Password: strings.Repeat("long pass", 7)}
	for _, hotspot := range []wifi.Network{usualHotspot, longest} {
		view := viewdata.View{Scene: viewdata.Inviting, Invitation: invitation(address, key, hotspot)}
		want := []string{hotspot.JoinCode(), pageURL(address, key)}
		for _, size := range []image.Point{{240, 240}, {320, 240}, {240, 320}, {480, 320}} {
			assert.Equal(t, want, []string{scan(photograph(view, size, 0)), scan(photograph(view, size, 7*time.Second))}, size)
		}
		television := photograph(view, image.Pt(1280, 720), 0)
		assert.Equal(t, want, []string{scan(television.SubImage(image.Rect(0, 0, 640, 720))), scan(television.SubImage(image.Rect(640, 0, 1280, 720)))})
	}
	assert.Zero(t, invitation(netip.MustParseAddrPort("192.168.1.5:8080"), key, longest).Hotspot, "the hotspot is off, or this is the cable")
}

func TestThePagesPictureOfTheScreenLeavesOutTheHotspot(t *testing.T) {
	e := begin(t)
	require.Eventually(t, func() bool { return scan(e.board.Picture()) != "" }, browsertest.Patience, 50*time.Millisecond)
	e.expect(200, "GET /table", "")
	address := netip.AddrPortFrom(wifi.HotspotAddress, 8080)
	require.NoError(t, e.server.link.do(t.Context(), func(h control.Remote) {
		h.SetHostPage([]viewdata.Invitation{invitation(address, e.key, usualHotspot)}, true)
	}))
	e.expect(204, "POST /invitation", "")
	var code string
	require.Eventually(t, func() bool {
		picture, err := jpeg.Decode(strings.NewReader(e.expect(200, "GET /screen", "")))
		if err == nil {
			code = scan(picture)
		}
		return code != ""
	}, browsertest.Patience, 50*time.Millisecond)
	assert.Equal(t, pageURL(address, e.key), code)
}

func photograph(view viewdata.View, size image.Point, at time.Duration) *image.RGBA {
	screen, picture := display.NewScreen(size), image.NewRGBA(image.Rectangle{Max: size})
	screen.Show(view, at)
	for more := true; more; {
		var strip *image.RGBA
		strip, more = screen.Next(1 << 20)
		if strip != nil {
			draw.Draw(picture, strip.Rect, strip, strip.Rect.Min, draw.Src)
		}
	}
	return picture
}

func TestAllWhoAskAtOnceGetTheSamePrivateKey(t *testing.T) {
	dir, keys := filepath.Join(t.TempDir(), "new"), make([]string, 4)
	var all sync.WaitGroup
	for i := range keys {
		all.Go(func() { keys[i], _ = hostkey.ReadOrCreate(dir) })
	}
	all.Wait()
	require.Len(t, slices.Compact(keys), 1)
	assert.GreaterOrEqual(t, 5*len(keys[0]), 128)
	files, err := filepath.Glob(filepath.Join(dir, "host.key*"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	info, err := os.Stat(files[0])
	require.NoError(t, err)
	assert.True(t, info.Mode() == 0o600 || runtime.GOOS == "windows", info.Mode())
}

func TestADamagedKeyIsReplacedAndOpensNothing(t *testing.T) {
	e := begin(t)
	require.NoError(t, os.WriteFile(filepath.Join(e.server.Dir, "host.key"), nil, 0o600))
	status, _ := e.send("Bearer ", "GET /people", "")
	assert.Equal(t, 401, status)
	key, err := hostkey.ReadOrCreate(e.server.Dir)
	require.NoError(t, err)
	assert.Regexp(t, `^[A-Z2-7]{26,64}$`, key)
}

func TestOnlyATableThatNoPhoneHasUsedShowsItsKeyUnasked(t *testing.T) {
	e := begin(t)
	isShown := func() bool { return scan(e.board.Picture()) != "" }
	require.Eventually(t, isShown, browsertest.Patience, 50*time.Millisecond)
	e.send("Bearer WRONG", "GET /table", "")
	assert.False(t, hostkey.IsPaired(e.server.Dir))

	assert.Contains(t, e.expect(200, "GET /service-code", ""), "739105")
	assert.Contains(t, e.expect(200, "GET /addresses", ""), e.url+"#"+e.key)
	assert.Eventually(t, func() bool { return !isShown() }, browsertest.Patience, 50*time.Millisecond)
	assert.True(t, hostkey.IsPaired(e.server.Dir))
	_, err := hostkey.Renew(e.server.Dir)
	require.NoError(t, err)
	assert.True(t, hostkey.IsPaired(e.server.Dir), "a new key is not shown to guests either")
}

func TestAKeyFromAnEarlierReleaseCountsAsPaired(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "host.key"), []byte(strings.Repeat("A", 26)), 0o600))
	_, err := hostkey.ReadOrCreate(dir)
	require.NoError(t, err)
	assert.True(t, hostkey.IsPaired(dir))
}
