//go:build rig

package rig_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

// measurePhones is measureLatency with the host's page on and hammered, under the same limits.
func measurePhones(b *testing.B, c column) {
	if c.name != ours {
		b.Skip("the other program may have no page")
	}
	m := usualPi()
	p := m.plan(b)
	p.programs = []string{rig.Build(b, "arm64", "halligalli/hal/pi/rig/internal/phones")}
	p.do(-p.now, fmt.Sprintf("GODEBUG= ./phones 8080 $key %v >$OUT/answers &", p.now-5*time.Second))
	s := m.measurePlan(b, c, p, `printf '[host]\nenabled = true\nlisten = "127.0.0.1:8080"\n' >/etc/halligalli.toml
key=$(./halligalli host | awk '$1 == "key" { print $2 }')
`)
	counts := map[int]float64{}
	for line := range strings.Lines(s.File(b, "answers")) {
		var status int
		var count float64
		_, err := fmt.Sscan(line, &status, &count)
		require.NoError(b, err)
		counts[status/100] += count
	}
	require.Positive(b, counts[2])
	c.add(b, row{"Requests answered", "%.0f", noLimit}, counts[2]+counts[4])
	c.add(b, row{"Requests that failed", "%.0f", 0}, counts[0]+counts[5])
}
