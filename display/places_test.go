package display

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/art"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// addPlaces adds ties, players who left or were deleted, and pages on which saving fails.
func addPlaces(all map[string][]exhibit) {
	ranked := func(scene viewdata.Scene, count int, change func(rows *[6]viewdata.Score)) sample {
		v := sample{Scene: scene, Scores: viewdata.Scores{Tournament: true, Standings: entrants(0, count)}}
		change(&v.Scores.Standings)
		return v
	}
	tied := func(rows *[6]viewdata.Score) {
		for i, tieBreak := range []viewdata.TieBreak{viewdata.ByFives, viewdata.ByLot, viewdata.ByWins} {
			rows[i+1].Count, rows[i+1].TieBreak = 30, tieBreak
		}
		rows[5].Place, rows[5].Left, rows[5].Count = 0, true, 44
	}
	deleted := func(rows *[6]viewdata.Score) {
		rows[0] = viewdata.Score{Seat: 1, Place: 1, Count: 12, Finalist: true, Deleted: true}
		rows[1].Finalist = true
	}
	shared := func(rows *[6]viewdata.Score) {
		rows[1].Place, rows[2].Place, rows[1].Count, rows[2].Count = 1, 1, 30, 30
	}
	records := sample{Scene: viewdata.Records}
	copy(records.Scores.Quickest[:], new(entrants(0, 3))[:])
	records.Scores.Quickest[1].Time = 300*ms + 400*time.Microsecond
	all["places"] = []exhibit{
		{"tie-breaks", ranked(viewdata.Standings, 6, tied)}, {"after-final", ranked(viewdata.Standings, 4, deleted)},
		{"shared-lead", ranked(viewdata.Standings, 5, shared).with(func(v *sample) { v.Scores.Tournament = false })},
		{"tied-podium", ranked(viewdata.Champion, 6, tied)}, {"deleted-champion", ranked(viewdata.Champion, 3, deleted)},
		{"shared-podium", ranked(viewdata.Champion, 4, shared)}, {"shared-record", records},
		{"zero-margin", party().rung("B3 B2", [6]int{9}, 0, 400).with(func(v *sample) {
			v.Verdict.DeadHeat, v.Verdict.Bells[0].HeadStart = true, 4*ms
		})},
	}
	for i, v := range []sample{party(), duel().rung("B3 B2", [6]int{9}, ms), party().in(viewdata.Lobby), ranked(viewdata.Standings, 6, tied), {}} {
		all["not-saving"] = append(all["not-saving"], exhibit{string(saveFailures[i]), v}.notSaving(i))
	}
}

var saveFailures = []viewdata.SaveFailure{viewdata.DiskFull, viewdata.DiskReadOnly, viewdata.DataInUse, viewdata.DataTooNew, viewdata.SaveFailed}

func (e exhibit) notSaving(cause int) exhibit {
	e.name += "-not-saving"
	e.view.NotSaving = saveFailures[cause%len(saveFailures)]
	return e
}

func TestEverySceneShowsThatSavingFails(t *testing.T) {
	for i, e := range everyExhibit() {
		v := e.notSaving(i).view
		assert.Positive(t, drawn(v, art.Disk), e.name)
		if v.Scene != viewdata.Play {
			assert.Contains(t, written(v, moment), "Notsaving:", e.name)
			assert.Contains(t, written(v, moment), squeezed("not-saving."+string(v.NotSaving)), e.name)
		}
		v.NotSaving = ""
		assert.Zero(t, drawn(v, art.Disk), e.name)
	}
}

func TestTheStandingsSayWhatDecidedAPlace(t *testing.T) {
	assert.Equal(t, "Tournament points|1.|30|Marie-Thérèse Großmüller|2.|30|fewer right rings|Ben|3.|30|decided by lot|Łucja|"+
		"4.|30|fewer wins|Наташа|5.|22|Oma Inge|–|44|left early|Maximiliane|Tap|Next", texts(exhibitNamed(t, "tie-breaks")))
	assert.Contains(t, texts(exhibitNamed(t, "after-final")), "1.|12|finalist|Deleted player|2.|28|finalist|Ben|3.|26|Łucja")
	assert.Contains(t, texts(exhibitNamed(t, "tied-podium")), "fewer right rings|2.|Ben|decided by lot|3.|Łucja")
	assert.Contains(t, texts(exhibitNamed(t, "deleted-champion")), "Deleted player|wins the tournament!")
}

func TestEverybodyWhoSharesTheLeadIsShownAsALeader(t *testing.T) {
	highlighted := 0
	for _, item := range itemsOf(exhibitNamed(t, "shared-lead"), moment) {
		if item.Color == palette.Paper {
			highlighted++
		}
	}
	assert.Equal(t, 3, highlighted)
	assert.Equal(t, 3, drawn(exhibitNamed(t, "shared-podium"), art.Crown))
	assert.Equal(t, 2, drawn(exhibitNamed(t, "shared-record"), art.Crown))
	assert.Contains(t, texts(exhibitNamed(t, "shared-result")), "2|3|A shared win!")
}

func TestNoMarginHeadStartOrGainIsWrittenAsZero(t *testing.T) {
	for _, e := range everyExhibit() {
		for _, tiny := range []time.Duration{0, 999, -999, 9 * ms} {
			v := e.view
			v.Verdict.Moved = [6]int{}
			for i := range v.Seats {
				v.Seats[i].HeadStart, v.Verdict.Bells[i].HeadStart, v.Verdict.Bells[i].Behind = tiny, tiny, tiny
			}
			assert.NotRegexp(t, `[+−]0|\|0\.00|\|0 µs`, texts(v), e.name)
		}
	}
	assert.Contains(t, texts(exhibitNamed(t, "zero-margin")), "2|tied|3|tied")
}

func TestAReactionIsTheSameNumberOfMillisecondsInEveryScene(t *testing.T) {
	for reaction, want := range map[time.Duration]string{348_999_900: "348", 1_204_900_000: "1204"} {
		for _, name := range []string{"right", "afterword", "last-call", "result", "records", "new-record"} {
			v := exhibitNamed(t, name)
			v.Verdict.Bells[0].After, v.Seats[0].Award = reaction, viewdata.Award{Kind: viewdata.QuickestRing, Time: reaction}
			v.Scores.Quickest[0].Time, v.Achievements[0].Time = reaction, reaction
			assert.Regexp(t, `\|`+want+`(\.\d+)? ms`, texts(v), name)
		}
	}
}

func TestTheWayToTheHostsPageSaysWhatIsNeeded(t *testing.T) {
	assert.Contains(t, texts(exhibitNamed(t, "second-address")), "192.168.178.123:8080 (2/3)")
	assert.Contains(t, texts(exhibitNamed(t, "second-address")), "Tap|Next address")
	assert.NotContains(t, texts(exhibitNamed(t, "invitation")), "Next address")
	assert.Contains(t, texts(exhibitNamed(t, "host-code")), "Host's page: service code")
}

// texts joins all texts of a picture with bars, in the order of drawing.
func texts(v sample) string {
	var all []string
	for _, label := range layOut(standard, v, moment).Labels {
		all = append(all, label.Text)
	}
	return strings.Join(all, "|")
}
