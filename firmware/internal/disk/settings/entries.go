package settings

import (
	"bytes"
	"image/png"

	"halligalli/firmware/internal/disk/config"
)

// Source says where the value in force comes from.
type Source string

// The sources. A key that the config leaves out has its default from the config too.
const (
	FromConfig Source = "config"
	Chosen     Source = "chosen"
	FromBackup Source = "backup"
	// FromTable is only for a service code that the table has drawn.
	FromTable Source = "table"
)

// Entry is the state of one key. Its JSON is the API's.
type Entry struct {
	Key        string `json:"key"`
	Value      string `json:"value"`
	Source     Source `json:"source"`
	Configured string `json:"configured"`
}

// Code returns the service code, and where it comes from.
func (k *Keeper) Code() (string, Source) {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case k.layer.code != "":
		return k.layer.code, Chosen
	case k.config.ConfiguredCode == "":
		return k.config.Configured.Operator.Code, FromTable
	}
	return k.config.Configured.Operator.Code, FromConfig
}

// Entries lists every key that can be chosen, except the service code.
func (k *Keeper) Entries() []Entry {
	k.mu.Lock()
	defer k.mu.Unlock()
	entries := []Entry{k.entry(LogoKey)}
	for _, portable := range config.Portables() {
		entries = append(entries, k.entry(portable.Name))
	}
	return entries
}

func (k *Keeper) entry(key string) Entry {
	configured, _ := k.configured(key)
	c, isChosen := k.layer.choices[key]
	switch {
	case !isChosen:
		return Entry{key, configured, FromConfig, configured}
	case c.Restored:
		return Entry{key, c.Value, FromBackup, configured}
	}
	return Entry{key, c.Value, Chosen, configured}
}

// Export adds every value in force to a backup's files as a choice, even if it comes from the config. The table
// that restores the backup then plays as this one does, although it keeps its own config.
func (k *Keeper) Export(files map[string][]byte) {
	all := choices{}
	for _, entry := range k.Entries() {
		all[entry.Key] = choice{Value: entry.Value, Restored: true}
	}
	files[ChoicesFile] = all.encode()

	configured := k.config.Configured.Operator.Logo
	if configured != nil && all[LogoKey].Value == fingerprint(configured) {
		var file bytes.Buffer
		_ = png.Encode(&file, configured) // a buffer takes all
		files[LogoFile] = file.Bytes()
	}
}
