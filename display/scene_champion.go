package display

import (
	"halligalli/display/internal/ceremony"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
)

// drawChampion shows the podium of a tournament, or the reigning champion. The bells are ignored during applause.
func drawChampion(f *widget.Frame, scores *viewdata.Scores, applause viewdata.Span) {
	if scores.Reigning {
		ceremony.Reigning(f, scorePlayer(f, scores.Standings[0]))
		widget.RingToPlay(f)
		return
	}
	best := make([]ceremony.Entrant, 0, 3)
	for _, score := range listed(scores.Standings[:cap(best)]) {
		entrant := ceremony.Entrant{Player: scorePlayer(f, score), Place: score.Place}
		if score.TieBreak != "" {
			entrant.Remark = f.Words.Word("tie-break", string(score.TieBreak))
		}
		if score.Place != 0 {
			best = append(best, entrant)
		}
	}
	ceremony.Podium(f, best)
	if f.Clock.During(applause) {
		widget.Applause(f, applause)
	} else {
		widget.Hints(f, widget.Tap("bells.next"))
	}
}
