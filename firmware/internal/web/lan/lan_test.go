package lan

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAddressesAreRankedByTheDefaultRoute(t *testing.T) {
	parse := func(list string) (addresses []netip.Addr) {
		for address := range strings.FieldsSeq(list) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		return addresses
	}
	for name, c := range map[string]struct{ own, gateways, want string }{
		"a laptop with VirtualBox":     {"127.0.0.1 192.168.56.1 192.168.178.20", "192.168.178.1", "192.168.178.20 192.168.56.1"},
		"an adapter of no known kind":  {"192.168.64.1 10.1.7.33", "10.1.0.1", "10.1.7.33 192.168.64.1"},
		"a router at 192.168.56.1":     {"10.0.3.1 192.168.56.20", "192.168.56.1", "192.168.56.20 10.0.3.1"},
		"cable and Wi-Fi":              {"192.168.1.5 192.168.64.1 10.0.0.9", "10.0.0.1 192.168.1.1", "10.0.0.9 192.168.1.5 192.168.64.1"},
		"a hotspot without a route":    {"192.168.56.1 172.17.0.1 10.42.0.1", "", "10.42.0.1 172.17.0.1 192.168.56.1"},
		"a VPN's route with no router": {"10.8.0.2 192.168.1.5", "0.0.0.0", "192.168.1.5 10.8.0.2"},
		"an address listed twice":      {"192.168.1.5 192.168.1.5", "192.168.1.1", "192.168.1.5"},
		"no network":                   {"127.0.0.1 ::1 fe80::1", "", "127.0.0.1"},
	} {
		assert.Equal(t, parse(c.want), rankAddresses(parse(c.own), parse(c.gateways)), name)
	}
}

func TestTheAddressIsTheOneThatAPhoneCanReach(t *testing.T) {
	for all, want := range map[string]string{
		"127.0.0.1 172.17.0.1 192.168.1.20": "192.168.1.20",
		"127.0.0.1 169.254.3.3 10.42.0.1":   "10.42.0.1",
		"192.0.2.55 127.0.0.1":              "127.0.0.1",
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
