package servicecode

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"halligalli/firmware/internal/disk/safefile"
)

// choiceName has the code that a host chose on the page, and after a space the config's code of that time, if it had one.
const choiceName = "service.choice"

var validChoice = regexp.MustCompile(`^[0-9]{4,8}( [0-9]{4,8})?$`)

func (f Files) choice(text string) safefile.Secret {
	path := filepath.Join(filepath.Dir(f.permanent.Path), choiceName)
	return safefile.Secret{Path: path, Valid: validChoice, Generate: func() string { return text }}
}

// Chosen returns the code that a host has chosen. It returns "" if there is none, or if the config's code,
// which may be empty, has been changed since. It fails only if there is a choice that this user may not read.
func (f Files) Chosen(configured string) (string, error) {
	text, err := f.choice("").Read()
	if errors.Is(err, fs.ErrPermission) && f.hasChoice() {
		return "", err
	}
	code, over, _ := strings.Cut(text, " ")
	if over != configured {
		return "", nil
	}
	return code, nil
}

func (f Files) hasChoice() bool {
	_, err := os.Lstat(f.choice("").Path)
	return err == nil
}

// Choose replaces both the config's code and the table's own. The empty code takes the choice back.
func (f Files) Choose(code, configured string) error {
	choice := f.choice(code + " " + configured)
	if code != "" {
		_, err := choice.Renew()
		return err
	}
	if f.hasChoice() {
		return safefile.Remove(choice.Path)
	}
	return nil
}
