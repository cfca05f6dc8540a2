// Package prepare decides which config a Pi will run with, and plans its boot partition for that config.
package prepare

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/changeset"
	"halligalli/firmware/internal/setup/deb"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/hal"
)

// Request is what the builder asked of setup.
type Request struct {
	// ConfigPath is the flag --config, or empty for the SD card's own config.
	ConfigPath string
	Choices    Choices
	// WiFi also switches the host's page on if it adds a network, unless Choices say otherwise.
	WiFi WiFi
	// Packages are to be installed at the next boot, if there are any.
	Packages []deb.Package
}

// Plan is the config for an SD card. It writes nothing: its changes are planned on the partition, whose Save writes them.
type Plan struct {
	// Config is what the boot files are made to fit.
	Config config.Config
	// WiFi has the networks that the table will have.
	WiFi wifi.Settings
	// Notes tell the builder which config the table will read, one sentence or two each.
	Notes []string

	boot    *bootfs.Partition
	request Request
	// source is the file that Config was read from, and own is the config that is already on the SD card.
	// Each is empty if there is no such file.
	source, own string
	// hidden is true if the table's config may be on a partition that this computer does not show.
	hidden bool
	// unread is true if the table will not read source.
	unread bool
}

// errHiddenConfig is for a request that would override a config which setup cannot see, with its kiosk lock and its code.
var errHiddenConfig = errors.New("this card was set up before, and the table may keep its config in " + config.EtcPath +
	", which this computer cannot see; the defaults would undo that config. " +
	"Run setup on the Pi; or run there: sudo cp " + config.EtcPath + " " + config.BootPath + "; " +
	"or name the config with --config FILE, which may be an empty file to start again from the defaults")

// New finds the config, applies the choices to it, and plans to put it on the boot partition with its logo and
// pictures if the Pi would not read it otherwise. Every error is a mistake that the builder can correct.
func New(boot *bootfs.Partition, request Request) (*Plan, error) {
	own, err := config.FindOnSDCard(boot.Dir, boot.Root())
	if err != nil {
		return nil, err
	}
	if request.WiFi.addsNetwork() {
		request.Choices.Host = cmp.Or(request.Choices.Host, "on")
	}
	p := &Plan{boot: boot, request: request, own: own, source: cmp.Or(request.ConfigPath, own)}
	if sameFile(p.source, own) {
		p.source = own
	}
	p.hidden = p.source == "" && boot.MayHideConfig()
	if p.hidden {
		err = p.keepHiddenConfig()
	} else {
		err = p.planConfig()
	}
	if err != nil {
		return nil, err
	}
	return p, p.planWiFi()
}

func (p *Plan) keepHiddenConfig() error {
	if p.request.Choices != (Choices{}) {
		return errHiddenConfig
	}
	p.Config = config.Default()
	p.note("The table keeps its config, %s on the Pi, which this computer cannot see.", config.EtcPath)
	if p.request.Packages != nil || p.request.WiFi != (WiFi{}) {
		return nil
	}
	// Without a config, setup may only confirm that the defaults would change nothing.
	if p.boot.Fit(p.Config.Wiring) != nil || len(p.boot.Changes()) > 0 {
		return errHiddenConfig
	}
	return nil
}

func (p *Plan) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

func (p *Plan) planConfig() error {
	original, err := p.readSource()
	if err != nil {
		return err
	}
	onBoot := p.boot.Path(config.FileName)
	path := cmp.Or(p.source, onBoot)
	text, err := p.request.Choices.apply(path, original)
	if err != nil {
		return err
	}
	p.Config, err = config.Parse(path, text)
	if err != nil {
		return fmt.Errorf("with that screen and those buttons: %w", err)
	}

	isOwn := p.source != "" && p.source == p.own
	changesTable := p.request.Choices != Choices{} || p.request.Packages != nil
	mustWrite := text != original || changesTable && !isOwn
	switch {
	case mustWrite:
		p.note("The config is %s, which the Pi reads in place of %s.", onBoot, config.EtcPath)
	case p.source == "":
		p.note("The card has no config, so the defaults apply.")
	default:
		p.note("The config is %s.", p.source)
		p.unread = !isOwn
	}
	for _, misnamed := range config.Misnamed(onBoot) {
		if !sameFile(misnamed, p.source) {
			p.note("The table does not read %s. If that is the config you mean, rename it to %s.", misnamed, onBoot)
		}
	}
	p.Notes = append(p.Notes, p.request.Choices.exceptions(p.Config.Wiring)...)

	if mustWrite || p.source == onBoot {
		err = p.putOnBoot(text, mustWrite)
	} else if isOwn {
		err = p.checkInEtc()
	}
	return errors.Join(err, p.boot.RecordConfig(p.source == "" && !mustWrite))
}

