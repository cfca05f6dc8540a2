package config

import "path/filepath"

// FileName is the config's name, wherever it lies.
const FileName = fileName

// FindOnCard is Find for a card whose two partitions are mounted there. root is "" if it is not mounted.
func FindOnCard(bootDir, root string) (string, error) {
	paths := []string{filepath.Join(bootDir, FileName)}
	if root != "" {
		paths = append(paths, filepath.Join(root, EtcPath))
	}
	return findAmong(paths...)
}
