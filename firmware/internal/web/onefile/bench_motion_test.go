package main

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"halligalli/firmware"
	"halligalli/firmware/internal/testing/browsertest"
)

// sixCards is a game whose sixth card makes five bananas.
const sixCards = "seats=human,human,human,human,human,human&flips=buttons&deal=B3 P1 P1/P2 L1 L2/L4 S1 S1/S3 B1 L3/P4 S2 B1/B2 L2 P1"

// watchPictures notes each of the browser's frames, and whether it has a new picture. The table sends only pixels that have changed.
const watchPictures = `window.shown = [];
	{
		let isNew = false;
		const put = CanvasRenderingContext2D.prototype.putImageData;
		CanvasRenderingContext2D.prototype.putImageData = function (...args) {
			put.apply(this, args);
			isNew = true;
		};
		requestAnimationFrame(function note(time) {
			shown.push({time, isNew});
			isNew = false;
			requestAnimationFrame(note);
		});
	}`

// flightRates takes the longest movement for the flight. A rest of 150 ms ends a movement.
const flightRates = `{
	const moves = [];
	for (const {time} of shown.filter((frame) => frame.isNew)) {
		if (time - moves.at(-1)?.at(-1) < 150) moves.at(-1).push(time);
		else moves.push([time]);
	}
	const length = (move) => move.at(-1) - move[0];
	const flight = moves.sort((a, b) => length(b) - length(a))[0];
	const frames = shown.filter(({time}) => flight[0] < time && time <= flight.at(-1));
	return {millis: length(flight), pictures: 1000 * (flight.length - 1) / length(flight), frames: 1000 * frames.length / length(flight)};
}`

// BenchmarkAWonFive counts the different pictures that Chromium shows in a second while the won cards fly, beside
// the frames that it draws at all. It plays in the one file and in `halligalli sim`.
func BenchmarkAWonFive(b *testing.B) {
	browser := browsertest.Start(b, browsertest.Chromium, browsertest.DefaultPrivacy)
	for name, start := range map[string]func(*testing.B) string{
		"file": func(b *testing.B) string { return saveFile(b) + "#" + sixCards },
		"sim":  startSimulator,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := &tab{Page: browser.Open(b, browsertest.Window{Width: 1440, Height: 820}, watchPictures)}
				p.Visit(start(b))
				p.waitForTable()
				for seat := 1; seat <= 6; seat++ {
					p.WaitUntil("a card", func() bool { // the table ignores a flip that comes too soon
						p.Keys().Flip(seat)
						time.Sleep(300 * time.Millisecond)
						return browsertest.Eval[int](p, `$$("#events li").filter((row) => row.tableEvent.event == "flip").length`) == seat
					})
				}
				time.Sleep(time.Second)
				p.Run(`shown.length = 0`)
				p.Keys().Ring(4)
				time.Sleep(3 * time.Second)
				require.Equal(b, "right", p.nextEvent("ring").Verdict)
				rates := browsertest.Eval[struct{ Millis, Pictures, Frames float64 }](p, flightRates)
				b.ReportMetric(rates.Millis, "ms-moving")
				b.ReportMetric(rates.Pictures, "pictures/s")
				b.ReportMetric(rates.Frames, "frames/s")
			}
		})
	}
}

// startSimulator returns the URL of a simulator that has dealt sixCards.
func startSimulator(b *testing.B) string {
	address := browsertest.FreeAddress(b).String()
	args := []string{"sim", "--no-open", "--listen", address, "--state", b.TempDir()}
	for flag := range strings.SplitSeq(sixCards, "&") {
		args = append(args, "--"+flag)
	}
	ctx, stop := context.WithCancel(b.Context())
	ended := make(chan int)
	go func() { ended <- firmware.Main(ctx, args) }()
	b.Cleanup(func() {
		stop()
		<-ended
	})
	time.Sleep(time.Second)
	return "http://" + address
}
