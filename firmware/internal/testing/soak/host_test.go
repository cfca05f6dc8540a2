package soak

import (
	"time"

	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/tournament"
)

// spellings has more names than there are animals, with their lookalikes and some unusable names.
var spellings = func() []spelling {
	list := []spelling{
		{"An\u200bna", "Anna"}, {"\u0410nna", "Anna"}, {"ANNA", "Anna"}, {"An\u00adna", "Anna"}, {"\u202aBen\u202c", "Ben"},
		{"O\u2019Neil", "O'Neil"}, {"Zoe\u0308", "Zoë"}, {" Mia  Lu ", "Mia Lu"}, {"\uff2bim", "Kim"},
		{"\u3164", ""}, {"\u2800", ""}, {" ", ""}, {"Wolfeschlegelsteinhausenbergerdorff", ""},
	}
	for _, name := range []string{
		"Anna", "Ben", "O'Neil", "Zoë", "Mia Lu", "Kim", "Erna", "Ema", "Dora", "Finn",
		"민준", "小明", "髙橋さくら", "محمد علي", "שָׂרָה", "น้ำผึ้ง", "Nguyễn Thị Hậu", "Наташа", "Ute", "Yusuf",
	} {
		list = append(list, spelling{name, name})
	}
	return list
}()

// host uses every command of the host's page, at any moment, and often with arguments that must be refused.
type host struct{ *venue }

// succeeds adapts a command that cannot be refused.
func succeeds(action func(control.Remote)) func(control.Remote) error {
	return func(r control.Remote) error {
		action(r)
		return nil
	}
}

// hostView is what the host's page shows. The tournament may be nil.
type hostView struct {
	people     []int64
	tournament *tournament.Tournament
}

func (h host) look() (page hostView) {
	h.do(command{name: "look"}, succeeds(func(r control.Remote) {
		page.tournament = r.Status().Tournament
		for _, person := range r.People() {
			page.people = append(page.people, person.ID)
		}
	}))
	return page
}

// somebody prefers the people in the tournament. Now and then it returns an ID that belongs to nobody.
func (h host) somebody(page hostView) int64 {
	switch t := page.tournament; {
	case len(page.people) == 0 || h.chance(0.03):
		return 1 << 40
	case t != nil && t.Winner() != 0 && h.chance(0.4):
		return t.Winner()
	case t != nil && len(t.Entrants) > 0 && h.chance(0.7):
		return pick(h.dice, t.Entrants...).Person
	}
	return pick(h.dice, page.people...)
}

func (h host) act() {
	page := h.look()
	pick(h.dice, h.changePeople, h.changePeople, h.changeTournament, h.changeTournament, h.operate, h.operate)(page)
	h.runFor(h.between(0, time.Second))
}

func (h host) addPerson() {
	name := pick(h.dice, spellings...)
	picture := pick(h.dice, "", "fox", "fox", "owl")
	h.doWith(command{name: "add", spelling: name}, func(r control.Remote, c *command) error {
		added, err := r.AddPerson(name.typed, picture)
		c.person = added.ID
		return err
	})
}

func (h host) changePeople(page hostView) {
	id, other := h.somebody(page), h.somebody(page)
	switch h.IntN(7) {
	case 0:
		name := pick(h.dice, spellings...)
		picture := pick(h.dice, "", "fox")
		h.do(command{name: "rename", person: id, spelling: name}, func(r control.Remote) error {
			_, err := r.EditPerson(id, name.typed, picture)
			return err
		})
	case 1, 2:
		h.do(command{name: "merge", person: id, into: other}, func(r control.Remote) error { return r.MergePeople(id, other) })
	case 3:
		h.do(command{name: "delete", person: id}, func(r control.Remote) error { return r.DeletePerson(id) })
	case 4:
		h.seat(h.IntN(8), pick(h.dice, id, id, 0))
	default:
		h.addPerson()
	}
}

