// Package lan finds the addresses at which a phone on the local network may reach this machine.
package lan

import (
	"math"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"

	"github.com/jackpal/gateway"

	"halligalli/firmware/internal/setup/wifi"
)

// Reachable lists where a phone may reach the listener, best first. There is always at
// least one address: a machine without a network gives its loopback address.
func Reachable(listen netip.AddrPort) []netip.AddrPort {
	if !listen.Addr().IsUnspecified() {
		return []netip.AddrPort{listen}
	}
	var reachable []netip.AddrPort
	for _, own := range rankAddresses(ownAddresses(), defaultGateways()) {
		reachable = append(reachable, netip.AddrPortFrom(own, listen.Port()))
	}
	return reachable
}

// rankAddresses sorts the machine's IPv4 addresses: first those on the networks of the default
// routes, and then the others by networkRank. If there is none, it returns the loopback address.
func rankAddresses(own, gateways []netip.Addr) []netip.Addr {
	var ranked []netip.Addr
	for _, address := range own {
		if address.Is4() && !address.IsLoopback() && address != wifi.ProbeAddress.Addr() && !slices.Contains(ranked, address) {
			ranked = append(ranked, address)
		}
	}
	if len(ranked) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	slices.SortStableFunc(ranked, func(a, b netip.Addr) int { return networkRank(a) - networkRank(b) })
	for _, router := range slices.Backward(gateways) {
		if i := indexOnNetworkOf(router, ranked); i >= 0 {
			routed := ranked[i]
			ranked = slices.Insert(slices.Delete(ranked, i, i+1), 0, routed)
		}
	}
	return ranked
}

// indexOnNetworkOf finds the address that shares the longest prefix with the router, or returns -1.
// A route without a router, such as a VPN's, has the router 0.0.0.0 and matches nothing.
func indexOnNetworkOf(router netip.Addr, addresses []netip.Addr) int {
	const shortestPrefix = 8
	for bits := router.BitLen(); bits >= shortestPrefix; bits-- {
		if i := slices.IndexFunc(addresses, netip.PrefixFrom(router, bits).Contains); i >= 0 {
			return i
		}
	}
	return -1
}

// networkRanks orders the addresses that no default route decides, as on a table that is its own
// hotspot. The first match counts, and a lower rank is better.
var networkRanks = []struct {
	network netip.Prefix
	rank    int
}{
	{netip.MustParsePrefix("192.168.56.0/24"), 5},  // VirtualBox
	{netip.MustParsePrefix("192.168.122.0/24"), 5}, // libvirt
	{netip.MustParsePrefix("192.168.0.0/16"), 1},   // home routers
	{netip.MustParsePrefix("172.20.10.0/28"), 2},   // an iPhone's hotspot
	{netip.MustParsePrefix("10.0.0.0/8"), 3},       // the table's hotspot, and large networks
	{netip.MustParsePrefix("172.16.0.0/12"), 4},    // mostly containers
	{netip.MustParsePrefix("169.254.0.0/16"), 6},   // a cable without a router
}

func networkRank(address netip.Addr) int {
	for _, known := range networkRanks {
		if known.network.Contains(address) {
			return known.rank
		}
	}
	return math.MaxInt32
}

// defaultGateways lists the routers of the default routes. On Linux the library reads them from
// /proc/net/route, so this works in the service too, which may open no network socket.
func defaultGateways() (gateways []netip.Addr) {
	routers, _ := gateway.DiscoverGateways() // a hotspot has no default route
	for _, router := range routers {
		address, _ := netip.AddrFromSlice(router)
		gateways = append(gateways, address.Unmap())
	}
	return gateways
}

var localRoute = regexp.MustCompile(`([\d.]+)\s+/32 host LOCAL`)

func ownAddresses() (addresses []netip.Addr) {
	// The service may open no socket to ask the kernel, but it can read the routes.
	routes, _ := os.ReadFile("/proc/net/fib_trie")
	for _, match := range localRoute.FindAllSubmatch(routes, -1) {
		address, _ := netip.ParseAddr(string(match[1]))
		addresses = append(addresses, address)
	}
	if addresses != nil {
		return addresses
	}
	networks, _ := net.InterfaceAddrs()
	for _, network := range networks {
		prefix, _ := netip.ParsePrefix(network.String())
		addresses = append(addresses, prefix.Addr())
	}
	return addresses
}
