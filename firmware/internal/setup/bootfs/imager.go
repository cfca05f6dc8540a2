package bootfs

import (
	"regexp"
	"slices"
	"strings"
)

// ImagerSettings says what Raspberry Pi Imager has put on a new SD card.
type ImagerSettings struct {
	User, WiFi bool
	// Outdated is true if Imager 1 has written its settings for a system that takes those of Imager 2.
	Outdated bool
}

// ImagerSettings reads the settings. known is false if the SD card is not new, or is not Raspberry Pi OS.
func (p *Partition) ImagerSettings() (s ImagerSettings, known bool) {
	matches := func(name, pattern string) bool {
		f, err := p.Read(name)
		return err == nil && f.Exists && regexp.MustCompile(`(?m)`+pattern).MatchString(plainText(f.Old))
	}
	hasCloudInit := p.has(userDataName)
	neverBooted := matches("cmdline.txt", `/firstboot\b| resize\b`)
	if p.hasBooted() || !hasCloudInit && !neverBooted {
		return s, false
	}
	s.Outdated = hasCloudInit && p.has(firstRunName)
	s.User = matches(userDataName, `^users?:`) || matches("userconf", ":") || matches("userconf.txt", ":")
	s.WiFi = matches("network-config", `^\s*wifis:`)
	if !hasCloudInit {
		s.User = s.User || matches(firstRunName, "userconf")
		s.WiFi = matches(firstRunName, "set_wlan")
	}
	return s, true
}

// hasBooted reports whether it is certain that cloud-init has applied user-data, which it does only once.
func (p *Partition) hasBooted() bool {
	return p.tableHasStarted() || p.root.has("var/lib/cloud/instance")
}

const countryWord = " cfg80211.ieee80211_regdom="

var countrySetting = regexp.MustCompile(regexp.QuoteMeta(countryWord) + `(\S*)`)

// Country returns the Wi-Fi's country as it is planned, or "" unless every command line has one.
func (p *Partition) Country() (code string) {
	files, _ := p.commandLines() // Fit reports a file that cannot be read
	for _, f := range files {
		words, _ := firstLine(f)
		setting := countrySetting.FindStringSubmatch(words)
		if setting == nil {
			return ""
		}
		code = setting[1]
	}
	return code
}

// SetCountry plans the Wi-Fi's country on the kernel's command line, where Imager and raspi-config keep it too.
func (p *Partition) SetCountry(code string) error {
	files, err := p.bootCommandLines()
	for _, f := range files {
		words, rest := firstLine(f)
		if slices.Equal(countrySetting.FindAllString(words, -1), []string{countryWord + code}) {
			continue
		}
		// Imager's firstrun.sh deletes all that follows its own words.
		before, after, hasJob := strings.Cut(countrySetting.ReplaceAllString(words, ""), " systemd.")
		if hasJob {
			after = " systemd." + after
		}
		f.EditForBoot(strings.TrimRight(before, " \t") + countryWord + code + after + rest)
	}
	return err
}
