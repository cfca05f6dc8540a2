// Package hostkey keeps the key of the host's page in a state folder, and whether a phone has ever used it.
package hostkey

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"halligalli/firmware/internal/disk/safefile"
)

// These files are in the state folder. They are not part of the store, so a backup does not contain the key.
const (
	keyName = "host.key"
	// unpairedName exists from the making of a table's first key until a phone has used a key. It is then
	// renamed to pairedName. A table that has neither file counts as paired, which is the safe side.
	unpairedName = "host.unpaired"
	pairedName   = "host.paired"
)

// wellFormed matches what rand.Text returns: at least 128 bits in base32.
var wellFormed = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

func keyFile(dir string) safefile.Secret {
	return safefile.Secret{Path: filepath.Join(dir, keyName), Valid: wellFormed, Generate: rand.Text}
}

// Read returns the key, and fails if there is none.
func Read(dir string) (string, error) { return keyFile(dir).Read() }

// ReadOrCreate returns the key of the table in the state folder, and makes one if there is none.
func ReadOrCreate(dir string) (string, error) { return getKey(dir, safefile.Secret.ReadOrCreate) }

// Renew replaces the key. A running table refuses the old one from then on.
func Renew(dir string) (string, error) { return getKey(dir, safefile.Secret.Renew) }

func getKey(dir string, get func(safefile.Secret) (string, error)) (string, error) {
	file := keyFile(dir)
	_, before := file.Read()
	key, err := get(file)
	if err != nil {
		return "", fmt.Errorf("cannot keep the key: %w", err)
	}
	if errors.Is(before, fs.ErrNotExist) {
		_ = safefile.Write(filepath.Join(dir, unpairedName), "", 0o644) // without it the table counts as paired
	}
	return key, nil
}

// IsPaired reports whether a phone has ever used a key of this table.
func IsPaired(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, unpairedName))
	return err != nil
}

// MarkPaired records that a phone has used the key.
func MarkPaired(dir string) error {
	err := safefile.Rename(filepath.Join(dir, unpairedName), filepath.Join(dir, pairedName))
	if err != nil && !IsPaired(dir) {
		return fmt.Errorf("cannot record that a phone is paired: %w", err)
	}
	return nil
}
