package bootfs

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
	"halligalli/firmware/internal/setup/deb"
)

const (
	// InstallLogName is the file in which the first boot tells how the install went.
	InstallLogName = "halligalli-install.txt"
	installerName  = "halligalli-install.sh"
	installerPath  = "/boot/firmware/" + installerName
	// firstRunName is the script in which Raspberry Pi Imager keeps its settings, up to Bookworm.
	firstRunName = "firstrun.sh"

	// installerWords are kernel parameters that run the installer as one more service of an ordinary boot.
	// So cloud-init and the other first-boot services run as usual, and the Pi boots even if the installer fails.
	// The command comes last, so that a kernel which cuts a long line short never runs it without the rest.
	installerWords = " systemd.unit=multi-user.target systemd.wants=kernel-command-line.service" +
		" systemd.run_success_action=none systemd.run_failure_action=none systemd.run=" + installerPath
	// installerLine is used in firstrun.sh instead, because that script runs alone in its boot and
	// then removes every "systemd." word from the command line.
	installerLine = "sh " + installerPath + " || true\n"
)

//go:embed install.sh
var installer string

var (
	runsFirstRun = regexp.MustCompile(`(^|\s)systemd\.run=/boot(/firmware)?/firstrun\.sh(\s|$)`)
	runsOther    = regexp.MustCompile(`(^|\s)systemd\.(run|unit)=\S+`)
	// firstRunEnd is where Raspberry Pi OS cuts firstrun.sh off before it runs it.
	firstRunEnd = regexp.MustCompile(`(?m)^.*rm.*firstrun\.sh$`)
)

// Install plans the packages, and a next boot that installs the right one of them.
func (p *Partition) Install(packages []deb.Package) error {
	if err := p.planPackages(packages); err != nil {
		return err
	}
	commandLines, err := p.bootCommandLines()
	if err != nil {
		return err
	}
	if cause, remedy := p.readOnlyRoot(commandLines); cause != "" {
		return fmt.Errorf("%s, which makes the root read-only, so the installation would be lost at the next boot: %s; then run setup again", cause, remedy)
	}
	var quoted []string
	for _, f := range commandLines {
		if err := p.startInstaller(f); err != nil {
			return err
		}
		quoted = append(quoted, "'"+strings.ReplaceAll(f.Name, "'", `'\''`)+"'")
	}
	filled := strings.NewReplacer("@WORDS@", installerWords, "@FILES@", strings.Join(quoted, " "), "@LOG@", InstallLogName, "@STATUS@", StatusName)
	return p.Plan(installerName, filled.Replace(installer), changeset.OwnFile)
}

// planPackages also removes a package of an earlier run, which the Pi might install instead.
func (p *Partition) planPackages(packages []deb.Package) error {
	for _, architecture := range deb.Architectures {
		name := "halligalli_" + architecture + ".deb"
		fitting, found := deb.For(architecture, packages)
		var err error
		switch {
		case found:
			err = p.Plan(name, string(fitting.Content), changeset.OwnFile)
		case architecture == p.architecture():
			err = fmt.Errorf("the system on this SD card needs %s, but %s is for %s", name, packages[0].Path, packages[0].Architecture)
		default:
			err = p.Plan(name, "", changeset.Removal)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// architecture tells the system's architecture from its kernels, or returns "". The 32-bit system has a 64-bit kernel too.
func (p *Partition) architecture() string {
	switch {
	case slices.ContainsFunc([]string{"kernel.img", "kernel7.img", "kernel7l.img"}, p.has):
		return "armhf"
	case p.has("kernel8.img"):
		return "arm64"
	}
	return ""
}

// startInstaller makes the next boot with that command line run the installer.
func (p *Partition) startInstaller(commandLine *changeset.File) error {
	words, rest := firstLine(commandLine)
	switch {
	case strings.Contains(words, installerWords):
		return nil
	case runsFirstRun.MatchString(words) && p.has(firstRunName):
		return p.startFromFirstRun()
	case runsOther.MatchString(words):
		return fmt.Errorf("%s already gives the next boot a job,%s; start the Pi with the card once, or take that out, and run setup again",
			p.Path(commandLine.Name), runsOther.FindString(" "+words))
	}
	commandLine.EditForBoot(strings.TrimRight(words, " \t") + installerWords + rest)
	return nil
}

// startFromFirstRun puts installerLine after Imager's settings, or at the top of a script that Imager did not write.
func (p *Partition) startFromFirstRun() error {
	script, err := p.readText(firstRunName)
	if err != nil || strings.Contains(script.Planned, installerLine) {
		return err
	}
	text := strings.ReplaceAll(plainText(script.Planned), "\r\n", "\n") // a shell takes no other line end
	at := strings.Index(text, "\n") + 1
	if end := firstRunEnd.FindStringIndex(text); end != nil {
		at = end[0]
	}
	return p.Plan(firstRunName, text[:at]+installerLine+text[at:], changeset.BootEdit)
}
