package script

import (
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/table"
)

// snapshotBytes is above the size of a snapshot of the 56 cards.
const snapshotBytes = 2048

// A saver passes a table's saves on. Each save has a snapshot of every card, so saving each flip of a long
// deal would take quadratic time. The larger the snapshot is, the more saves are therefore merged into one.
type saver struct {
	table *table.Table
	save  func(saved.Update)

	merged saved.Update
	// waiting counts the saves in merged. They are passed on when there are more than maxWaiting.
	waiting, maxWaiting int
}

func (s *saver) afterStep() {
	if update, wanted := s.table.Unsaved(); wanted && s.save != nil {
		s.merged.Merge(update)
		s.waiting++
		if s.waiting > s.maxWaiting {
			s.flush()
		}
	}
}

func (s *saver) flush() {
	if s.waiting > 0 {
		s.merged.State = s.table.State()
		s.save(s.merged)
		s.maxWaiting = len(s.merged.State.Unfinished) / snapshotBytes
		s.merged = saved.Update{}
		s.waiting = 0
	}
}
