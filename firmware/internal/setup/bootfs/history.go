package bootfs

import (
	"os"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
)

const (
	// StatusName is the file that tells whether the table runs.
	StatusName = "halligalli-status.txt"
	// LogName keeps the latest failures, since the journal is lost at power-off.
	LogName = "halligalli-log.txt"

	// preparedStatus is the status file of an SD card that was set up for the default config.
	// The table replaces it when it first starts.
	preparedStatus = "No Halli Galli table has started from this card yet.\r\n\r\n" +
		"\"halligalli setup\" prepared the card for the default config, and did not install\r\n" +
		"the table. To install it, run setup again with --install.\r\n"
)

// RecordConfig plans a status file if setup used the default config, and otherwise removes that file.
// It tells MayHideConfig that the SD card was not set up for a config that a laptop cannot see.
func (p *Partition) RecordConfig(isDefault bool) error {
	switch {
	case isDefault && !p.has(StatusName):
		return p.Plan(StatusName, preparedStatus, changeset.OwnFile)
	case !isDefault && p.isOnlyPrepared():
		return p.Plan(StatusName, "", changeset.Removal)
	}
	return nil
}

// MayHideConfig reports whether a config may be on the Linux partition while this computer cannot see it.
func (p *Partition) MayHideConfig() bool {
	wasSetUp := strings.Contains(p.config.Old, blockBegin) && !p.isOnlyPrepared()
	return p.root == "" && (wasSetUp || p.tableHasStarted())
}

func (p *Partition) tableHasStarted() bool { return p.has(StatusName) && !p.isOnlyPrepared() }

func (p *Partition) isOnlyPrepared() bool {
	status, _ := os.ReadFile(p.Path(StatusName))
	return string(status) == preparedStatus
}
