package words

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTimesAreWrittenInTheUnitThatSuitsThem(t *testing.T) {
	const ms = time.Millisecond
	var w Writer
	w.Reset("en", false)
	for d, want := range map[time.Duration]string{
		0: "tied", 999: "tied", -999: "tied", 40_900: "+40 µs", -40_000: "−40 µs", 999_999: "+999 µs", 1_250_000: "+1.2 ms",
		349*ms - 1: "+348 ms", 1025 * ms: "+1025 ms", 12_390 * ms: "+12.3 s",
	} {
		assert.Equal(t, want, w.Margin(d))
	}
	w.Reset("de", false)
	assert.Equal(t, "1,2 ms", w.Duration(1_250_000))
}

func TestPlaceholdersAreFilledInTheLanguagesOwnOrder(t *testing.T) {
	var w Writer
	w.Reset("en", false)
	assert.Equal(t, "2nd with 5 ms", w.Fill("{rank}nd with {time}", "{time}", "5 ms", "{rank}", "2"))
	assert.Equal(t, "{what}: {name}", w.Fill("{name}: {what}", "{name}", "{what}", "{what}", "{name}"), "a name is only text")
	assert.Equal(t, "{name} wins 3", w.Fill("{name} wins {n}", "{n}", "3"), "a later call may fill in the rest")
	assert.Equal(t, "1 five", w.Counted("record.fives", 1))
	w.Reset("zh", false)
	assert.Equal(t, "抢中12次", w.Counted("record.fives", 12))
}

func TestATextOutlastsLaterOnes(t *testing.T) {
	var w Writer
	w.Reset("en", false)
	first, second := w.Clock(245), w.Signed(-3)
	for n := range 1000 {
		w.Number(n)
	}
	assert.Equal(t, "4:05 −3", first+" "+second)
}
