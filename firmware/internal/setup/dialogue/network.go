package dialogue

import (
	"cmp"

	"halligalli/firmware/internal/setup/prepare"
	"halligalli/firmware/internal/setup/wifi"
)

var waysToThePage = []option{
	{"no", "The table plays without it"},
	{"yes", "Over a network cable, or the Wi-Fi that you gave Raspberry Pi Imager"},
	{"hotspot", "Over the table's own Wi-Fi, which needs no router"},
	{"wifi", "Over a Wi-Fi whose name and password you type here"},
	{"both", "Over that Wi-Fi, and over the table's own where that one is missing"},
}

// wayOf returns the answer that describes a table.
func wayOf(host string, networks wifi.Settings) string {
	switch {
	case host != "on":
		return "no"
	case networks.Hotspot.Exists() && networks.Joined.Exists():
		return "both"
	case networks.Hotspot.Exists():
		return "hotspot"
	case networks.Joined.Exists():
		return "wifi"
	}
	return "yes"
}

// askAboutPage takes the table's present settings, and returns the choice for the host's page with its networks.
func askAboutPage(t *terminal, host string, networks wifi.Settings, country string) (_ string, change prepare.WiFi, _ error) {
	current := wayOf(host, networks)
	way, err := t.choose("The host's page lets a phone add guests, change settings and run a tournament.\nDo you want it?", waysToThePage, current)
	if err != nil {
		return "", change, err
	}
	if way == "no" {
		if current != "no" { // a Wi-Fi stays, since it also sets the clock
			change.Hotspot = new(false)
		}
		return "off", change, nil
	}

	change.Hotspot = new(way == "hotspot" || way == "both")
	var joined wifi.Network
	if way == "wifi" || way == "both" {
		joined, err = askForNetwork(t, networks.Joined)
		change.Password = &joined.Password
	}
	change.Name = &joined.Name
	if err == nil && way != "yes" {
		change.Country, err = askForCountry(t, country)
	}
	return "on", change, err
}

func askForNetwork(t *terminal, current wifi.Network) (wifi.Network, error) {
	prompt := "Type the Wi-Fi's name, exactly as a phone shows it"
	if current.Exists() {
		prompt += " (Enter alone: " + current.Name + ")"
	}
	for {
		name, err := t.askExactly("\n" + prompt + ":")
		if err != nil {
			return wifi.Network{}, err
		}
		typed := wifi.Network{Name: cmp.Or(name, current.Name)}
		withoutPassword := "it has none"
		if current.Exists() && typed.Name == current.Name {
			typed = current
			withoutPassword = "as before"
		}
		if typed.Validate() == nil {
			password, err := t.askExactly("Type its password, which shows as you type (Enter alone: " + withoutPassword + "):")
			if err != nil {
				return typed, err
			}
			typed.Password = cmp.Or(password, typed.Password)
		}
		mistake := typed.Validate()
		if mistake == nil {
			return typed, nil
		}
		t.say("That cannot be right: %v.", mistake)
	}
}

func askForCountry(t *terminal, suggested string) (string, error) {
	t.say("\nIn which country does the table stand? Its laws decide what the radio may do.")
	for {
		typed, err := t.askOr("Type its two letters, such as DE, GB or US", suggested)
		if err != nil {
			return "", err
		}
		code, mistake := wifi.ParseCountry(typed)
		if mistake == nil {
			return code, nil
		}
		t.say("%v.", mistake)
	}
}
