package shell

import (
	"time"

	"halligalli/hal"
	"halligalli/sounds"
)

// cueBacklog bounds the cues that wait their turn; later ones would be stale and are dropped.
const cueBacklog = 3

// The player sounds cues one after another. A ring cuts short whatever is playing or waiting.
type player struct {
	worker
	cues   chan sounds.Cue
	volume int

	buzzer  hal.Buzzer
	speaker hal.Speaker
	samples map[sounds.Cue][]int16

	buzzes, speaks complaint
}

func startPlayer(board hal.Board, volume int, note noteFunc) *player {
	p := &player{
		worker: newWorker(), cues: make(chan sounds.Cue, 16), volume: volume,
		buzzer: board.Buzzer, speaker: board.Speaker, samples: map[sounds.Cue][]int16{},
		buzzes: complaint{note: note, part: "buzzer", after: "play goes on without it"},
		speaks: complaint{note: note, part: "speaker", after: "the buzzer takes over"},
	}
	p.start(p.run)
	return p
}

func (p *player) play(cue sounds.Cue) {
	if p.volume > 0 {
		offer(p.cues, cue)
	}
}

func (p *player) run() {
	defer p.tone(0)
	if p.speaker != nil {
		p.sampled(sounds.Bell)
		p.sampled(sounds.Wrong)
	}
	var notes []sounds.Note
	var waiting []sounds.Cue
	var noteEnds <-chan time.Time
	for {
		select {
		case cue := <-p.cues:
			if cue == sounds.Bell || cue == sounds.Wrong {
				notes, waiting, noteEnds = nil, nil, nil
			}
			if len(waiting) < cueBacklog {
				waiting = append(waiting, cue)
			}
			if noteEnds != nil {
				continue
			}
		case <-noteEnds:
		case <-p.quit:
			return
		}
		if len(notes) == 0 && len(waiting) > 0 {
			notes, waiting = p.begin(waiting[0]), waiting[1:]
		}
		if len(notes) == 0 {
			p.tone(0)
			noteEnds = nil
			continue
		}
		p.tone(notes[0].Hz)
		notes, noteEnds = notes[1:], time.After(notes[0].Length)
	}
}

// begin gives the buzzer's part of a cue, which is one long rest if the speaker plays it.
func (p *player) begin(cue sounds.Cue) []sounds.Note {
	notes := cue.Notes()
	if p.speaker == nil {
		return notes
	}
	err := p.speaker.Play(p.sampled(cue))
	if p.speaks.report(err); err != nil {
		return notes
	}
	var rest sounds.Note
	for _, note := range notes {
		rest.Length += note.Length
	}
	return []sounds.Note{rest}
}

// sampled synthesizes a cue once. Amplitude goes with the square of the volume, which sounds even.
func (p *player) sampled(cue sounds.Cue) []int16 {
	if p.samples[cue] == nil {
		samples := cue.Samples(hal.SampleRate)
		for i, sample := range samples {
			samples[i] = int16(int(sample) * p.volume * p.volume / (100 * 100))
		}
		p.samples[cue] = samples
	}
	return p.samples[cue]
}

func (p *player) tone(hz int) {
	if p.buzzer != nil {
		p.buzzes.report(p.buzzer.Tone(hz, p.volume))
	}
}
