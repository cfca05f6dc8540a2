// Package doctor examines a Pi and its config, and says how to fix each fault.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"halligalli/display"
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/parts"
	"halligalli/hal"
	"halligalli/hal/pi"
)

// Doctor examines a machine. It changes nothing, and does not claim the pins of a running table.
type Doctor struct {
	config.Config
	// Library has the pictures of a running table. If it is nil, the Doctor loads them.
	Library  *pictures.Library
	stateDir string
	// Tests replace these, to examine a folder of plain files with simulated hardware and no systemd.
	root        string
	inspectBoot func(dir string, w hal.Wiring) []pi.Finding
	inspect     func(hal.Wiring) []pi.Finding
	open        func(hal.Wiring) (hal.Board, error)
	unit        func() unitState

	findings []pi.Finding
}

// New returns a Doctor for this machine, a config, and the store in stateDir. It is good for one examination.
func New(ctx context.Context, c config.Config, stateDir string) *Doctor {
	return &Doctor{
		Config: c, stateDir: stateDir, root: "/", inspectBoot: bootfs.Inspect,
		inspect: pi.Inspect, open: pi.Open, unit: func() unitState { return queryUnit(ctx) },
	}
}

func (d *Doctor) path(name string) string { return filepath.Join(d.root, name) }

func (d *Doctor) has(name string) bool {
	_, err := os.Stat(d.path(name))
	return err == nil
}

func (d *Doctor) read(name string) string {
	text, _ := os.ReadFile(d.path(name))
	return strings.TrimSpace(string(text))
}

// glob returns the matching paths as the examined machine names them.
func (d *Doctor) glob(pattern string) []string {
	names, _ := filepath.Glob(d.path(pattern))
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, strings.TrimSuffix(d.root, "/"))
	}
	return names
}

func (d *Doctor) add(status pi.Status, part, text, remedy string) {
	d.findings = append(d.findings, pi.Finding{Part: part, Status: status, Text: text, Remedy: remedy})
}

// ExamineConfig reports on the config alone, and touches no hardware.
func (d *Doctor) ExamineConfig(out io.Writer) error {
	d.checkConfig()
	return d.report(out)
}

// Examine reports on everything. Its error counts the faults.
func (d *Doctor) Examine(out io.Writer) error {
	unit := d.unit()
	d.checkConfig()
	d.checkHardware(d.checkBoot())
	d.checkButtons()
	d.checkWear()
	d.checkUSB()
	d.checkWiFi()
	d.checkClock()
	d.checkPower()
	if unit.installed() {
		d.checkServiceAccess()
	}
	d.checkStore()
	d.checkService(unit)
	return d.report(out)
}

// ExamineStart reports only what is wrong with the things that a table needs to start. It opens
// neither the pins nor the store, so the service may run it as root between two starts.
func (d *Doctor) ExamineStart(out io.Writer) {
	d.checkConfig()
	d.checkHardware(d.checkBoot())
	d.checkWiFi()
	d.checkPower()
	d.checkServiceAccess()
	d.findings = slices.DeleteFunc(d.findings, func(f pi.Finding) bool { return f.Status == pi.Good || f.Status == pi.Running })
	_ = d.report(out) // it only counts the faults
}

// ExamineRunning is for the table itself, which holds the pins. Without a Pi there are only the config and the store.
func (d *Doctor) ExamineRunning(onPi bool) []pi.Finding {
	d.checkConfig()
	if onPi {
		d.checkHardware(d.checkBoot())
		d.checkUSB()
		d.checkWiFi()
		d.checkPower()
	}
	d.checkStore()
	return slices.DeleteFunc(d.findings, func(f pi.Finding) bool { return f.Status == pi.Running })
}

func (d *Doctor) checkConfig() {
	switch {
	case d.Path == "":
		d.add(pi.Good, "config", "there is no file, so the defaults apply", "")
	case d.Path == config.BootPath && d.has(config.EtcPath):
		d.add(pi.Good, "config", d.Path+" is valid, and is read instead of "+config.EtcPath, "")
	default:
		d.add(pi.Good, "config", d.Path+" is valid", "")
	}
	if filepath.Base(d.Path) == config.FileName {
		for _, misnamed := range config.Misnamed(d.Path) {
			d.add(pi.Warning, "config", misnamed+" is not read", "if it is the config that you mean, rename it to "+d.Path)
		}
	}
	for i, seat := range d.Settings.Seats {
		letters := display.Undrawable(seat.Name)
		if len(letters) > 0 {
			d.add(pi.Warning, fmt.Sprintf("seat.%d.name", i+1), fmt.Sprintf("the screen cannot draw %q in %q", string(letters), seat.Name),
				"spell the name without these characters")
		}
	}
	d.checkOperator()
	d.checkPictures()
	w := d.Wiring
	switch {
	case d.Settings.Options.Volume == 0 || d.Settings.Options.Mute:
		d.add(pi.Warning, "sound", "the config silences the table", "see sound.volume and sound.mute")
	case w.Buzzer != hal.NoPin && strings.Contains(w.Speaker, "Headphones"):
		d.add(pi.Warning, "sound", "the headphone jack shares its PWM with the buzzer",
			"set sound.buzzer = false and run `sudo halligalli setup`, or use a USB speaker")
	}
}

