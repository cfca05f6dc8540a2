package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/format/saved"
)

func TestOnlyTheEndOfAGameCarriesItsSummary(t *testing.T) {
	r := knowing(t, []string{"Ann"}).seat(0, 1).winsFives([]string{"bell1", "bell2"}, "bell2")
	start, end := r.stored[0], r.stored[len(r.stored)-1]
	fives := 0
	for _, e := range r.stored[:len(r.stored)-1] {
		assert.Nil(t, e.Summary)
		if e.Verdict == "right" {
			fives++
		}
	}
	require.NotNil(t, end.Summary)
	typical := r.people[1].Typical
	assert.InDelta(t, 600_000, int64(typical), 1)
	assert.InDelta(t, (end.At - start.At).Duration(), end.Summary.Played, float64(100*time.Millisecond))
	assert.Equal(t, saved.Summary{Game: 1, Rules: "classic", Reason: end.Reason, Played: end.Summary.Played, Seats: []saved.Seating{
		{Who: saved.Who{Seat: 1, Player: "human"}},
		{Who: saved.Who{Seat: 2, Player: "human", Person: 1, Name: "Ann", Picture: "cat"}, Fives: fives, Won: true, Typical: typical},
	}}, *end.Summary)
}
