package host

import (
	"image"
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
	"halligalli/firmware/internal/game/control"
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

func TestTheCodeCanBeScannedFromTheSmallestPanel(t *testing.T) {
	e := begin(t)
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
		h.SetHostPage([]display.Invitation{invitation(longest, e.key)}, false)
	}))
	shows("http://192.168.178.123:65535/#" + e.key)
}

func TestAllWhoAskAtOnceGetTheSamePrivateKey(t *testing.T) {
	dir, keys := filepath.Join(t.TempDir(), "new"), make([]string, 4)
	var all sync.WaitGroup
	for i := range keys {
		all.Go(func() { keys[i], _ = Key(dir) })
	}
	all.Wait()
	require.Len(t, slices.Compact(keys), 1)
	assert.GreaterOrEqual(t, 5*len(keys[0]), 128)
	files, err := filepath.Glob(filepath.Join(dir, keyName+"*"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	info, err := os.Stat(files[0])
	require.NoError(t, err)
	assert.True(t, info.Mode() == 0o600 || runtime.GOOS == "windows", info.Mode())
}

func TestADamagedKeyIsReplacedAndOpensNothing(t *testing.T) {
	e := begin(t)
	require.NoError(t, os.WriteFile(filepath.Join(e.server.Dir, keyName), nil, 0o600))
	status, _ := e.send("Bearer ", "GET /people", "")
	assert.Equal(t, 401, status)
	key, err := Key(e.server.Dir)
	require.NoError(t, err)
	assert.Regexp(t, wellFormed, key)
}

func TestTheAddressIsTheOneThatAPhoneCanReach(t *testing.T) {
	for all, want := range map[string]string{
		"127.0.0.1 172.17.0.1 192.168.1.20": "192.168.1.20",
		"127.0.0.1 169.254.3.3 10.42.0.1":   "10.42.0.1",
		"172.17.0.1 172.20.10.2":            "172.20.10.2",
		"127.0.0.1 ::1 fe80::1":             "127.0.0.1",
	} {
		var addresses []netip.Addr
		for address := range strings.FieldsSeq(all) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		assert.Equal(t, want, rankAddresses(addresses, nil)[0].String(), all)
	}
}

func TestOnlyATableThatNoPhoneHasUsedShowsItsKeyUnasked(t *testing.T) {
	e := begin(t)
	isShown := func() bool { return scan(e.board.Picture()) != "" }
	require.Eventually(t, isShown, browsertest.Patience, 50*time.Millisecond)
	e.send("Bearer WRONG", "GET /table", "")
	assert.False(t, isPaired(e.server.Dir))

	assert.Contains(t, e.expect(200, "GET /service-code", ""), "739105")
	assert.Contains(t, e.expect(200, "GET /addresses", ""), e.url+"#"+e.key)
	assert.Eventually(t, func() bool { return !isShown() }, browsertest.Patience, 50*time.Millisecond)
	assert.True(t, isPaired(e.server.Dir))
	_, err := Renew(e.server.Dir)
	require.NoError(t, err)
	assert.True(t, isPaired(e.server.Dir), "a new key is not shown to guests either")
}

func TestAKeyFromAnEarlierReleaseCountsAsPaired(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, keyName), []byte(strings.Repeat("A", 26)), 0o600))
	_, err := Key(dir)
	require.NoError(t, err)
	assert.True(t, isPaired(dir))
}
