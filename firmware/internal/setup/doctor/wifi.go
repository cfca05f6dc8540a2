package doctor

import (
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/hal/pi"
)

// checkWiFi reports only if setup has given the table a Wi-Fi. It names no network.
func (d *Doctor) checkWiFi() {
	const part = "wifi"
	settings, err := wifi.Load(d.path(config.BootDir))
	hasHotspot := settings.Hotspot.Exists()
	switch {
	case err != nil:
		d.add(pi.Fault, part, err.Error(), "")
	case settings == wifi.Settings{}:
	case !d.has("/usr/bin/nmcli"):
		d.add(pi.Fault, part, "NetworkManager is not installed", "use Raspberry Pi OS, Bookworm or later")
	case hasHotspot && !d.has("/usr/sbin/dnsmasq"):
		d.add(pi.Fault, part, "the hotspot cannot give phones an address", "with a network cable: `sudo apt install dnsmasq-base`")
	case !d.has("/sys/class/net/" + wifi.Radio):
		d.add(pi.Warning, part, "this Pi has no Wi-Fi radio", "take dtoverlay=disable-wifi out of config.txt, or plug in a USB radio or a network cable")
	case hasHotspot && settings.Joined.Exists():
		d.add(pi.Good, part, "the table joins a Wi-Fi, and opens its hotspot if that is missing", "")
	case hasHotspot:
		d.add(pi.Good, part, "the table opens its hotspot if it finds no other Wi-Fi", "")
	default:
		d.add(pi.Good, part, "the table joins a Wi-Fi", "")
	}
}
