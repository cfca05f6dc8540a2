package wifi

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"halligalli/firmware/internal/disk/safefile"
)

// profileDir is in memory, so a network that is deleted from the Settings is gone after the next boot.
const profileDir = "/run/NetworkManager/system-connections"

// Serve gives NetworkManager the networks, and switches the radio on. If there is a hotspot, it then keeps that
// running until ctx ends or a part of it fails. It needs root. listen must take an address that the Pi does not have yet.
func Serve(ctx context.Context, s Settings, listen func(netip.AddrPort) (net.Listener, error), log *log.Logger) error {
	if err := writeProfiles(s); err != nil {
		return err
	}
	if _, err := run(ctx, "nmcli", "connection", "reload"); err != nil {
		return err
	}
	// Raspberry Pi OS comes with the radio switched off.
	if _, err := run(ctx, "nmcli", "radio", "wifi", "on"); err != nil || !s.Hotspot.Exists() {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	failed := make(chan error, 1)
	go func() {
		_, err := run(ctx, "dnsmasq", dnsmasqArguments()...)
		failed <- err
		stop()
	}()
	go func() { // a phone can do without the probes, but not without the hotspot
		probes, err := listen(ProbeAddress)
		if err == nil {
			err = answerProbes(probes)
		}
		log.Printf("phones may leave the hotspot, because their probes get no answer: %v", err)
	}()
	keepHotspot(ctx, networkManager{ctx}, log)
	return <-failed
}

func writeProfiles(s Settings) error {
	old, _ := filepath.Glob(profileDir + "/halligalli-*")
	for _, path := range old {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(profileDir, 0o755); err != nil {
		return err
	}
	for name, text := range s.profiles() {
		if err := safefile.Write(filepath.Join(profileDir, name+".nmconnection"), text, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// run returns what a command prints. It is no error if ctx ends the command.
func run(ctx context.Context, name string, arguments ...string) (string, error) {
	output, err := exec.CommandContext(ctx, name, arguments...).CombinedOutput()
	if err != nil && ctx.Err() == nil {
		return "", fmt.Errorf("%s: %w: %s", name, err, strings.TrimSpace(string(output)))
	}
	return string(output), nil
}

// networkManager is the Pi's real radio.
type networkManager struct{ ctx context.Context }

// state asks only the kernel, because it is called every few seconds during games too.
func (networkManager) state() radioState {
	device, err := net.InterfaceByName(Radio)
	if err != nil {
		return missing
	}
	addresses, _ := device.Addrs()
	state := searching
	for _, address := range addresses {
		prefix, _ := netip.ParsePrefix(address.String())
		switch {
		case prefix.Addr() == HotspotAddress:
			return hosting
		case prefix.Addr().Is4():
			state = joined
		}
	}
	return state
}

func (m networkManager) knowsOtherNetwork() bool {
	profiles, _ := run(m.ctx, "nmcli", "--get-values", "TYPE,AUTOCONNECT", "connection", "show")
	return strings.Contains(profiles, "802-11-wireless:yes")
}

func (m networkManager) hasGuests() bool {
	stations, err := run(m.ctx, "iw", "dev", Radio, "station", "dump")
	return err != nil || stations != ""
}

func (m networkManager) switchHotspot(on bool) error {
	action := "down"
	if on {
		action = "up"
	}
	_, err := run(m.ctx, "nmcli", "connection", action, "id", hotspotProfile)
	return err
}
