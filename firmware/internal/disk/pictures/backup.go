package pictures

import (
	"bytes"
	"image/png"

	"halligalli/engine"
)

// ChoiceFiles returns the path of each fruit's choice in a state folder, with slashes.
func ChoiceFiles() (paths []string) {
	for _, name := range Names {
		paths = append(paths, Subfolder+"/"+name+choiceFile)
	}
	return paths
}

// Export adds the pictures that come from the config's folder to a backup's files, as if they had been uploaded.
func (l *Library) Export(files map[string][]byte) {
	for i, entry := range l.Entries() {
		if entry.Source == FromConfig {
			var file bytes.Buffer
			_ = png.Encode(&file, entry.Picture) // a buffer takes all
			files[ChoiceFiles()[i]] = file.Bytes()
		}
	}
}

// Reload reads the choices of the host's page again, after a restore has replaced their files.
func (l *Library) Reload() {
	for fruit := range engine.Fruit(len(Names)) {
		chosen := l.loadChoice(fruit)
		l.mu.Lock()
		l.slots[fruit].choice = chosen
		l.mu.Unlock()
	}
}
