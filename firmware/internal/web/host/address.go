package host

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/firmware/internal/web/lan"
	"halligalli/firmware/internal/web/qrcode"
)

// portName is the file in the state folder that has the port, if the table has picked its own.
const portName = "host.port"

// URL returns the page's best URL for a table with that host.listen and state folder. The key is in the
// fragment, which a browser does not send.
func URL(listen netip.AddrPort, dir, key string) (string, error) {
	if listen.Port() == 0 {
		text, _ := os.ReadFile(filepath.Join(dir, portName))
		port, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 16)
		if err != nil {
			return "", fmt.Errorf("host.listen leaves the port to the table, and none has run on %s yet", dir)
		}
		listen = netip.AddrPortFrom(listen.Addr(), uint16(port))
	}
	return pageURL(lan.Reachable(listen)[0], key), nil
}

func notePort(dir string, port uint16) error {
	return safefile.Write(filepath.Join(dir, portName), fmt.Sprintln(port), 0o644)
}

func pageURL(address netip.AddrPort, key string) string {
	return "http://" + address.String() + "/#" + key
}

// invitation is the page's URL for the table's screen. An address in the table's hotspot also gets a code for joining that network.
func invitation(address netip.AddrPort, key string, hotspot wifi.Network) viewdata.Invitation {
	shown := viewdata.Invitation{Address: address.String(), Code: qrcode.Draw(pageURL(address, key))}
	if address.Addr() == wifi.HotspotAddress && hotspot.Exists() {
		shown.Hotspot = viewdata.Hotspot{Name: hotspot.Name, Password: hotspot.Password, Code: qrcode.Draw(hotspot.JoinCode())}
	}
	return shown
}
