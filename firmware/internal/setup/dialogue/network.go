package dialogue

import (
	"cmp"
	"strings"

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
	prompt := "\nType the Wi-Fi's name, exactly as a phone shows it"
	if current.Exists() {
		prompt += " (Enter alone: " + current.Name + ")"
	}
	named, err := askUntilValid(t, prompt, func(name string) wifi.Network {
		return wifi.Network{Name: cmp.Or(name, current.Name)}
	})
	if err != nil {
		return named, err
	}
	enterAlone := "it has none"
	if named.Name == current.Name {
		named = current
		enterAlone = "as before"
	}
	prompt = "Type its password, which shows as you type (Enter alone: " + enterAlone + ")"
	return askUntilValid(t, prompt, func(password string) wifi.Network {
		return wifi.Network{Name: named.Name, Password: cmp.Or(password, named.Password)}
	})
}

// askUntilValid asks for a name or a password until the network that withAnswer makes of it is possible.
func askUntilValid(t *terminal, prompt string, withAnswer func(string) wifi.Network) (wifi.Network, error) {
	for {
		answer, err := t.askExactly(prompt + ":")
		if err == nil {
			answer, err = confirmOuterSpaces(t, answer)
		}
		if err != nil {
			return wifi.Network{}, err
		}
		network := withAnswer(answer)
		mistake := network.Validate()
		if mistake == nil {
			return network, nil
		}
		t.say("That cannot be right: %v.", mistake)
	}
}

// confirmOuterSpaces drops the spaces around an answer unless they are meant. A name or a password may have
// such spaces, but most come from copying, and nobody would see why the table cannot join.
func confirmOuterSpaces(t *terminal, answer string) (string, error) {
	trimmed := strings.TrimSpace(answer)
	if trimmed == answer || trimmed == "" {
		return trimmed, nil
	}
	meant, err := t.confirm("That begins or ends with a space, which is rare. Does the space belong to it?")
	if meant {
		return answer, nil
	}
	return trimmed, err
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
