package sounds

import "time"

// The instruments. Each is struck, and consists of a few partials of which the high ones decay first.
var (
	// The partials of a steel dome are not multiples of one another. A real dome is never quite round, so they
	// come in close pairs that beat against each other.
	deskBell = []partial{
		{1, 1, 190 * ms}, {1.0023, 0.3, 200 * ms},
		{2.57, 0.55, 110 * ms}, {2.574, 0.2, 120 * ms},
		{4.62, 0.3, 50 * ms}, {7.11, 0.15, 22 * ms},
		{0.43, 0.3, 4 * ms}, // the clapper's knock
	}
	chime     = []partial{{1, 1, 90 * ms}, {2, 0.25, 50 * ms}, {3, 0.1, 30 * ms}, {5.4, 0.08, 8 * ms}}
	hum       = []partial{{1, 1, 70 * ms}, {2, 0.08, 40 * ms}}
	marimba   = []partial{{1, 1, 45 * ms}, {3.93, 0.35, 12 * ms}, {9.2, 0.08, 4 * ms}}
	woodblock = []partial{{1, 1, 6 * ms}, {1.52, 0.5, 4 * ms}, {2.71, 0.3, 2 * ms}}
	card      = []partial{{1, 1, 5 * ms}, {2.3, 0.7, 3 * ms}, {5.9, 0.6, 3 * ms}, {9.7, 0.6, 2 * ms}, {14.3, 0.5, 2 * ms}, {21.1, 0.4, ms}}
	horn      = []partial{
		{1, 1, 70 * ms}, {1.03, 0.6, 70 * ms}, {2, 0.7, 70 * ms}, {3, 0.8, 60 * ms}, {3.09, 0.4, 60 * ms},
		{4, 0.4, 50 * ms}, {5, 0.5, 50 * ms}, {7, 0.3, 40 * ms}, {9, 0.2, 30 * ms},
	}
)

// A speakerCue is the strikes that make up a cue. Its loudest sample is peak, as a share of full scale.
type speakerCue struct {
	instrument []partial
	peak       float64
	length     time.Duration
	strikes    []strike
}

var speakerCues = [...]speakerCue{
	Startup:   {chime, 0.6, 950 * ms, []strike{{0, c6 / 2}, {90 * ms, g6 / 2}, {180 * ms, e6}, {310 * ms, c6}}},
	Join:      {marimba, 0.6, 400 * ms, []strike{{0, g6 / 2}, {75 * ms, c6}}},
	Leave:     {marimba, 0.5, 400 * ms, []strike{{0, g6 / 2}, {75 * ms, c6 / 2}}},
	Tick:      {woodblock, 0.35, 60 * ms, []strike{{0, g6}}},
	Countdown: {marimba, 0.6, 330 * ms, []strike{{0, a6 / 2}}},
	Flip:      {card, 0.3, 50 * ms, []strike{{0, 260}}},
	Nudge:     {woodblock, 0.55, 360 * ms, []strike{{0, e6 / 2}, {130 * ms, e6 / 2}, {260 * ms, g6 / 2}}},
	Bell:      {deskBell, 0.95, 1500 * ms, []strike{{0, c7}}},
	Wrong:     {horn, 0.7, 700 * ms, []strike{{0, 208}, {190 * ms, 156}}},
	LastChance: {marimba, 0.65, 750 * ms, []strike{
		{0, b6 / 2}, {85 * ms, f6 / 2}, {170 * ms, b6 / 2}, {255 * ms, f6 / 2}, {340 * ms, b6 / 2}, {425 * ms, f6 / 2},
	}},
	Out: {marimba, 0.6, 900 * ms, []strike{{0, g6 / 2}, {180 * ms, f6 / 2}, {360 * ms, d6 / 2}, {560 * ms, c6 / 2}, {560 * ms, c6 / 4}}},
	Win: {chime, 0.85, 1400 * ms, []strike{
		{0, g6 / 2}, {110 * ms, c6}, {220 * ms, e6}, {330 * ms, g6}, {560 * ms, e6},
		{680 * ms, g6}, {690 * ms, c6}, {700 * ms, c6 / 2}, {710 * ms, c7},
	}},
	Final: {chime, 0.8, 1750 * ms, append(strikesOf(tunes[Final]), strike{300 * ms, c6 / 4}, strike{900 * ms, c6 / 4}, strike{900 * ms, e6 / 2})},
	Podium: {chime, 0.9, 6000 * ms, append(strikesOf(tunes[Podium]), []strike{
		{260 * ms, c6 / 4}, {1060 * ms, d6 / 4}, {1860 * ms, g6 / 4},
		{2400 * ms, c6 / 4}, {2400 * ms, e6 / 2}, {3000 * ms, a6 / 4}, {3600 * ms, f6 / 4}, {4000 * ms, g6 / 4}, {4200 * ms, g6 / 2},
		{4650 * ms, c6 / 4}, {4660 * ms, e6 / 2}, {4670 * ms, g6 / 2}, {4680 * ms, c7},
	}...)},
}

// strikesOf plays a buzzer's tune an octave lower.
func strikesOf(tune []Note) (strikes []strike) {
	var at time.Duration
	for _, note := range tune {
		if note.Hz != rest {
			strikes = append(strikes, strike{at, note.Hz / 2})
		}
		at += note.Length
	}
	return strikes
}

// An attack is how long a note takes to reach its full level. A millisecond keeps a strike from clicking.
const strikeAttack, softAttack = ms, 12 * ms

// Samples synthesizes the cue for a speaker: mono, at full volume, rate samples a second.
// It begins and ends at zero. Keep the result rather than asking again.
func (c Cue) Samples(rate int) []int16 {
	if c&soft == 0 {
		return speakerCues[c].render(rate, strikeAttack)
	}
	strikes := strikesOf(c.Notes())
	// The last note dies away before the last tenth, in which every cue fades out.
	length := (strikes[len(strikes)-1].at + 550*ms) * 10 / 9
	return speakerCue{hum, speakerCues[c&^soft].peak * 0.8, length, strikes}.render(rate, softAttack)
}
