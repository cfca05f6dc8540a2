package display

import (
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
)

// chequers is a logo with a red and a white half, and a blue disc across them.
func chequers(width, height int) *image.RGBA {
	logo := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := color.RGBA{255, 255, 255, 255}
			if dx, dy := x-width/2, y-height/2; dx*dx+dy*dy < height*height/9 {
				c = color.RGBA{0, 60, 200, 255}
			} else if x > width/2 {
				c = color.RGBA{220, 30, 30, 255}
			}
			logo.SetRGBA(x, y, c)
		}
	}
	return logo
}

func addOperator(all map[string][]exhibit) {
	busy := viewdata.ServicePage{
		Time: "14:05", Today: viewdata.Usage{Games: 128, Players: 402, WalkAways: 17}, Total: viewdata.Usage{Games: 123456, Players: 480321, WalkAways: 9876}, Lamp: 2,
		Hours: [24]int{9: 120, 800, 2100, 1500, 1900, 3200, 4100, 12345, 3000, 900, 300, 40, 1},
	}
	for i := range busy.Buttons {
		busy.Buttons[i] = viewdata.ButtonState{Fitted: true, Down: i == 3, Tested: i%3 == 0, Wearing: i == 2, Presses: 1234567 >> i, Bounce: time.Duration(12-i) * 900 * time.Microsecond}
	}
	var bare viewdata.ServicePage
	bare.Buttons[0].Fitted = true
	page := func(p viewdata.ServicePage, name viewdata.PageName) sample {
		p.Name = name
		return sample{Scene: viewdata.Service, Service: p, Countdown: viewdata.Span{From: moment, To: moment + 4*time.Minute}}
	}
	menu := func(p viewdata.ServicePage, cursor int) sample {
		return page(p, "menu").with(func(v *sample) {
			v.Menu = menuOf(cursor, "volume=80", "sound=on", "language=de", "rules=auto", "length=3m", "button-test", "usage", "reset-records", "power-off", "done")
		})
	}
	all["service"] = []exhibit{
		{"lock", page(viewdata.ServicePage{Digits: 6, Entered: 2, Dial: 7}, "lock")}, {"wrong-code", page(viewdata.ServicePage{Digits: 8, Refused: true}, "lock")},
		{"barred", page(bare, "barred")}, {"menu", menu(busy, 0)}, {"reset", menu(bare, 7)},
		{"test", page(busy, "test")}, {"one-bell", page(bare, "test")}, {"games", page(busy, "games")}, {"no-clock", page(bare, "games")},
		{"hours", page(busy, "hours")}, {"no-hours", page(bare, "hours")}, {"buttons", page(busy, "buttons")},
		{"last-buttons", page(busy, "buttons").with(func(v *sample) { v.Service.Above = 10 })}, {"off", page(bare, "off")},
	}

	nicknames := keysOf("nickname")
	score := func(seat, nickname int) viewdata.Score {
		return viewdata.Score{Seat: seat, Player: "human", Nickname: nicknames[nickname], Count: 14, Time: time.Duration(280+17*nickname) * ms}
	}
	achievements := func(lists ...viewdata.RecordList) sample {
		v := sample{Scene: viewdata.NewRecord, Countdown: soon}
		for i, list := range lists {
			v.Achievements[i] = viewdata.Achievement{Score: score(i+1, (i+4*len(lists))%len(nicknames)), List: list, Rank: i + 1, Kept: i == 1}
		}
		return v
	}
	ever, today := viewdata.Scores{List: "ever", Games: 1234, MostFives: score(1, 10)}, viewdata.Scores{List: "since-start"}
	for i := range ever.Quickest {
		ever.Quickest[i], today.Quickest[i] = score(1, i), score(2, 5+i)
	}
	const title = "Großes Sommerfest der Grundschule am Weiher 2027"
	all["kiosk"] = []exhibit{
		{"new-record", achievements("ever")}, {"three-records", achievements("since-start", "most-fives", "today")},
		{"six-records", achievements("ever", "ever", "ever", "today", "today", "most-fives")},
		{"all-time", sample{Scene: viewdata.Records, Scores: ever}}, {"since-start", sample{Scene: viewdata.Records, Scores: today}},
		{"welcome", sample{Scene: viewdata.Welcome, Title: title, Logo: chequers(300, 120)}}, {"only-title", sample{Scene: viewdata.Welcome, Title: "Summer fair"}},
		{"only-logo", sample{Scene: viewdata.Welcome, Logo: chequers(90, 200)}}, {"resting", sample{Scene: viewdata.QuietHours}},
	}
}

func TestALogoKeepsItsShapeAndColours(t *testing.T) {
	for _, size := range panels {
		picture := photo(t, size, sample{Scene: viewdata.Welcome, Logo: chequers(300, 120)})
		var disc image.Rectangle
		for y := range size.Y {
			for x := range size.X {
				if picture.RGBAAt(x, y) == (color.RGBA{0, 60, 200, 255}) {
					disc = disc.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		assert.Greater(t, disc.Dx(), size.X/5, size)
		assert.InDelta(t, disc.Dx(), disc.Dy(), 2, size)
	}
}

func TestAnotherLogoOfTheSameShapeIsPainted(t *testing.T) {
	other := chequers(300, 120)
	other.SetRGBA(150, 60, color.RGBA{A: 255})
	g := newGlass(t, standard)
	g.show(sample{Scene: viewdata.Welcome, Logo: chequers(300, 120)}, moment)
	assert.NotEmpty(t, g.show(sample{Scene: viewdata.Welcome, Logo: other}, moment))
	assert.Equal(t, photo(t, standard, sample{Scene: viewdata.Welcome, Logo: other}).Pix, g.pixels.Pix)
}
