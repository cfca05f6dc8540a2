// Package config turns halligalli.toml into the table's settings and wiring.
package config

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/logo"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/textin"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
)

const maxFileSize = 32 << 10

// Config is a valid config.
type Config struct {
	Settings session.Settings
	Wiring   hal.Wiring
	Host     Host
	// Path is the file that was read, or empty for the defaults.
	Path string
	// LogoName is the key operator.logo. A relative name starts from the config's folder.
	LogoName string
	// PicturesName is the key theme.pictures, which names a folder in the same way.
	PicturesName string

	// usb has already been applied to Wiring.
	usb usbMode
}

// Host is the section for the host's page.
type Host struct {
	Enabled bool
	// Listen has an unspecified address to listen on all of the machine's addresses, and the port 0 for any free port.
	Listen netip.AddrPort
}

// Default is the config of an empty file.
func Default() Config {
	c := defaultsFor(hal.Panels()[0])
	c.derive(func(string) bool { return false })
	return c
}

// defaultsFor takes one of hal.Panels. Set the file's keys next, then call derive.
func defaultsFor(panel string) Config {
	wiring, err := hal.DefaultWiring(panel)
	if err != nil {
		panic(err)
	}
	host := Host{Listen: netip.AddrPortFrom(netip.IPv4Unspecified(), 8080)}
	return Config{Settings: session.DefaultSettings(), Wiring: wiring, Host: host, usb: usbAuto}
}

// derive sets the fields that follow from the keys, among them what the game must know about the wiring.
func (c *Config) derive(isWritten func(key string) bool) {
	c.deriveButtons(isWritten)
	c.Settings.Lag = c.Wiring.Display.Lag
	c.Settings.Upright = c.Wiring.Display.IsTelevision()
	c.Settings.NoMenuButton = !c.Wiring.Has(hal.Menu)
	for i := range c.Settings.Seats {
		c.Settings.Seats[i].NoBell = !c.Wiring.Has(hal.Bell(i + 1))
		c.Settings.Seats[i].NoFlipButton = !c.Wiring.Has(hal.Flip(i + 1))
	}
}

// Load reads and validates a file. An empty path gives the defaults.
func Load(path string) (Config, error) {
	if path == "" {
		return Default(), nil
	}
	text, err := ReadText(path)
	if err != nil {
		return Config{}, err
	}
	return Parse(path, text)
}

// ReadText returns a config's text without validating it.
func ReadText(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := checkHiddenExtension(path); err != nil {
			return "", err
		}
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the config: %w", err)
	}
	defer file.Close()
	text, err := textin.Read(file, maxFileSize)
	if err != nil {
		return "", fmt.Errorf("cannot read the config %s: %w", path, err)
	}
	return text, nil
}

// Logo loads the picture that LogoName names, or returns nil if there is none.
// Load leaves this out, because a table should run without its logo rather than not at all.
func (c Config) Logo() (*image.RGBA, error) {
	if c.LogoName == "" {
		return nil, nil
	}
	return logo.Load(c.resolve(c.LogoName), c.Wiring.Display.Size())
}

// Pictures says where the host's own pictures are, for a table with that state folder.
func (c Config) Pictures(stateDir string) pictures.Config {
	return pictures.Config{Folder: c.resolve(c.PicturesName), StateDir: stateDir, Screen: c.Wiring.Display.Size()}
}

// resolve returns the path of a file that the config names. An empty name stays empty.
func (c Config) resolve(name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(c.Path), name)
}