// putOnBoot plans the logo, the pictures and, if it must be written or has changed, the config.
func (p *Plan) putOnBoot(text string, mustWrite bool) error {
	logoName, err := p.planLogo()
	if err != nil {
		return err
	}
	picturesName, err := p.planPictures()
	if err != nil {
		return err
	}
	var renamed []config.Change
	if logoName != p.Config.LogoName {
		renamed = append(renamed, config.Change{Key: "operator.logo", Value: strconv.Quote(logoName)})
	}
	if picturesName != p.Config.PicturesName {
		renamed = append(renamed, config.Change{Key: "theme.pictures", Value: strconv.Quote(picturesName)})
	}
	if renamed != nil {
		mustWrite = true
		text, err = config.Edit(p.source, text, renamed...)
	}
	if err != nil || !mustWrite {
		return err
	}
	return p.boot.Plan(config.FileName, text, changeset.UserText)
}

// checkInEtc checks the logo and the pictures of a config that stays in the Pi's /etc.
func (p *Plan) checkInEtc() (err error) {
	logo, pictures := p.Config.LogoName, p.Config.PicturesName
	switch {
	case closedToService.MatchString(logo):
		return fmt.Errorf("%s: operator.logo: the table may not read %s; put the picture beside the config", p.source, logo)
	case closedToService.MatchString(pictures):
		return fmt.Errorf("%s: theme.pictures: the table may not read %s; put the folder beside the config", p.source, pictures)
	case pictures != "":
		_, err = p.checkPictures(p.find(pictures))
	}
	if logo != "" {
		err = errors.Join(p.checkLogo(p.find(logo)), err)
	}
	return err
}

// readSource returns the config's text. A new installation starts from the package's commented example.
func (p *Plan) readSource() (string, error) {
	switch {
	case p.source != "":
		return config.ReadText(p.source)
	case p.request.Packages != nil:
		return p.request.Packages[0].ExampleConfig, nil
	}
	return "", nil
}

// IsConfigHidden reports whether the table keeps a config that this computer cannot see. Config then has only the defaults.
func (p *Plan) IsConfigHidden() bool { return p.hidden }

// FitBootFiles plans the boot files for the config. It leaves them alone if the config is hidden.
func (p *Plan) FitBootFiles() error {
	if p.hidden {
		return nil
	}
	err := p.boot.Fit(p.Config.Wiring)
	taken, pinsAreTaken := errors.AsType[*bootfs.PinsTakenError](err)
	if !pinsAreTaken {
		return err
	}
	if p.source != "" {
		return fmt.Errorf("%w\nThe table's config is %s. Nothing was written", err, p.source)
	}
	return fmt.Errorf("%w\nNothing was written, and the card has no config yet. To change the table's pins, create %s with such lines as:\n%s",
		err, p.boot.Path(config.FileName), linesThatFreePins(taken.Uses))
}

// linesThatFreePins returns a config without the parts whose pins are taken.
func linesThatFreePins(taken []hal.Use) string {
	var lines []string
	for _, use := range taken {
		line := use.Job + " = false"
		if use.Role == hal.Bus || use.Job == "display.dc" { // a panel cannot do without these
			line = `display.panel = "` + hal.HDMI + `"`
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// Outcome tells the builder what is left to do once the partition is saved.
func (p *Plan) Outcome() string {
	outcome := "Done. Eject the SD card, and start the Pi with it."
	switch {
	case p.unread:
		return fmt.Sprintf("One step is left. The boot files fit %s, but the table does not read that file.\n"+
			"Copy it, with its logo and pictures if it has any, to %s. Then start the Pi with the card, or reboot it.", p.source, p.boot.Path(config.FileName))
	case p.hidden && p.request.Packages == nil && len(p.boot.Changes()) == 0:
		return "The boot files already fit the defaults, so nothing was changed. To check them against the table's config, run setup on the Pi."
	case len(p.boot.Changes()) == 0:
		outcome = "The boot files already fit the config, so nothing was changed."
	case p.boot.Root() == "/":
		outcome = "Done. To start the table, run: sudo reboot"
	}
	if p.request.Packages != nil {
		outcome += fmt.Sprintf("\nThe next boot installs version %s and starts the table. If nothing shows after five minutes,\n"+
			"read %s and %s on the card.", p.request.Packages[0].Version, bootfs.InstallLogName, bootfs.StatusName)
	}
	return outcome
}

func sameFile(a, b string) bool {
	infoA, _ := os.Stat(a)
	infoB, _ := os.Stat(b)
	return os.SameFile(infoA, infoB)
}
