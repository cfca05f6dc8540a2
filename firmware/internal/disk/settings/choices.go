package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// These files are in the state folder, and in a backup.
const (
	// Folder has the other two, so that a restore replaces them together.
	Folder      = "settings"
	ChoicesFile = Folder + "/choices.json"
	LogoFile    = Folder + "/logo.upload"
)

// A choice replaces the config's value of one key. Its JSON is a stored format.
type choice struct {
	Value string `json:"value"`
	// Over is the config's value at the time of the choice. In a backup it is nil, and the table that
	// restores the backup fills in its own.
	Over *string `json:"over,omitempty"`
	// Restored is true if the choice came with a backup.
	Restored bool `json:"restored,omitempty"`
}

// choices are by the name of the config's key.
type choices map[string]choice

func decode(file []byte) (choices, error) {
	var decoded choices
	if err := json.Unmarshal(file, &decoded); err != nil || decoded == nil {
		return choices{}, errors.New("its settings are garbled")
	}
	return decoded, nil
}

func (c choices) encode() []byte {
	file, _ := json.MarshalIndent(c, "", "  ") // it has only strings
	return file
}

func readChoices(path string) (choices, error) {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return choices{}, nil
	}
	if err != nil {
		return choices{}, err
	}
	stored, err := decode(file)
	if err != nil {
		return stored, fmt.Errorf("%s is damaged", path)
	}
	return stored, nil
}

// Detach prepares a ChoicesFile for a restore: its choices no longer refer to a config, so they win over
// any. It also returns their values. An empty file has no choices.
func Detach(file []byte) (detached []byte, values map[string]string, _ error) {
	stored := choices{}
	if len(file) > 0 {
		var err error
		stored, err = decode(file)
		if err != nil {
			return nil, nil, err
		}
	}
	values = map[string]string{}
	for key, c := range stored {
		c.Over = nil
		stored[key] = c
		values[key] = c.Value
	}
	return stored.encode(), values, nil
}
