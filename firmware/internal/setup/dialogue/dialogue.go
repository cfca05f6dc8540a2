// Package dialogue is the guided setup. It finds the SD card and the Pi's packages, asks about the table,
// shows what it will write, and writes only after a yes.
package dialogue

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/deb"
	"halligalli/firmware/internal/setup/prepare"
)

// Setup is what the dialogue works with.
type Setup struct {
	// In and Out are a terminal.
	In  io.Reader
	Out io.Writer
	// Drives lists the folders at which an SD card may be mounted just now.
	Drives func() []string
	// PackageFolders are searched in order for the Pi's packages.
	PackageFolders []string
	// Plan plans all changes to an SD card, and writes nothing.
	Plan func(*bootfs.Partition, prepare.Request) (*prepare.Plan, error)
}

// Run holds the dialogue. If the input or ctx ends before the last answer, it returns ErrStopped.
// Once it has begun to write, it finishes even if ctx ends.
func (s Setup) Run(ctx context.Context) error {
	t := newTerminal(ctx, s.In, s.Out)
	t.say("This makes the SD card for a Halli Galli table. Nothing is written until you agree at the end.")
	t.say("Type each answer and press Enter. Ctrl-C stops.")
	packages, err := findPackages(s.PackageFolders)
	if err != nil {
		return err
	}
	dir, err := chooseCard(t, s.Drives)
	if err != nil {
		return err
	}
	request, err := interview(t, dir, packages)
	if err != nil {
		return err
	}
	return s.confirmAndWrite(t, dir, request)
}

// findPackages reads the packages of the first folder that has any. It returns nil if there are none.
func findPackages(folders []string) ([]deb.Package, error) {
	for _, folder := range folders {
		if len(deb.Find(folder)) > 0 {
			return deb.Read(folder)
		}
	}
	return nil, nil
}

var errNoPackages = errors.New("the Pi's packages, halligalli_arm64.deb and halligalli_armhf.deb, are not beside this program. " +
	"Unpack the whole zip file and start the program from that folder; or, in the project's folder, build them with: go run ./cmd/dist arm64 armhf")

// interview asks the questions that fit the SD card at dir.
func interview(t *terminal, dir string, packages []deb.Package) (request prepare.Request, _ error) {
	boot, err := bootfs.Open(dir)
	if err != nil {
		return request, err
	}
	configPath, err := config.FindOnSDCard(boot.Dir, boot.Root())
	if err != nil {
		return request, err
	}
	switch {
	case configPath != "":
		return askAboutConfig(t, boot, configPath, packages)
	case packages == nil:
		return request, errNoPackages
	case boot.MayHideConfig():
		return askAboutHiddenConfig(t, packages)
	}
	request, err = askForChanges(t, boot, simplestTable, false)
	request.Packages = packages
	return request, err
}

func askAboutConfig(t *terminal, boot *bootfs.Partition, path string, packages []deb.Package) (request prepare.Request, _ error) {
	current, err := config.Load(path)
	if err != nil {
		return request, err
	}
	t.say("\nIt has a config already, %s. Enter alone keeps a setting as it is.", path)
	request, err = askForChanges(t, boot, choicesOf(current), true)
	if err != nil {
		return request, err
	}
	if packages == nil {
		t.say("\nThe Pi's packages are not beside this program, so the table's program stays as it is.")
		return request, nil
	}
	install, err := askToInstall(t, packages)
	if install {
		request.Packages = packages
	}
	return request, err
}

// askAboutHiddenConfig offers only the install, because any setting would override the config on the Pi's Linux partition.
func askAboutHiddenConfig(t *terminal, packages []deb.Package) (prepare.Request, error) {
	t.say("\nIt was set up before, and this computer cannot see its config. So the screen, the buttons and the")
	t.say("host's page stay as they are. To change them here, first run this on the Pi:")
	t.say("  sudo cp %s %s", config.EtcPath, config.BootPath)
	install, err := askToInstall(t, packages)
	if err != nil || !install {
		return prepare.Request{}, ErrStopped
	}
	return prepare.Request{Packages: packages}, nil
}

// askToInstall suggests no answer, because the table on the SD card may be newer than the packages, or missing.
func askToInstall(t *terminal, packages []deb.Package) (bool, error) {
	return t.confirm(fmt.Sprintf("Install version %s of the table? The config and the records are kept.", packages[0].Version))
}

// confirmAndWrite plans again after the yes, because the SD card can be edited, swapped or taken out while
// the question waits. It writes only a plan that the builder has seen.
func (s Setup) confirmAndWrite(t *terminal, dir string, request prepare.Request) error {
	agreed := ""
	for {
		boot, err := bootfs.Open(dir)
		if err != nil {
			return err
		}
		plan, err := s.Plan(boot, request)
		if err != nil {
			return err
		}
		preview := describe(boot, plan, request.Packages)
		switch {
		case len(boot.Changes()) == 0:
			t.say("\nThe SD card needs no change, so nothing was written.")
			return nil
		case preview == agreed:
			return write(t, boot, plan)
		case agreed != "":
			t.say("\nThe SD card has changed in the meantime, so nothing was written yet.")
		}
		t.say("\n%s", preview)
		yes, err := t.confirm("Write this to " + boot.Dir + "?")
		if err != nil {
			return err
		}
		if !yes {
			t.say("Nothing was written. To give other answers, start again.")
			return nil
		}
		agreed = preview
	}
}

// describe puts the summary last, because the list of files can be longer than the window.
func describe(boot *bootfs.Partition, plan *prepare.Plan, packages []deb.Package) string {
	var text strings.Builder
	text.WriteString("These files change if you agree:\n")
	boot.Show(&text)
	text.WriteString("\n")
	if !plan.IsConfigHidden() {
		table := choicesOf(plan.Config)
		fmt.Fprintf(&text, "Screen:       %s\nButtons:      %s\nHost's page:  %s\n", table.Screen, table.Buttons, table.Host)
	}
	if packages != nil {
		fmt.Fprintf(&text, "Install:      version %s\n", packages[0].Version)
	}
	text.WriteString(strings.Join(plan.Notes, "\n"))
	return strings.TrimSpace(text.String())
}

func write(t *terminal, boot *bootfs.Partition, plan *prepare.Plan) error {
	t.say("Writing. Leave the SD card in.")
	if err := boot.Save(); err != nil {
		return err
	}
	t.say("%s", plan.Outcome())
	return nil
}
