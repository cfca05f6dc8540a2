//go:build !linux

package pi

import (
	"runtime"

	"halligalli/hal"
	"halligalli/hal/pi/internal/finding"
)

type host struct{ notLinux *finding.Error }

func thisHost() host {
	return host{finding.NewError("model", "the table's hardware needs Linux, and this is "+runtime.GOOS, useSimulator)}
}

func (h host) openBoard(hal.Wiring) (hal.Board, error) { return hal.Board{}, h.notLinux }
func (h host) silence(hal.Wiring) error                { return h.notLinux }
func (h host) inspect(hal.Wiring) []Finding            { return []Finding{h.notLinux.Finding} }

// TuneForHostPage does nothing, because the table's hardware needs Linux.
func TuneForHostPage() {}
