// Package wifi gives a table its network: a Wi-Fi that it joins, a hotspot of its own, or both.
//
// The names and passwords are in a file of their own on the boot partition, and not in the config.
// So no backup has them, and no message about the config can quote them. No error of this package quotes them either.
package wifi

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"halligalli/firmware/internal/disk/textin"
)

// FileName is the file of the Settings on the boot partition.
const FileName = "halligalli-wifi.toml"

const (
	maxFileSize = 4 << 10
	fileHeader  = `# The Halli Galli table's Wi-Fi. It joins the network under [wifi], and opens the one under [hotspot]
# if it finds no other. You may change the names and passwords. Start the Pi again afterwards.

`
)

// Network is a Wi-Fi. The zero Network stands for none.
type Network struct {
	Name string `toml:"name"`
	// Password is empty for an open network.
	Password string `toml:"password"`
}

// Exists reports whether n is not the zero Network.
func (n Network) Exists() bool { return n != Network{} }

// Settings are the table's networks. With both, the Hotspot is the fallback.
type Settings struct {
	Joined  Network `toml:"wifi,omitempty"`
	Hotspot Network `toml:"hotspot,omitempty"`
}

// Load reads and validates the file in bootDir. Without that file it returns the zero Settings.
func Load(bootDir string) (Settings, error) {
	path := filepath.Join(bootDir, FileName)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	}
	if err != nil {
		return Settings{}, err
	}
	defer file.Close()
	s, err := read(file)
	if err != nil {
		return Settings{}, fmt.Errorf("%s: %w; or delete the file, and run setup again", path, err)
	}
	return s, nil
}

func read(file *os.File) (s Settings, _ error) {
	text, err := textin.Read(file, maxFileSize)
	if err != nil {
		return s, err
	}
	err = toml.NewDecoder(strings.NewReader(textin.UnixLines(text))).DisallowUnknownFields().Decode(&s)
	if err != nil { // the library's messages may quote a password
		place := "the file"
		if mistake, hasLine := errors.AsType[*toml.DecodeError](err); hasLine {
			line, _ := mistake.Position()
			place = fmt.Sprint("line ", line)
		}
		return s, fmt.Errorf(`%s cannot be read: below [wifi] or [hotspot], write name = "..." and password = "..." once each, in straight quotes`, place)
	}
	return s, s.validate()
}

// Text returns the contents of the file.
func (s Settings) Text() string {
	body, _ := toml.Marshal(s) // it fails only on types that TOML lacks
	return fileHeader + string(body)
}

func (s Settings) validate() error {
	if s.Joined.Exists() {
		if err := s.Joined.Validate(); err != nil {
			return err
		}
	}
	switch {
	case !s.Hotspot.Exists():
		return nil
	case s.Hotspot.Password == "":
		return errors.New("the hotspot needs a password")
	}
	return s.Hotspot.Validate()
}

// hashedPassword is the form in which Raspberry Pi Imager keeps a password.
var hashedPassword = regexp.MustCompile(`^[[:xdigit:]]{64}$`)

// Validate checks the limits of the Wi-Fi standard.
func (n Network) Validate() error {
	isUnreadable := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) }
	isPassphrase := len(n.Password) >= 8 && len(n.Password) <= 63
	switch {
	case strings.ContainsFunc(n.Name+" "+n.Password, isUnreadable):
		return errors.New("a Wi-Fi's name or password has a tab, a line break or a letter that is not UTF-8")
	case n.Name == "" || len(n.Name) > 32:
		return errors.New("a Wi-Fi's name has 1 to 32 characters, and fewer if they are not plain Latin letters")
	case n.Password != "" && !isPassphrase && !hashedPassword.MatchString(n.Password):
		return errors.New("a Wi-Fi's password has 8 to 63 characters")
	}
	return nil
}

// NewHotspot draws a password of 60 bits, and a name that tells two tables in one hall apart.
func NewHotspot() Network {
	// People may have to type these, so no character looks like another.
	text := strings.NewReplacer("L", "8", "O", "9").Replace(rand.Text())
	password := strings.ToLower(text[4:8] + "-" + text[8:12] + "-" + text[12:16])
	return Network{Name: "HalliGalli-" + text[:4], Password: password}
}

var joinCodeEscapes = strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`)

// JoinCode is the text of a QR code with which a phone's camera joins the network.
func (n Network) JoinCode() string {
	return "WIFI:T:WPA;S:" + joinCodeEscapes.Replace(n.Name) + ";P:" + joinCodeEscapes.Replace(n.Password) + ";;"
}
