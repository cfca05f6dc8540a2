//go:build rig

package rig_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

var beside = flag.String("beside", "", "another checkout, whose program the benchmark measures too")

// ours is the only column that is held to the limits.
const ours = "ours"

// usualMethods are the baseline program's ways of reading buttons.
var usualMethods = []string{"wait", "debounce", "scan"}

// BenchmarkTable prints the figures of docs/referee.md. All times are the emulator's.
func BenchmarkTable(b *testing.B) {
	var r report
	for _, part := range []struct {
		name            string
		table, baseline func(*testing.B, column)
		baselines       []string
	}{
		{"races", measureRaces, measureBaselineRaces, usualMethods},
		{"latency", measureLatency, nil, nil},
		{"phones", measurePhones, nil, nil},
		{"zero", measureZero, measureBareWire, []string{"bare"}},
		{"pictures", measurePictures, nil, nil},
		{"photo", measureBigPhoto, nil, nil},
		{"television", measureTelevision, measureBareFlips, []string{"bare"}},
		{"frames", machine{arch: "arm64", icount: "0"}.measureFrames, nil, nil},
		{"slow", machine{arch: "arm", icount: "2"}.measureFrames, nil, nil},
		{"busy", measureBusySound, nil, nil},
		{"hosted", measureTelevisionPhones, nil, nil},
		{"duel", measureTelevisionDuel, nil, nil},
		{"fullest", measureFullest, nil, nil},
		{"rest", measureRest, measureBaselineRest, usualMethods},
	} {
		run := func(measure func(*testing.B, column), name, checkout string) {
			b.Run(part.name+"/"+name, func(b *testing.B) { measure(b, column{&r, part.name, name, checkout}) })
		}
		run(part.table, ours, ".")
		if *beside != "" {
			run(part.table, "beside", *beside)
		}
		for _, name := range part.baselines {
			run(part.baseline, name, ".")
		}
	}
	r.print(b)
}

const baselinePackage = "halligalli/hal/pi/rig/internal/baseline"

func baseline(b *testing.B) string { return rig.Build(b, "arm64", baselinePackage) }

func millis(d time.Duration) float64 { return float64(d) / float64(ms) }

// A row is one thing measured, and the most that it may be.
type row struct {
	name, format string
	limit        float64
}

const noLimit = math.MaxFloat64

// A report is the benchmark's table, with its lines and columns in the order of their first figures.
type report struct {
	lines   []line
	columns []string
}

type line struct {
	part string
	row
	cells map[string]string
}

func (r *report) print(b *testing.B) {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprint(w, "\npart\tin QEMU, on one core\tlimit")
	for _, name := range r.columns {
		fmt.Fprint(w, "\t", name)
	}
	for _, l := range r.lines {
		fmt.Fprint(w, "\n", l.part, "\t", l.name, "\t")
		if l.limit != noLimit {
			fmt.Fprintf(w, l.format, l.limit)
		}
		for _, name := range r.columns {
			fmt.Fprint(w, "\t", cmp.Or(l.cells[name], "-"))
		}
	}
	fmt.Fprintln(w)
	require.NoError(b, w.Flush())
}

// A column takes one program's figures for one part of the report.
type column struct {
	*report
	part, name, checkout string
}

func (c column) product(b *testing.B, arch string) string {
	return rig.BuildFrom(b, c.checkout, arch, "halligalli/cmd/halligalli")
}

// add enters a figure, and fails the benchmark if it is ours and misses its limit.
func (c column) add(b *testing.B, r row, figure float64) {
	cell := fmt.Sprintf(r.format, figure)
	if c.name == ours && figure > r.limit {
		b.Errorf("%s: %s", r.name, cell)
		cell += " MISSED"
	}
	if !slices.Contains(c.columns, c.name) {
		c.columns = append(c.columns, c.name)
	}
	i := slices.IndexFunc(c.lines, func(l line) bool { return l.part == c.part && l.row == r })
	if i < 0 {
		i = len(c.lines)
		c.lines = append(c.lines, line{c.part, r, map[string]string{}})
	}
	c.lines[i].cells[c.name] = cell
}

// addWorst enters the highest of many figures, and their median.
func (c column) addWorst(b *testing.B, r row, figures []float64) { c.addSpread(b, r, noLimit, figures) }

// addSpread is addWorst with a limit for the median too.
func (c column) addSpread(b *testing.B, r row, medianLimit float64, figures []float64) {
	worst := slices.Max(figures)
	b.Logf("%s: the worst of %d is number %d", r.name, len(figures), slices.Index(figures, worst))
	c.add(b, row{r.name + ", worst", r.format, r.limit}, worst)
	c.add(b, row{r.name + ", median", r.format, medianLimit}, slices.Sorted(slices.Values(figures))[len(figures)/2])
}
