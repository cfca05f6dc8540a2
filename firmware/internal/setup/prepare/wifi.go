package prepare

import (
	"cmp"
	"errors"
	"fmt"

	"halligalli/firmware/internal/setup/changeset"
	"halligalli/firmware/internal/setup/wifi"
)

// WiFi is what the builder asked about the table's networks. A field that is nil or empty changes nothing.
type WiFi struct {
	Hotspot *bool
	// Name is the network to join. An empty Name means to join none.
	Name, Password *string
	Country        string
}

// addsNetwork reports whether the request asks for a hotspot or for a Wi-Fi to join.
func (w WiFi) addsNetwork() bool {
	return w.Hotspot != nil && *w.Hotspot || w.Name != nil && *w.Name != ""
}

// apply keeps the password of a hotspot that exists, and that of a network whose name stays.
func (w WiFi) apply(s wifi.Settings) (wifi.Settings, error) {
	switch {
	case w.Hotspot == nil:
	case !*w.Hotspot:
		s.Hotspot = wifi.Network{}
	case !s.Hotspot.Exists():
		s.Hotspot = wifi.NewHotspot()
	}
	if w.Name != nil && *w.Name != s.Joined.Name {
		if *w.Name != "" && w.Password == nil {
			return s, errors.New("--wifi needs --wifi-password; for an open network, write --wifi-password= with nothing after it")
		}
		s.Joined = wifi.Network{Name: *w.Name}
	}
	if w.Password == nil {
		return s, nil
	}
	if !s.Joined.Exists() {
		return s, errors.New("--wifi-password needs --wifi, with the network's name; a hotspot draws its own password")
	}
	s.Joined.Password = *w.Password
	return s, s.Joined.Validate()
}

// planWiFi plans the file of the networks and the radio's country, and says what a new SD card lacks.
func (p *Plan) planWiFi() error {
	request := p.request.WiFi
	before, err := wifi.Load(p.boot.Dir)
	if err != nil {
		return err
	}
	p.WiFi, err = request.apply(before)
	if err != nil {
		return err
	}
	if err := p.planCountry(); err != nil {
		return err
	}
	listen := p.Config.Host.Listen.Addr()
	if request.addsNetwork() && p.WiFi.Hotspot.Exists() && !listen.IsUnspecified() && listen != wifi.HotspotAddress {
		return fmt.Errorf("host.listen keeps the host's page on %s, which a phone in the hotspot cannot reach; leave only its port in the config", listen)
	}
	p.noteNetworks()
	switch p.WiFi {
	case before:
		return nil
	case wifi.Settings{}:
		return p.boot.Plan(wifi.FileName, "", changeset.Removal)
	}
	return p.boot.Plan(wifi.FileName, p.WiFi.Text(), changeset.OwnFile)
}

func (p *Plan) planCountry() error {
	request := p.request.WiFi
	if request.Country == "" && !request.addsNetwork() {
		return nil
	}
	typed := cmp.Or(request.Country, p.boot.Country())
	if typed == "" {
		return errors.New("a Wi-Fi needs the country in which the table stands: add --country with its two letters, such as --country DE")
	}
	code, err := wifi.ParseCountry(typed)
	if err != nil {
		return fmt.Errorf("--country: %w", err)
	}
	return p.boot.SetCountry(code)
}

func (p *Plan) noteNetworks() {
	imager, isNew := p.boot.ImagerSettings()
	hasOtherWiFi := p.WiFi.Joined.Exists() || imager.WiFi
	if p.WiFi.Joined.Exists() {
		p.note("The table joins the Wi-Fi %q.", p.WiFi.Joined.Name)
	} else if imager.WiFi && p.WiFi.Hotspot.Exists() {
		p.note("The table joins the Wi-Fi that you gave Raspberry Pi Imager.")
	}
	if p.WiFi.Hotspot.Exists() {
		when := "The table opens a hotspot."
		if hasOtherWiFi {
			when = "Where that Wi-Fi is missing, it opens a hotspot."
		}
		p.note("%s Its name and password are on the table's screen, and in %s.", when, wifi.FileName)
	}
	if !isNew {
		return
	}
	if imager.Outdated {
		p.note("Raspberry Pi Imager 1.x has written this SD card, and its settings may have no effect on this system.")
	}
	if !imager.User {
		p.note("The SD card has no user and no SSH, as happens with Imager 1.x. The table plays without them.")
		p.note("To log in, plug in a keyboard and press Ctrl+Alt+F8, or write the card again with Imager 2 and give it a user.")
	}
	if !hasOtherWiFi && !p.WiFi.Hotspot.Exists() {
		p.note("The SD card has no Wi-Fi. Only the host's page needs a network: choose a hotspot or a Wi-Fi in setup, or use a cable.")
	}
}
