package realtime

import (
	"sync"
	"sync/atomic"
	"time"

	"halligalli/hal"
	"halligalli/sounds"
)

// cueBacklog is the maximum number of waiting cues. Further cues would come too late, and are dropped.
const cueBacklog = 3

// The sounder plays cues one after another, on the speaker or else the buzzer.
// A ring cuts short whatever is playing or waiting.
type sounder struct {
	worker
	cues chan sounds.Cue
	// volume is the volume of the latest cue.
	volume atomic.Int32

	speaker hal.Speaker
	// samples caches each cue at the volume sampleVolume.
	samples      map[sounds.Cue][]int16
	sampleVolume int

	speakerFaults faultLog

	// mu guards the buzzer, on which the loop begins a verdict's sound.
	mu           sync.Mutex
	buzzer       hal.Buzzer
	buzzerFaults faultLog
	// startedHz is the pitch that the loop has started. It is 0 again from the worker's next note.
	startedHz int
}

func startSounder(board hal.Board, volume int, logf logFunc) *sounder {
	s := &sounder{
		worker:        newWorker(),
		cues:          make(chan sounds.Cue, 16),
		buzzer:        board.Buzzer,
		speaker:       board.Speaker,
		buzzerFaults:  faultLog{logf: logf, part: "buzzer", after: "play goes on without it"},
		speakerFaults: faultLog{logf: logf, part: "speaker", after: "the buzzer takes over"},
	}
	s.volume.Store(int32(volume))
	s.start(func() {
		if board.Speaker != nil {
			prioritize(board) // the loop cannot start a verdict on a speaker
		}
		s.run()
	})
	return s
}

func (s *sounder) play(cue sounds.Cue, volume int) {
	if volume == 0 {
		return
	}
	s.volume.Store(int32(volume))
	// The loop starts a verdict's first note itself, because waking the worker can take milliseconds on a slow core.
	if cue.IsVerdict() && s.speaker == nil && s.mu.TryLock() {
		s.startedHz = cue.Notes()[0].Hz
		s.buzz(s.startedHz)
		s.mu.Unlock()
	}
	offer(s.cues, cue)
}

func (s *sounder) run() {
	defer s.tone(0)
	if s.speaker != nil {
		s.prepareVerdicts()
	}
	var notes []sounds.Note
	var waiting []sounds.Cue
	var noteEnds <-chan time.Time
	for {
		select {
		case cue := <-s.cues:
			if cue.IsVerdict() {
				notes, waiting, noteEnds = nil, nil, nil
			}
			if len(waiting) < cueBacklog {
				waiting = append(waiting, cue)
			}
			if noteEnds != nil {
				continue
			}
		case <-noteEnds:
		case <-s.quit:
			return
		}
		if len(notes) == 0 && len(waiting) > 0 {
			notes = s.begin(waiting[0])
			waiting = waiting[1:]
		}
		if len(notes) == 0 {
			s.tone(0)
			noteEnds = nil
			continue
		}
		s.tone(notes[0].Hz)
		noteEnds = time.After(notes[0].Length)
		notes = notes[1:]
	}
}

// begin hands a cue to the speaker and returns the notes for the buzzer: one rest as long as the cue,
// or the cue itself if there is no speaker that works.
func (s *sounder) begin(cue sounds.Cue) []sounds.Note {
	notes := cue.Notes()
	if s.speaker == nil {
		return notes
	}
	s.prepareVerdicts()
	err := s.speaker.Play(s.sampled(cue))
	s.speakerFaults.report(err)
	if err != nil {
		return notes
	}
	var rest sounds.Note
	for _, note := range notes {
		rest.Length += note.Length
	}
	return []sounds.Note{rest}
}

// prepareVerdicts synthesizes the verdicts' cues at the current volume, before a bell needs them.
func (s *sounder) prepareVerdicts() {
	volume := int(s.volume.Load())
	if s.samples == nil || volume != s.sampleVolume {
		s.samples = map[sounds.Cue][]int16{}
		s.sampleVolume = volume
		for _, cue := range []sounds.Cue{sounds.Bell, sounds.Wrong, sounds.Bell.Soft(), sounds.Wrong.Soft()} {
			s.sampled(cue)
		}
	}
}

// sampled synthesizes a cue at its first use. The amplitude is the square of the volume, so that
// equal steps of volume sound about equal.
func (s *sounder) sampled(cue sounds.Cue) []int16 {
	if s.samples[cue] == nil {
		samples := cue.Samples(hal.SampleRate)
		for i, sample := range samples {
			samples[i] = int16(int(sample) * s.sampleVolume * s.sampleVolume / (100 * 100))
		}
		s.samples[cue] = samples
	}
	return s.samples[cue]
}

func (s *sounder) tone(hz int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if hz == 0 || hz != s.startedHz {
		s.buzz(hz)
	}
	s.startedHz = 0
}

func (s *sounder) buzz(hz int) {
	if s.buzzer != nil {
		s.buzzerFaults.report(s.buzzer.Tone(hz, int(s.volume.Load())))
	}
}
