package bootfs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
)

const (
	overlayRemedy = "on the Pi run `sudo raspi-config`, switch off Performance Options > Overlay File System, and reboot"
	// lowerRoot is where a Pi that runs with overlayroot shows what is really on its Linux partition.
	lowerRoot = "media/root-ro"
)

var (
	// volatileWord matches the kernel parameters that keep changes to the root file system in memory, or forbid them.
	// A plain "ro" is not among them, because systemd makes the root writable later unless /etc/fstab forbids it.
	volatileWord = regexp.MustCompile(`^(boot=overlay|init=.*(?i:overlay|ro-?root).*|rootfstype=(squashfs|erofs)|` +
		`systemd\.volatile(=(1|y|yes|t|true|on|state|overlay))?)$`)
	overlayrootLine = regexp.MustCompile(`(?m)^\s*overlayroot=["']?([^"'\s]*)`)
	readOnlyMount   = regexp.MustCompile(`(?m)^\s*[^#\s]\S*\s+/\s+\S+\s+(\S*,)?ro[,\s]`)
)

// readOnlyRoot says why the Pi keeps no change to its root file system, and what to do about that.
// The cause is "" if the root seems to be writable.
func (p *Partition) readOnlyRoot(commandLines []*changeset.File) (cause, remedy string) {
	for _, f := range commandLines {
		line, _ := firstLine(f)
		words := strings.Fields(line)
		removeWord := func(word string) (string, string) {
			return fmt.Sprintf("%s has %s", p.Path(f.Name), word), "take that word out with a text editor, or " + overlayRemedy
		}
		if i := slices.IndexFunc(words, volatileWord.MatchString); i >= 0 {
			return removeWord(words[i])
		}
		// The last value counts, and the command line comes after the files.
		value, source := "", ""
		for _, name := range []string{"/etc/overlayroot.conf", "/etc/overlayroot.local.conf"} {
			for _, match := range overlayrootLine.FindAllStringSubmatch(p.root.read(name), -1) {
				value, source = match[1], name
			}
		}
		for _, match := range overlayrootLine.FindAllStringSubmatch(strings.Join(words, "\n"), -1) {
			value, source = match[1], ""
		}
		switch {
		case value == "" || value == "disabled":
		case source == "":
			return removeWord("overlayroot=" + value)
		default:
			return fmt.Sprintf("the Pi's %s has overlayroot=%s", source, value),
				fmt.Sprintf("add overlayroot=disabled to the first line of %s", p.Path(f.Name))
		}
		// The usual recipe for a read-only Pi adds these two words, and changes /etc/fstab.
		likelyReadOnly := p.root == "" && slices.Contains(words, "ro") && slices.Contains(words, "noswap")
		if likelyReadOnly {
			return p.Path(f.Name) + " has ro and noswap", "take ro out of that file, and out of the line for / in the Pi's /etc/fstab"
		}
	}
	if readOnlyMount.MatchString(p.root.read("/etc/fstab")) {
		return "the Pi's /etc/fstab mounts / with the option ro", "take that option out, and reboot"
	}
	return "", ""
}

// checkInstalledForGood fails on a Pi that runs with overlayroot and has the table only in its memory.
func (r linuxRoot) checkInstalledForGood() error {
	const program = "/usr/bin/halligalli"
	if r.has(lowerRoot+"/etc") && r.has(program) && !r.has(lowerRoot+program) {
		return fmt.Errorf("the table was installed on a read-only root, so it will be lost at the next boot: %s; then install it again", overlayRemedy)
	}
	return nil
}
