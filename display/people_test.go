package display

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
)

var (
	animals = strings.Fields("cat dog fox bear rabbit frog owl pig panda lion mouse fish")
	names   = strings.Split("Marie-Thérèse Großmüller,Ben,Łucja,Наташа,Oma Inge,Maximiliane,Zoë,Jo,Søren,Éva,Tim,Aylin", ",")
)

// known returns the people at the seats names and animals, from the one with that index on.
func (v sample) known(first int) sample {
	for i := range v.Seats {
		if seat := &v.Seats[i]; seat.Player == "human" {
			seat.Name, seat.Picture = names[(first+i)%12], animals[(first+i)%12]
		}
	}
	return v
}

func entrants(first, count int) (list [6]viewdata.Score) {
	for i := range count {
		list[i] = viewdata.Score{Seat: 1, Player: "human", Name: names[first+i], Picture: animals[first+i], Place: i + 1, Count: 30 - 4*(first+i)/2, Time: time.Duration(300+i*71) * ms}
	}
	return list
}

// addPeople adds the scenes with people whom the table knows, and those of a tournament.
func addPeople(all map[string][]exhibit) {
	six, best := playing("123456").known(0), entrants(0, 6)
	scores := viewdata.Scores{Standings: best, Quickest: [5]viewdata.Score(best[:5]), MostFives: best[5], Games: 12}
	all["people"] = []exhibit{
		{"picking", six.in(viewdata.Lobby).with(func(v *sample) {
			v.Picking, v.Countdown, v.Seats[0].Ready, v.Seats[5].HeadStart = true, viewdata.Span{From: moment, To: moment + 9*time.Second}, true, 300*ms
			v.Seats[1].Player, v.Seats[2], v.Seats[3] = "", viewdata.Seat{Open: true}, viewdata.Seat{Open: true, Player: "human"}
		})},
		{"known-opening", playing("1245").known(6).with(func(v *sample) {
			v.Game.Opening = true
			for i := range v.Seats {
				v.Seats[i].Top.Count, v.Seats[i].Up = 0, 0
			}
		})},
		{"known-six", six.with(func(v *sample) { v.Seats[1].HeadStart, v.Seats[4].Out = 250*ms, true })},
		{"known-duel", duel().known(9).with(func(v *sample) { v.Seats[0].Locked = true })},
		{"known-three", playing("135").known(7)},
		{"known-verdict", six.known(6).rung("P1 P1 P1 P1 P1 L2", [6]int{31}, 2*ms, 40*ms, 90*ms)},
		{"known-result", six.in(viewdata.Result).with(func(v *sample) { v.Seats[2].Winner, v.Scores, v.Game.Ended = true, scores, "last-bell" })},
		{"known-standings", sample{Scene: viewdata.Standings, Scores: scores}}, {"known-records", sample{Scene: viewdata.Records, Scores: scores}},
	}
	call := six.in(viewdata.NextHeat).with(func(v *sample) {
		v.Heat, v.Seats[0].Ready, v.Seats[3].Ready = viewdata.Heat{Stage: "heats", Number: 12, Of: 16, After: entrants(6, 6)}, true, true
	})
	two := playing("12").known(8).in(viewdata.NextHeat)
	podium := sample{Scene: viewdata.Champion, Scores: viewdata.Scores{Standings: entrants(0, 3)}}
	all["tournament"] = []exhibit{
		{"call", call}, {"not-called", call.with(func(v *sample) {
			v.Seats[1], v.Notice = viewdata.Seat{Open: true}, viewdata.Notice{Seat: 2, Why: "not-called", Shown: soon}
		})},
		{"all-here", call.with(func(v *sample) { v.Countdown = soon })},
		{"nobody-rang", two.with(func(v *sample) {
			v.Heat, v.Notice = viewdata.Heat{Stage: "heats", Number: 1, Of: 3, After: entrants(0, 2)}, viewdata.Notice{Seat: 0, Why: "nobody-rang", Shown: soon}
		})},
		{"final", playing("1234").known(4).in(viewdata.NextHeat).with(func(v *sample) { v.Heat.Stage, v.Seats[4].Open, v.Seats[5].Open = "final", true, true })},
		{"play-off", two.with(func(v *sample) { v.Heat.Stage = "play-off" })},
		{"ranking", sample{Scene: viewdata.Standings, Scores: viewdata.Scores{Tournament: true, Standings: best, Below: 6}}},
		{"champion", podium},
		{"cheer", podium.with(func(v *sample) { v.Scores.Standings, v.Countdown = entrants(9, 3), soon })},
		{"call-menu", sample{Scene: viewdata.Options, Menu: menuOf(2, "done", "standings", "end-tournament")}},
	}
}

func TestAnimalsLeaveTheCardsTheirWindows(t *testing.T) {
	for _, size := range panels[:6] {
		for _, seats := range []string{"12", "135", "1245", "123456"} {
			known := playing(seats).known(0)
			guests := known
			for i := range guests.Seats {
				guests.Seats[i].Picture = ""
			}
			before, after := photo(t, size, guests), photo(t, size, known)
			for _, digit := range seats {
				window := placeOf(new(guests.data()), size, int(digit-'0')).Window
				assert.True(t, samePixels(before, after, window), "seat %c of %s at %v", digit, seats, size)
			}
		}
	}
}

func samePixels(a, b *image.RGBA, box image.Rectangle) bool {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		from, to := a.PixOffset(box.Min.X, y), a.PixOffset(box.Max.X, y)
		if string(a.Pix[from:to]) != string(b.Pix[from:to]) {
			return false
		}
	}
	return true
}

func TestEachSceneOfPeopleShowsTheirAnimals(t *testing.T) {
	for _, e := range gallery()["people"] {
		other := e.view
		for i := range other.Seats {
			if other.Seats[i].Picture != "" {
				other.Seats[i].Picture = "fish"
			}
		}
		other.Scores.Standings[1].Picture, other.Scores.Quickest[1].Picture = "fish", "fish"
		assert.False(t, samePixels(photo(t, standard, e.view), photo(t, standard, other), image.Rectangle{Max: standard}), e.name)
	}
}

func TestAPortraitIsAnAnimalOnAClearSquare(t *testing.T) {
	fox := Portrait("fox", 100)
	assert.Equal(t, image.Rect(0, 0, 100, 100), fox.Bounds())
	assert.Zero(t, fox.At(0, 99))
	red, green, blue, alpha := fox.At(50, 40).RGBA()
	assert.Equal(t, [4]uint32{0xF2, 0x6A, 0x1B, 0xFF}, [4]uint32{red >> 8, green >> 8, blue >> 8, alpha >> 8})
	assert.Nil(t, Portrait("dragon", 100))
}
