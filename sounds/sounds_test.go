package sounds_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/sounds"
)

const rate = 48000

func TestEveryTuneBeginsAtOnceAndFitsAVerdictsPause(t *testing.T) {
	for cue := range sounds.Podium + 1 {
		notes := cue.Notes()
		require.NotEmpty(t, notes, "cue %d", cue)
		assert.NotZero(t, notes[0].Hz, "cue %d", cue)
		var length time.Duration
		for _, note := range notes {
			assert.Positive(t, note.Length, "cue %d", cue)
			length += note.Length
			if note.Hz != 0 && cue != sounds.Wrong {
				assert.InDelta(t, 2500, note.Hz, 1500, "cue %d is outside a piezo's loud range", cue)
			}
		}
		if cue != sounds.Podium {
			assert.LessOrEqual(t, length, 1500*time.Millisecond, "cue %d", cue)
		}
	}
}

func TestAFlipIsOnlyAClick(t *testing.T) {
	require.Len(t, sounds.Flip.Notes(), 1)
	assert.Less(t, sounds.Flip.Notes()[0].Length, 15*time.Millisecond)
	assert.Less(t, len(sounds.Flip.Samples(rate)), rate/10)
}

func TestGoodNewsRisesAndBadNewsFalls(t *testing.T) {
	rise := func(cue sounds.Cue) int {
		notes := cue.Notes()
		return notes[len(notes)-1].Hz - notes[0].Hz
	}
	for _, cue := range []sounds.Cue{sounds.Startup, sounds.Join, sounds.Win} {
		assert.Positive(t, rise(cue), "cue %d", cue)
	}
	for _, cue := range []sounds.Cue{sounds.Leave, sounds.Wrong, sounds.Out} {
		assert.Negative(t, rise(cue), "cue %d", cue)
	}
}

func TestNoTwoCuesSoundAlike(t *testing.T) {
	pitches := func(cue sounds.Cue) (hz []int) {
		for _, note := range cue.Notes() {
			hz = append(hz, note.Hz)
		}
		return hz
	}
	var all [][]int16
	for cue := range sounds.Podium + 1 {
		samples := cue.Samples(rate)
		for other, theirs := range all {
			assert.NotEqual(t, pitches(cue), pitches(sounds.Cue(other)))
			var both float64
			for i := range min(len(samples), len(theirs)) {
				both += float64(samples[i]) * float64(theirs[i])
			}
			assert.Less(t, math.Abs(both)/math.Sqrt(energy(samples)*energy(theirs)), 0.7, "cues %d and %d", cue, other)
		}
		all = append(all, samples)
	}
}

func TestASoftCueSwellsAndIsNeitherShrillNorRasping(t *testing.T) {
	// shrillness grows with the pitch: it compares the steps from sample to sample with the samples themselves.
	shrillness := func(samples []int16) (steps float64) {
		for i := 1; i < len(samples); i++ {
			steps += math.Pow(float64(samples[i])-float64(samples[i-1]), 2)
		}
		return math.Sqrt(steps/energy(samples)) * rate / (2 * math.Pi)
	}
	for cue := range sounds.Podium + 1 {
		samples := cue.Soft().Samples(rate)
		assert.Less(t, loudest(samples), loudest(cue.Samples(rate)), "cue %d", cue)
		assert.Less(t, loudest(samples[:rate/500]), loudest(samples)/4, "cue %d strikes", cue)
		assert.Less(t, shrillness(samples), 1500.0, "cue %d", cue)
		assert.Less(t, loudest(samples[len(samples)*9/10:]), loudest(samples)/40, "cue %d is cut off", cue)
		for _, note := range cue.Soft().Notes() {
			assert.True(t, note.Hz == 0 || note.Hz > 1000, "cue %d rasps on a piezo disc", cue)
		}
		assert.Equal(t, cue == sounds.Bell || cue == sounds.Wrong, cue.Soft().IsVerdict())
	}
	right, wrong := sounds.Bell.Soft().Notes(), sounds.Wrong.Soft().Notes()
	assert.Greater(t, right[len(right)-1].Hz, right[0].Hz)
	assert.Less(t, wrong[len(wrong)-1].Hz, wrong[0].Hz)
}

func TestChangingTheNotesLeavesTheCueAlone(t *testing.T) {
	sounds.Bell.Notes()[0].Hz = 0
	assert.NotZero(t, sounds.Bell.Notes()[0].Hz)
}

func TestSamplesNeitherClickNorClip(t *testing.T) {
	for _, rate := range []int{8000, 44100, rate} {
		for cue := range sounds.Podium + 1 {
			samples := cue.Samples(rate)
			assert.Zero(t, samples[0], "cue %d", cue)
			assert.Zero(t, samples[len(samples)-1], "cue %d", cue)
			peak := loudest(samples)
			assert.InDelta(t, 20000, peak, 11500, "cue %d", cue)
			assert.Less(t, loudest(samples[len(samples)*9/10:]), peak/40, "cue %d is cut off", cue)
			assert.Greater(t, loudest(samples[:rate/200]), peak/5, "cue %d starts late", cue)
		}
	}
}

func TestTheBellsPartialsAreNotHarmonics(t *testing.T) {
	partials := peaks(sounds.Bell.Samples(rate)[:rate/20])
	require.GreaterOrEqual(t, len(partials), 4)
	assert.InDelta(t, 2093, partials[0], 20)
	for _, hz := range partials[1:] {
		ratio := hz / partials[0]
		assert.Greater(t, math.Abs(ratio-math.Round(ratio)), 0.08, "%v Hz", hz)
	}
}

func TestTheBellDiesAwayFromTheTopDown(t *testing.T) {
	bell := sounds.Bell.Samples(rate)
	const part = rate / 5
	for at := part; at+part <= len(bell); at += part {
		assert.Less(t, energy(bell[at:at+part]), energy(bell[at-part:at]))
	}
	assert.Greater(t, loudest(bell[rate/2:]), loudest(bell)/25, "it still rings after half a second")
	assert.Len(t, peaks(bell[rate/2:][:rate/20]), 2, "only the lowest partials are left")
}

func BenchmarkAllSamples(b *testing.B) {
	for b.Loop() {
		for cue := range sounds.Podium + 1 {
			cue.Samples(rate)
		}
	}
}

func energy(samples []int16) (sum float64) {
	for _, s := range samples {
		sum += float64(s) * float64(s)
	}
	return sum
}

func loudest(samples []int16) int { return max(int(slices.Max(samples)), -int(slices.Min(samples))) }

// peaks lists the frequencies that stand within 30 dB of the strongest, under a Hann window.
func peaks(samples []int16) (hz []float64) {
	n := float64(len(samples))
	spectrum := make([]float64, len(samples)/2)
	for bin := range spectrum {
		var sum complex128
		for i, s := range samples {
			window := 1 - math.Cos(2*math.Pi*float64(i)/n)
			sum += cmplx.Rect(window*float64(s), 2*math.Pi*float64(bin*i)/n)
		}
		spectrum[bin] = cmplx.Abs(sum)
	}
	floor := slices.Max(spectrum) / 32
	for bin := 1; bin < len(spectrum)-1; bin++ {
		if v := spectrum[bin]; v > floor && v > spectrum[bin-1] && v >= spectrum[bin+1] {
			hz = append(hz, float64(bin)*rate/n)
		}
	}
	return hz
}