func (h host) seat(seat int, id int64) {
	h.do(command{name: "seat"}, func(r control.Remote) error {
		err := r.Seat(seat, id)
		must(err != nil || r.Status().Seated[seat-1] == id, "person %d has not got seat %d", id, seat)
		return err
	})
}

// someSeats returns none, which means all, or a few.
func (h host) someSeats() (seats []int) {
	for _, i := range h.Perm(6)[:pick(h.dice, 0, 0, 0, 1, 2, 3, 4)] {
		seats = append(seats, i+1)
	}
	return seats
}

// startTournament first adds people if there are few. It does nothing while a tournament is running.
func (h host) startTournament() {
	for tries := 0; tries < 20 && len(h.look().people) < 9; tries++ {
		h.addPerson()
	}
	people := h.look().people
	h.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	plan := tournament.Plan{
		People: people[:min(len(people), pick(h.dice, 2, 3, 4, 5, 7, 9, 20))],
		Seats:  h.someSeats(), Rounds: pick(h.dice, 1, 1, 2, 0), Length: 30 * time.Second,
	}
	h.do(command{name: "start tournament"}, func(r control.Remote) error { return r.Tournament().Start(plan) })
}

func (h host) changeTournament(page hostView) {
	id := h.somebody(page)
	switch h.IntN(12) {
	case 0, 1:
		h.do(command{name: "join"}, func(r control.Remote) error { return r.Tournament().Join(id) })
	case 2, 3:
		h.do(command{name: "leave"}, func(r control.Remote) error { return r.Tournament().Leave(id) })
	case 4:
		seats := h.someSeats()
		h.do(command{name: "move"}, func(r control.Remote) error { return r.Tournament().Move(seats) })
	case 5, 6, 7:
		number := h.IntN(4)
		if page.tournament != nil {
			number = h.IntN(len(page.tournament.Heats) + 2)
		}
		h.do(command{name: "replay heat", heat: number}, func(r control.Remote) error { return r.Tournament().ReplayHeat(number) })
	case 8:
		h.do(command{name: "end tournament"}, endTournament)
	case 9, 10:
		h.do(command{name: "restore tournament"}, restoreTournament)
	default:
		h.startHeat()
	}
}

func (h host) startHeat() { h.do(command{name: "start heat"}, startHeat) }

// operatorCommand is a command that takes no person.
type operatorCommand struct {
	name   string
	action func(control.Remote) error
}

func (h host) operatorCommands() []operatorCommand {
	setOption := func(r control.Remote) error {
		option := pick(h.dice, options.All...)
		return r.SetOption(option.Key, pick(h.dice, append(option.Words(), "nonsense")...))
	}
	return []operatorCommand{
		{"pause", control.Remote.Pause},
		{"resume", control.Remote.Resume},
		{"finish game", control.Remote.FinishGame},
		{"end game", control.Remote.EndGame},
		{"set option", setOption},
		{"pair", succeeds(h.pair)},
		{"announce page", succeeds(h.changeNetwork)},
		{"set preferences", succeeds(h.setPreferences)},
		{"reset option", succeeds(h.resetLanguage)},
		{"show invitation", control.Remote.ShowInvitation},
		{"test buttons", control.Remote.TestButtons},
		{"end button test", succeeds(control.Remote.EndButtonTest)},
		{"test lamps", succeeds(control.Remote.TestLamps)},
		{"reset records", succeeds(control.Remote.ResetRecords)},
		{"power off", succeeds(control.Remote.PowerOff)},
		{"set clock", succeeds(func(r control.Remote) { r.SetClock(h.epoch.Add(h.commandSentAt)) })},
	}
}

func (h host) operate(hostView) {
	chosen := pick(h.dice, h.operatorCommands()...)
	if chosen.name != "power off" || h.chance(0.3) {
		h.do(command{name: chosen.name}, chosen.action)
	}
}

func endTournament(r control.Remote) error     { return r.Tournament().End() }
func restoreTournament(r control.Remote) error { return r.Tournament().Restore() }
func startHeat(r control.Remote) error         { return r.Tournament().StartHeat() }
