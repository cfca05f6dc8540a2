package wifi

import (
	"fmt"
	"net/netip"
	"strings"
)

// Radio is the Pi's Wi-Fi interface.
const Radio = "wlan0"

// HotspotAddress is the table's address in its own hotspot.
var HotspotAddress = netip.AddrFrom4([4]byte{10, 55, 0, 1})

const (
	hotspotProfile = "halligalli-hotspot"
	joinedProfile  = "halligalli-wifi"
)

// The hotspot is not NetworkManager's "shared" kind, which would let its guests into a network on the Pi's cable.
// It uses WPA2 at 2.4 GHz without protected management frames, which every Pi's radio can do.
// Without a channel, NetworkManager gives one name in four channel 13, on which many phones do not look.
const hotspotTemplate = `[connection]
id=%s
type=wifi
interface-name=%s
autoconnect=false
[wifi]
mode=ap
band=bg
channel=6
ssid=%s
[wifi-security]
key-mgmt=wpa-psk
proto=rsn
pairwise=ccmp
group=ccmp
pmf=1
psk=%s
[ipv4]
method=manual
address1=%s/24
address2=%s/32
[ipv6]
method=disabled
`

// The priority puts this network before the one from Raspberry Pi Imager. Power saving would make the host's page slow.
const joinedTemplate = `[connection]
id=%s
type=wifi
autoconnect-priority=10
autoconnect-retries=0
[wifi]
hidden=true
powersave=2
ssid=%s
`

// profiles returns the texts of NetworkManager's connection profiles by their names.
func (s Settings) profiles() map[string]string {
	profiles := map[string]string{}
	if n := s.Hotspot; n.Exists() {
		profiles[hotspotProfile] = fmt.Sprintf(hotspotTemplate, hotspotProfile, Radio, byteList(n.Name), keyFileEscapes.Replace(n.Password),
			HotspotAddress, ProbeAddress.Addr())
	}
	if !s.Joined.Exists() {
		return profiles
	}
	security := ""
	if s.Joined.Password != "" {
		security = "[wifi-security]\nkey-mgmt=wpa-psk\npsk=" + keyFileEscapes.Replace(s.Joined.Password) + "\n"
	}
	join := func(id, name string) { profiles[id] = fmt.Sprintf(joinedTemplate, id, byteList(name)) + security }
	join(joinedProfile, s.Joined.Name)
	// An iPhone's name has a curly apostrophe, which a laptop's keyboard lacks.
	curly := Network{Name: strings.ReplaceAll(s.Joined.Name, "'", "’")}
	if curly.Name != s.Joined.Name && curly.Validate() == nil {
		join(joinedProfile+"-curly", curly.Name)
	}
	return profiles
}

var keyFileEscapes = strings.NewReplacer(`\`, `\\`, " ", `\s`)

// byteList writes a name as numbers, so that none of its characters means anything to NetworkManager.
func byteList(name string) string {
	var list strings.Builder
	for _, b := range []byte(name) {
		fmt.Fprintf(&list, "%d;", b)
	}
	return list.String()
}
