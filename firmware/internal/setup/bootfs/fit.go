package bootfs

import (
	"fmt"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
	"halligalli/hal"
	"halligalli/hal/pi"
)

// Fit plans config.txt, the files that it includes and the kernel's command line for a wiring.
// It switches off the lines that clash, and switches on again those that no longer do. It checks the lines
// for every Pi model, because the SD card may later move to another one.
// The error is a PinsTakenError if settings that must stay take the table's pins.
func (p *Partition) Fit(w hal.Wiring) error {
	clashes, err := p.fit(w)
	if err != nil {
		return err
	}
	p.switchedOff = clashes
	var taken PinsTakenError
	for _, c := range clashes {
		if c.mustStay {
			taken.add(c.uses, "%s, and setup does not switch off a part that may be needed: %s", c, c.remedy())
		}
	}
	switches, err := p.firstBootSwitches()
	if err != nil {
		return err
	}
	for _, s := range switches {
		if !s.on && requirementsOf(w).includes(s.setting()) {
			return fmt.Errorf("%s, but the screen needs it: %s", s, switchRemedy)
		}
		if uses := s.claim().Overlap(w.Uses()); len(uses) > 0 {
			taken.add(uses, "%s, which takes %s: %s; or %s", s, describeUses(uses), switchRemedy, configRemedy(uses))
		}
	}
	if len(taken.Uses) > 0 {
		return &taken
	}
	return p.root.checkInstalledForGood()
}

func (p *Partition) fit(w hal.Wiring) ([]clash, error) {
	finder := clashFinder{partition: p, required: requirementsOf(w), wiring: w}
	config, err := p.readText(configName)
	if err != nil {
		return nil, err
	}
	text, err := withBlock(config.Old, finder.required.lines)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Path(configName), err)
	}
	config.Edit(text)
	lines, err := p.lines()
	if err != nil {
		return nil, err
	}
	alwaysUsesRamdisk := !slices.Contains(valuesOf(lines, "boot_ramdisk", "0"), "0")
	if alwaysUsesRamdisk && p.has("boot.img") {
		return nil, fmt.Errorf("%s sets boot_ramdisk, so the Pi reads the files inside boot.img, which setup cannot edit", p.Path(configName))
	}

	var clashes []clash
	newLines := map[*changeset.File][]string{}
	for i, l := range lines {
		text, found := finder.rewrite(lines[i:])
		newLines[l.file] = append(newLines[l.file], text)
		clashes = append(clashes, found...)
	}
	for f, texts := range newLines {
		f.Edit(strings.Join(texts, ""))
	}

	commandLines, err := p.commandLines()
	if finder.required.serialPins {
		for _, f := range commandLines {
			dropSerialConsole(f)
		}
	}
	return clashes, err
}

// rewrite returns lines[0] as it should be. If only some parameters of "dtparam=a=on,b=on"
// must be switched off, each parameter gets a line of its own.
func (f *clashFinder) rewrite(lines []line) (text string, clashes []clash) {
	l := lines[0]
	settings := []string{l.setting}
	if list, isParameter := strings.CutPrefix(l.setting, "dtparam="); isParameter {
		settings = nil
		for parameter := range strings.SplitSeq(list, ",") {
			settings = append(settings, "dtparam="+parameter)
		}
	}
	var split strings.Builder
	offCount := 0
	for _, setting := range settings {
		c, found := f.find(setting, lines)
		if found {
			clashes = append(clashes, c)
		}
		if found && !c.mustStay || f.belongsToOffOverlay(setting) {
			split.WriteString(offMark)
			offCount++
		}
		split.WriteString(setting + lineEndOf(l.text))
	}
	switch offCount {
	case 0:
		return l.text, clashes
	case len(settings):
		return offMark + l.text, clashes
	}
	if _, comment, hasComment := strings.Cut(l.text, "#"); hasComment {
		split.WriteString("#" + comment)
	}
	return split.String(), clashes
}

// Inspect tells the doctor how the boot files in dir fit a wiring. If lines that setup would add are
// missing, that is only a warning, because lines written by hand may do the same.
func Inspect(dir string, w hal.Wiring) (findings []pi.Finding) {
	const runSetup = "run `sudo halligalli setup` and reboot"
	add := func(status pi.Status, text, remedy string) {
		findings = append(findings, pi.Finding{Part: "boot", Status: status, Text: text, Remedy: remedy})
	}
	p, err := Open(dir)
	if err != nil {
		add(pi.Warning, err.Error(), "use Raspberry Pi OS, Bookworm or later")
		return findings
	}
	clashes, err := p.fit(w)
	if err != nil {
		add(pi.Fault, err.Error(), "then "+runSetup)
		return findings
	}
	for _, c := range clashes {
		if c.line.off || len(c.uses) == 0 {
			continue
		}
		remedy := runSetup + ", which switches the line off; or " + c.remedy()
		if c.mustStay {
			remedy = c.remedy()
		}
		if c.line.readBy == somePis {
			add(pi.Warning, c.String()+", if its filter lets this Pi read it", remedy)
		} else {
			add(pi.Fault, c.String(), remedy)
		}
	}
	if changes := p.Changes(); len(changes) > 0 {
		add(pi.Warning, changes[0]+" does not fit the config", runSetup)
	}
	commandLines, _ := p.commandLines() // fit has read them without an error
	if cause, remedy := p.readOnlyRoot(commandLines); cause != "" {
		add(pi.Warning, cause+", so games, people and records do not outlast a restart", remedy)
	}
	if len(findings) == 0 {
		add(pi.Good, "config.txt and cmdline.txt fit the config", "")
	}
	return findings
}
