package display

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
)

func addConfirmations(all map[string][]exhibit) {
	for i, action := range []viewdata.Action{viewdata.EndGame, viewdata.FinishGame, viewdata.EndTournament, viewdata.NewEvening, viewdata.ResetRecords, viewdata.SwitchOff} {
		all["confirm"] = append(all["confirm"], exhibit{string(action), sample{
			Scene: viewdata.Confirm, Countdown: viewdata.Span{From: moment, To: moment + 10*time.Second},
			Confirm: viewdata.Confirmation{Action: action, Digits: [3]int{4, 2, 7}, Entered: i % 3, Dial: 1, Seat: i + 1},
		}})
	}
}

func TestAConfirmationSaysWhatIsLostWhatToDialAndHowToCancel(t *testing.T) {
	digits := []string{"4" + "1" + "27", "42" + "1" + "7", "427" + "1"}
	for _, e := range gallery()["confirm"] {
		text := written(e.view, moment)
		assert.NotEqual(t, e.name, squeezed("loss."+e.name), "there is no phrase")
		for _, phrase := range []string{"confirm." + e.name, "loss." + e.name, "confirm.cancel", "dial.count-up", "dial.enter"} {
			assert.Contains(t, text, squeezed(phrase))
		}
		assert.Contains(t, text, squeezed("confirm.copy")+digits[e.view.Confirm.Entered])
	}
}
