package host

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/web/lan"
)

func TestTheURLIsThatOfTheQRCode(t *testing.T) {
	everywhere := netip.MustParseAddrPort("0.0.0.0:8080")
	url, err := URL(everywhere, t.TempDir(), "KEY")
	require.NoError(t, err)
	best := lan.Reachable(everywhere)[0]
	assert.Equal(t, pageURL(best, "KEY"), url)

	url, err = URL(netip.MustParseAddrPort("127.0.0.1:80"), t.TempDir(), "KEY")
	require.NoError(t, err)
	assert.Equal(t, "http://127.0.0.1:80/#KEY", url)
}
