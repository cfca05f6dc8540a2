package wifi

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"time"
)

// A phone leaves a Wi-Fi, or sends its browser over mobile data, if certain web addresses do not answer there.
// So the hotspot's name server gives those names ProbeAddress, and the table answers in their place.

// ProbeAddress exists only while the hotspot is on. Android sends no probe to a private address, so this one
// is from the range that is reserved for documentation.
var ProbeAddress = netip.MustParseAddrPort("192.0.2.55:80")

const probedHosts = "/connectivitycheck.gstatic.com/connectivitycheck.android.com/clients3.google.com/captive.apple.com/www.msftconnecttest.com/"

// dnsmasqArguments make it give out addresses and names in the hotspot alone. It passes no question on.
func dnsmasqArguments() []string {
	return []string{
		"--keep-in-foreground", "--conf-file=/dev/null", "--pid-file=", "--leasefile-ro", "--quiet-dhcp", "--no-resolv", "--no-hosts",
		"--bind-dynamic", "--listen-address=" + HotspotAddress.String(),
		"--dhcp-authoritative", "--dhcp-range=10.55.0.10,10.55.0.250,1h",
		"--local=" + probedHosts, "--address=" + probedHosts + ProbeAddress.Addr().String(),
	}
}

// answerProbes returns when the listener fails.
func answerProbes(listener net.Listener) error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /generate_204", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	for path, answer := range map[string]string{
		"/hotspot-detect.html": "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n",
		"/connecttest.txt":     "Microsoft Connect Test",
	} {
		routes.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, answer) })
	}
	server := &http.Server{Handler: routes, MaxHeaderBytes: 4 << 10, ReadTimeout: 5 * time.Second, WriteTimeout: 5 * time.Second}
	return server.Serve(listener)
}
