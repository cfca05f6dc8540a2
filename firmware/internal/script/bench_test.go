package script_test

import (
	"fmt"
	"io"
	"log"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/config"
	"halligalli/firmware/internal/script"
	"halligalli/firmware/internal/table"
)

func playText(b *testing.B, text string, settings table.Settings, events io.Writer) {
	b.Helper()
	parsed, err := script.Parse("bench", strings.NewReader(text))
	require.NoError(b, err)
	require.NoError(b, parsed.Play(b.Context(), script.Config{
		Settings: settings, Wiring: config.Default().Wiring, Events: events, Log: log.Default(),
	}))
}

// BenchmarkWholeGames plays shuffled games of four computer players to their end.
func BenchmarkWholeGames(b *testing.B) {
	settings := config.Default().Settings
	settings.Lineup = table.Lineup{"normal", "normal", "normal", "normal"}
	for b.Loop() {
		settings.Seed++
		playText(b, "", settings, io.Discard)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Minutes(), "games/min")
}

// heapAtEnds counts the games in an event log, and weighs the live heap after the first and the last.
type heapAtEnds struct {
	games, last int
	heaps       []float64
}

func (h *heapAtEnds) Write(line []byte) (int, error) {
	if strings.HasPrefix(string(line), `{"event":"end"`) {
		if h.games++; h.games == 1 || h.games == h.last {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			h.heaps = append(h.heaps, float64(stats.HeapAlloc))
		}
	}
	return len(line), nil
}

// BenchmarkLongEvenings has one table play game after game, with a line of script for each.
// Linear cost shows as equal ns/game, and flat memory as a heap ratio of 1.
func BenchmarkLongEvenings(b *testing.B) {
	for _, games := range []int{1000, 10000} {
		var text strings.Builder
		for i := range games + 1 {
			fmt.Fprintf(&text, "%dm tap bell1\n", 3*i)
		}
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			var log *heapAtEnds
			for b.Loop() {
				log = &heapAtEnds{last: games}
				playText(b, text.String(), config.Default().Settings, log)
			}
			require.Equal(b, games, log.games)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*games), "ns/game")
			b.ReportMetric(log.heaps[1]/log.heaps[0], "last/first-heap")
		})
	}
}
