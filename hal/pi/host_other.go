//go:build !linux

package pi

import (
	"runtime"

	"halligalli/hal"
)

type host struct{ notLinux *problem }

func thisHost() host {
	return host{fault("model", "the table's hardware needs Linux, and this is "+runtime.GOOS, useSimulator)}
}

func (h host) openBoard(hal.Wiring) (hal.Board, error) { return hal.Board{}, h.notLinux }
func (h host) silence(hal.Wiring) error                { return h.notLinux }

type inspector struct{ host host }

func (in inspector) inspect(hal.Wiring) []Finding { return []Finding{in.host.notLinux.Finding} }
