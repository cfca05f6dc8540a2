// Package settings lays what a host chooses on the page, or restores from a backup, over the config.
//
// The later change wins, as it does for the options: a choice lasts until its key is changed in the config.
package settings

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"sync"
	_ "time/tzdata" // Windows has no time zones, and Debian lacks the older names that phones still use

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/disk/servicecode"
	"halligalli/firmware/internal/game/session"
)

// The errors that a caller tells apart.
var (
	ErrUnknown  = errors.New("there is no such setting")
	ErrNotSaved = errors.New("nothing was changed")
)

// Config says what the choices are laid over, and where they are kept.
type Config struct {
	// Dir is the state folder.
	Dir string
	// Configured has the config's logo, and the config's code or else the table's own.
	Configured session.Settings
	// ConfiguredCode is empty if the config has no code.
	ConfiguredCode string
	Codes          servicecode.Files
	Screen         image.Point
	// ReadOnly keeps Open from writing to Dir.
	ReadOnly bool
	// Report is told why a stored choice is not used.
	Report func(error)
	// CodeChanged, unless nil, is called once a change of the service code is on the disk.
	CodeChanged func()
}

// Keeper has a table's choices. It is safe for concurrent use. If a method returns an error, it has changed nothing.
type Keeper struct {
	config Config

	mu    sync.Mutex
	layer layer
}

// A layer is all that is chosen. It is replaced, and never changed.
type layer struct {
	choices choices
	// logo is the chosen one, and code is empty unless one is chosen.
	logo *image.RGBA
	code string
}

// Apply hands changed settings to the running table. If it refuses them, the change is taken back.
type Apply func(session.Settings) error

// Open loads the choices, and drops those that the config has overtaken. It never fails.
func Open(config Config) *Keeper {
	k := &Keeper{config: config}
	k.Reload()
	return k
}

func (k *Keeper) path(name string) string { return filepath.Join(k.config.Dir, name) }

// Reload is Open for a folder whose files have been restored.
func (k *Keeper) Reload() {
	k.mu.Lock()
	defer k.mu.Unlock()
	code, _ := k.config.Codes.Chosen(k.config.ConfiguredCode) // only the table needs it, and may read its own files
	stored, err := readChoices(k.path(ChoicesFile))
	if err != nil {
		k.config.Report(err)
	}
	k.layer = layer{choices: k.stillInForce(stored), code: code}
	k.layer.logo = k.loadLogo()
	if k.config.ReadOnly || err != nil {
		return
	}
	// A choice that was dropped must not come back when the config is changed back. If the disk fails, the store says so.
	if code == "" {
		_ = k.config.Codes.Choose("", "")
	}
	if !bytes.Equal(stored.encode(), k.layer.choices.encode()) {
		_ = safefile.WriteInFolder(k.path(ChoicesFile), k.layer.choices.encode())
	}
	k.removeUnusedLogo()
}

// stillInForce returns the valid choices that are later than the config, and differ from it.
func (k *Keeper) stillInForce(stored choices) choices {
	kept := choices{}
	for key, c := range stored {
		configured, known := k.configured(key)
		overtaken := c.Over != nil && *c.Over != configured
		if !known || overtaken || c.Value == configured {
			continue
		}
		if portable, found := config.FindPortable(key); found {
			if err := portable.Set(new(session.Settings), c.Value); err != nil {
				k.config.Report(err)
				continue
			}
		}
		c.Over = &configured
		kept[key] = c
	}
	return kept
}

// configured returns the config's value of a key that can be in the choices.
func (k *Keeper) configured(key string) (value string, known bool) {
	if key == LogoKey {
		return fingerprint(k.config.Configured.Operator.Logo), true
	}
	portable, known := config.FindPortable(key)
	if !known {
		return "", false
	}
	return portable.Value(&k.config.Configured), true
}

// InForce returns the config's settings with the choices.
func (k *Keeper) InForce() session.Settings {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.layer.over(k.config.Configured)
}

func (l layer) over(settings session.Settings) session.Settings {
	for key, c := range l.choices {
		if portable, found := config.FindPortable(key); found {
			_ = portable.Set(&settings, c.Value) // it was checked when it was chosen or loaded
		}
	}
	if _, isChosen := l.choices[LogoKey]; isChosen {
		settings.Operator.Logo = l.logo
	}
	if l.code != "" {
		settings.Operator.Code = l.code
	}
	return settings
}

// Choose sets a key of the config, or the service code. The logo can only be set to "", which is none.
func (k *Keeper) Choose(key, value string, apply Apply) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	portable, isPortable := config.FindPortable(key)
	switch {
	case key == config.CodeKey:
		code, err := config.ParseCode(value)
		if err != nil {
			return err
		}
		return k.changeCode(code, apply)
	case key == LogoKey && value != "":
		return errors.New(`a logo is sent as a file; the value "" removes it`)
	case isPortable:
		var parsed session.Settings
		if err := portable.Set(&parsed, value); err != nil {
			return err
		}
		value = portable.Value(&parsed)
	case key != LogoKey:
		return ErrUnknown
	}
	return k.change(k.with(key, value), apply)
}

// Reset goes back to the config's value of a key.
func (k *Keeper) Reset(key string, apply Apply) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if key == config.CodeKey {
		return k.changeCode("", apply)
	}
	configured, known := k.configured(key)
	if !known {
		return ErrUnknown
	}
	return k.change(k.with(key, configured), apply)
}

// with returns the layer in which a key has that value. The config's own value is no choice.
func (k *Keeper) with(key, value string) layer {
	next := k.layer
	next.choices = maps.Clone(next.choices)
	configured, _ := k.configured(key)
	next.choices[key] = choice{Value: value, Over: &configured}
	if value == configured {
		delete(next.choices, key)
	}
	if key == LogoKey {
		next.logo = nil
	}
	return next
}

func (k *Keeper) change(next layer, apply Apply) error {
	defer k.removeUnusedLogo()
	return k.commit(next, apply, func(l layer) error { return safefile.WriteInFolder(k.path(ChoicesFile), l.choices.encode()) })
}

func (k *Keeper) changeCode(code string, apply Apply) error {
	next := k.layer
	next.code = code
	err := k.commit(next, apply, func(l layer) error { return k.config.Codes.Choose(l.code, k.config.ConfiguredCode) })
	if err == nil && k.config.CodeChanged != nil {
		k.config.CodeChanged()
	}
	return err
}

// commit saves a layer before the table gets it, so that a power cut cannot take back what the host has seen.
func (k *Keeper) commit(next layer, apply Apply, save func(layer) error) error {
	if err := save(next); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	if err := apply(next.over(k.config.Configured)); err != nil {
		return errors.Join(err, save(k.layer))
	}
	k.layer = next
	return nil
}