func (d *Doctor) checkBoot() (fits bool) {
	findings := d.inspectBoot(d.path(config.BootDir), d.Wiring)
	d.findings = append(d.findings, findings...)
	return !slices.ContainsFunc(findings, func(f pi.Finding) bool { return f.Status != pi.Good })
}

func (d *Doctor) checkHardware(bootFits bool) {
	for _, f := range d.inspect(d.Wiring) {
		if f.Status == pi.Running {
			f.Text = "a running table holds the pins, so its buttons are not checked"
			f.Remedy = "to check them: `sudo systemctl stop halligalli`, then `halligalli selftest`"
		} else if bootFits && strings.Contains(f.Remedy, "halligalli setup") {
			f.Remedy = "`sudo reboot`, since the boot files are right already; if that does not help, look for a clashing overlay in config.txt"
		}
		d.findings = append(d.findings, f)
	}
}

// checkButtons looks for stuck buttons. It claims their pins for a moment, if they are free.
func (d *Doctor) checkButtons() {
	unusable := func(part string) bool {
		return slices.ContainsFunc(d.findings, func(f pi.Finding) bool {
			return f.Part == part && (f.Status == pi.Fault || f.Status == pi.Running)
		})
	}
	if unusable("gpio") || unusable("model") {
		return
	}
	w := parts.None(d.Wiring)
	for _, use := range d.Wiring.Uses() {
		b := slices.Index(d.Wiring.Buttons[:], use.Pin)
		if b >= 0 && !unusable(use.Job) {
			w.Buttons[b] = use.Pin
		}
	}
	if len(w.Uses()) == 0 {
		return
	}
	levels, err := d.readLevels(w)
	if err != nil {
		d.add(pi.Warning, "buttons", "they could not be read: "+err.Error(), "try again")
		return
	}
	before := len(d.findings)
	for b, closed := range levels {
		if closed {
			d.add(pi.Fault, "buttons", hal.Button(b).String()+" is closed", parts.ClosedRemedy(w.Buttons[b]))
		}
	}
	if len(d.findings) == before {
		d.add(pi.Good, "buttons", "none is stuck; only `halligalli selftest` can tell whether they are connected", "")
	}
}

func (d *Doctor) readLevels(w hal.Wiring) (closed [hal.ButtonCount]bool, _ error) {
	board, err := d.open(w)
	if err != nil {
		return closed, err
	}
	edges, _, err := board.Buttons.Read(nil)
	for _, edge := range edges {
		if edge.Polled {
			closed[edge.Button] = edge.Closed
		}
	}
	return closed, errors.Join(err, board.Close())
}

func (d *Doctor) checkPower() {
	for _, alarm := range d.glob("/sys/class/hwmon/*/in0_lcrit_alarm") {
		if d.read(filepath.Dir(alarm)+"/name") == "rpi_volt" && d.read(alarm) == "1" {
			d.add(pi.Warning, "power", "the Pi's supply voltage is too low", "use a stronger power supply, and give the lamps their own")
		}
	}
}

func (d *Doctor) checkStore() {
	before := len(d.findings)
	if err := store.Check(d.stateDir); err != nil {
		d.add(pi.Fault, "store", strings.TrimPrefix(err.Error(), "store: "), "")
	}
	d.checkStateDir()
	if len(d.findings) == before {
		d.add(pi.Good, "store", "nothing is wrong in "+d.stateDir, "")
	}
}

func (d *Doctor) report(out io.Writer) error {
	grades := map[pi.Status]string{pi.Good: "ok", pi.Running: "note", pi.Warning: "warning", pi.Fault: "FAULT"}
	const row = "%-8s %-17s %s\n"
	faults := 0
	for _, f := range d.findings {
		fmt.Fprintf(out, row, grades[f.Status], f.Part, f.Text)
		if f.Remedy != "" {
			fmt.Fprintf(out, row, "", "", "-> "+f.Remedy)
		}
		if f.Status == pi.Fault {
			faults++
		}
	}
	if faults > 0 {
		return fmt.Errorf("faults: %d. Fix them from the top, since one may cause the next", faults)
	}
	return nil
}
