package sounds

import (
	"math"
	"time"
)

// A partial is one decaying sine wave of an instrument. Its frequency is ratio times the pitch.
type partial struct {
	ratio, level float64
	halfLife     time.Duration
}

type strike struct {
	at time.Duration
	hz int
}

// After audibleHalfLives, a partial is too quiet for 16-bit samples.
const audibleHalfLives = 16

func (p speakerCue) render(rate int, attack time.Duration) []int16 {
	mix := make([]float32, samplesIn(p.length, rate))
	for _, s := range p.strikes {
		for _, overtone := range p.instrument {
			overtone.add(mix[samplesIn(s.at, rate):], float64(s.hz), rate, samplesIn(attack, rate))
		}
	}
	fade := mix[len(mix)-len(mix)/10:]
	for i := range fade {
		fade[i] *= float32(len(fade)-1-i) / float32(len(fade))
	}
	var loudest float32
	for _, v := range mix {
		loudest = max(loudest, v, -v)
	}
	samples := make([]int16, len(mix))
	if loudest == 0 {
		return samples // the rate is too low for even the pitch
	}
	gain := float32(p.peak) * math.MaxInt16 / loudest
	for i, v := range mix {
		samples[i] = int16(v * gain)
	}
	return samples
}

// add mixes in the partial. A two-pole resonator gives the decaying sine for two multiplications
// a sample. It swells during the first attack samples.
func (p partial) add(mix []float32, hz float64, rate, attack int) {
	step := 2 * math.Pi * hz * p.ratio / float64(rate)
	if step >= math.Pi {
		return // it would alias
	}
	decay := math.Exp2(-1 / (p.halfLife.Seconds() * float64(rate)))
	a, b := 2*decay*math.Cos(step), decay*decay
	now, next := 0.0, p.level*decay*math.Sin(step)
	for i := range min(len(mix), samplesIn(audibleHalfLives*p.halfLife, rate)) {
		if i < attack {
			mix[i] += float32(now) * float32(i) / float32(attack)
		} else {
			mix[i] += float32(now)
		}
		now, next = next, a*next-b*now
	}
}

func samplesIn(d time.Duration, rate int) int { return int(d * time.Duration(rate) / time.Second) }
