package dialogue

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/bootfs"
)

// chooseCard returns the boot partition of the only SD card. It asks if there are several, and waits if there is none.
func chooseCard(t *terminal, drives func() []string) (string, error) {
	for {
		cards := findCards(drives())
		if len(cards) == 1 {
			t.say("\nThe SD card is %s", cards[0].name)
			return cards[0].name, nil
		}
		if len(cards) > 1 {
			return t.choose("There are several SD cards. Which one is for the table?", cards, "")
		}
		t.say("\nThere is no SD card with Raspberry Pi OS in this computer.")
		t.say("Write one with Raspberry Pi Imager, take it out and put it in again. If you are asked to format it, refuse.")
		if runtime.GOOS == "linux" {
			t.say("If your file manager lists a drive named bootfs, open that drive once.")
		}
		typed, err := t.ask("Press Enter to look again, or type where the drive named bootfs is:")
		if err != nil {
			return "", err
		}
		if typed == "" {
			continue
		}
		boot, err := bootfs.Open(typedFolder(typed))
		if err == nil {
			return boot.Dir, nil
		}
		t.say("%v", err)
	}
}

// findCards returns the drives that are a Pi's boot partition, each once even if it has several paths.
func findCards(drives []string) (cards []option) {
	var seen []os.FileInfo
	for _, drive := range drives {
		boot, err := bootfs.Open(drive)
		if err != nil {
			continue
		}
		// Any USB stick may have a config.txt, but only a Pi's has this file too.
		commandLine, err := os.Stat(boot.Path("cmdline.txt"))
		isSeen := func(other os.FileInfo) bool { return os.SameFile(other, commandLine) }
		if err != nil || slices.ContainsFunc(seen, isSeen) {
			continue
		}
		seen = append(seen, commandLine)
		cards = append(cards, option{boot.Dir, describeCard(boot)})
	}
	return cards
}

func describeCard(boot *bootfs.Partition) string {
	files, _ := os.ReadDir(boot.Dir) // Open has just read from it
	for _, file := range files {
		if strings.HasPrefix(file.Name(), "halligalli") {
			return "has been set up for a table before"
		}
	}
	return "has no table yet"
}

var escapedCharacter = regexp.MustCompile(`\\(.)`)

// typedFolder undoes the quoting that a terminal adds to a folder which is dragged into it, and completes a drive letter.
func typedFolder(typed string) string {
	folder := strings.Trim(typed, `"'`)
	if runtime.GOOS != "windows" {
		return escapedCharacter.ReplaceAllString(folder, "$1")
	}
	if len(folder) == 1 {
		folder += ":"
	}
	if folder == filepath.VolumeName(folder) {
		folder += `\`
	}
	return folder
}
