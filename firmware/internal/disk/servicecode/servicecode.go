// Package servicecode keeps the service menu's code for a table whose config sets none.
package servicecode

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"regexp"

	"halligalli/firmware/internal/disk/safefile"
)

// fileName is not part of the store, so a backup does not contain the code.
const fileName = "service.code"

var sixDigits = regexp.MustCompile(`^[0-9]{6}$`)

// Code is a table's own code.
type Code struct {
	Digits string
	// Temporary is true if the state folder could not hold the code, so that it may change at the next start.
	Temporary bool
}

// Files are the two places where a table's code can be.
type Files struct {
	permanent safefile.Secret
	// temporary exists only if the table's latest start could not use permanent.
	temporary safefile.Secret
}

// In locates the code of the table whose state is in stateDir. If the table cannot write there, it
// keeps a temporary code in fallbackDir, where its owner can still look it up.
func In(stateDir, fallbackDir string) Files {
	absolute, _ := filepath.Abs(stateDir)
	folderID := sha256.Sum256([]byte(absolute)) // several state folders can share one fallback folder
	return Files{
		permanent: secretAt(filepath.Join(stateDir, fileName)),
		temporary: secretAt(filepath.Join(fallbackDir, fmt.Sprintf("%s-%x", fileName, folderID[:8]))),
	}
}

func secretAt(path string) safefile.Secret {
	return safefile.Secret{Path: path, Valid: sixDigits, Generate: generate}
}

func generate() string {
	number, _ := rand.Int(rand.Reader, big.NewInt(1_000_000)) // rand.Reader never fails
	return fmt.Sprintf("%06d", number)
}

// Load returns the code for a table that is starting, and generates it at the first start.
// If it returns an error with a Temporary code, that code is valid and the error says why it was needed.
func (f Files) Load() (Code, error) {
	digits, err := f.permanent.ReadOrCreate()
	if err == nil {
		_ = os.Remove(f.temporary.Path)
		return Code{Digits: digits}, nil
	}
	digits, fallbackErr := f.temporary.ReadOrCreate()
	return Code{Digits: digits, Temporary: fallbackErr == nil}, err
}

// Read returns the code that the table loaded at its latest start, and writes nothing.
// The error is fs.ErrNotExist if the table has none yet.
func (f Files) Read() (Code, error) {
	digits, err := f.temporary.Read()
	if err == nil {
		return Code{Digits: digits, Temporary: true}, nil
	}
	digits, err = f.permanent.Read()
	return Code{Digits: digits}, err
}

// ReadOrCreate is Read, but generates the code of a table that has none yet. It reports whether it did.
func (f Files) ReadOrCreate() (code Code, created bool, err error) {
	code, err = f.Read()
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, safefile.ErrDamaged) {
		return code, false, err
	}
	code.Digits, err = f.permanent.ReadOrCreate()
	return code, err == nil, err
}

// Renew replaces the code, and any that a host has chosen. A running table keeps the old code until it restarts.
func (f Files) Renew() (Code, error) {
	digits, err := f.permanent.Renew()
	if err == nil {
		_ = os.Remove(f.temporary.Path)
		err = f.Choose("", "")
	}
	return Code{Digits: digits}, err
}
