// Package attract is the table at rest. It shows silent games of computer players, and between them the
// title, the reigning champion, the standings and the records in turn. Any bell opens the lobby.
package attract

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
)

const (
	pageTime = 8 * time.Second
	demoTime = 40 * time.Second
	// quietCheckTime is how often the table asks whether the quiet hours are over.
	quietCheckTime = time.Minute
)

type attract struct {
	mode.Env
	// topic is the main scene of the present break between two demonstrations.
	topic viewdata.Scene
	// pages are the rest of that break. The first is showing. There are none during a demonstration.
	pages []page
	// until is when the page or the demonstration ends.
	until time.Duration
}

type page struct {
	scene viewdata.Scene
	// index is the page of the standings.
	index int
	// goal is the edition of the records. today is true for those of the day.
	goal  engine.Goal
	today bool
}

// New makes the mode.
func New(env mode.Env) mode.Mode { return &attract{Env: env} }

func (*attract) Info() mode.Info { return mode.Info{Name: "attract", Interruptible: true} }

func (a *attract) Enter() { a.beginBreak(viewdata.Title) }

func (a *attract) Handle(e gesture.Event) {
	if e.IsBellPress() || e.IsMenuPress() {
		a.Go.Lobby(mode.ArrivalBy(e))
	}
}

// Hear shows the way to the host's page by itself, until a first phone has been paired. It shows a new
// title or logo at once.
func (a *attract) Hear(message mode.Message) bool {
	if message == mode.SettingsChanged {
		a.beginBreak(viewdata.Title)
		return true
	}
	wantsPhone := !a.HostPage.Paired && !a.Policy.HidesHostPage && len(a.HostPage.Invitations) > 0
	if message != mode.HostPageChanged || !wantsPhone {
		return false
	}
	a.Go.Invitation(nil)
	return true
}

func (a *attract) Due() timeline.Moment {
	if demo := a.Dealer.Screen.Demo(); demo != nil && demo.Due(false).At < a.until {
		return demo.Due(false)
	}
	return timeline.Timer(a.until)
}

func (a *attract) Wake() {
	if a.Now < a.until {
		a.Dealer.Screen.AdvanceDemo()
		return
	}
	a.Out.Repair = true
	if a.Now > a.ModeSince+a.Settings.Idle {
		a.ForgetGroup() // whoever booked a seat before a restart is not coming back
	}
	switch {
	case len(a.pages) == 0:
		a.beginBreak(a.nextTopic())
	case a.topic == viewdata.QuietHours || a.InQuietHours():
		a.beginBreak(viewdata.Title)
	case len(a.pages) > 1:
		a.pages = a.pages[1:]
		a.until = a.Now + pageTime
	default:
		a.beginDemo()
	}
}

func (a *attract) beginBreak(topic viewdata.Scene) {
	a.Dealer.Screen.EndDemo()
	if a.InQuietHours() {
		a.topic = viewdata.QuietHours
		a.pages = []page{{scene: viewdata.QuietHours}}
		a.until = a.Now + quietCheckTime
		return
	}
	a.topic = topic
	a.pages = a.pagesOf(topic)
	a.until = a.Now + pageTime
}

func (a *attract) pagesOf(topic viewdata.Scene) (pages []page) {
	if operator := a.Settings.Operator; operator.Title != "" || operator.Logo != nil {
		pages = append(pages, page{scene: viewdata.Welcome})
	}
	if topic == viewdata.Records {
		return append(pages, a.recordPages()...)
	}
	count := 1
	if topic == viewdata.Standings {
		count = views.Pages(len(a.Evening.Standings()))
	}
	for index := range count {
		pages = append(pages, page{scene: topic, index: index})
	}
	if topic == viewdata.Title && a.Tournaments.Champion() != 0 {
		pages = append(pages, page{scene: viewdata.Champion})
	}
	return pages
}

// recordPages has a page for each list of records that is not empty.
func (a *attract) recordPages() (pages []page) {
	for _, goal := range engine.Goals() {
		if a.Policy.Nicknames && len(a.todaysQuickest(goal)) > 0 {
			pages = append(pages, page{scene: viewdata.Records, goal: goal, today: true})
		}
		if len(a.Records.Of(goal).Ever().Quickest) > 0 {
			pages = append(pages, page{scene: viewdata.Records, goal: goal})
		}
	}
	return pages
}

// nextTopic skips the topics whose pages would be empty.
func (a *attract) nextTopic() viewdata.Scene {
	switch {
	case a.topic == viewdata.Title && len(a.Evening.Standings()) > 0:
		return viewdata.Standings
	case a.topic != viewdata.Records && len(a.recordPages()) > 0:
		return viewdata.Records
	}
	return viewdata.Title
}

func (a *attract) beginDemo() {
	var lineup seating.Lineup
	for i := range 3 + a.Random.IntN(2) {
		lineup[i] = seating.Player(ai.Easy)
	}
	a.Dealer.Screen.DealDemo(lineup)
	a.pages = nil
	a.until = a.Now + demoTime
}

func (a *attract) todaysQuickest(goal engine.Goal) []saved.Record {
	return a.Records.Of(goal).Quickest(calendar.Date(a.Time()))
}

func (a *attract) Show(frame *views.Frame) {
	view := &frame.View
	if len(a.pages) == 0 {
		views.Match(a.Session, view, a.Dealer.Screen.Demo())
		view.Game.Demo = true
		view.Game.Tips = viewdata.Span{}
		return
	}
	shown := a.pages[0]
	view.Scene = shown.scene
	switch {
	case shown.scene == viewdata.Welcome:
		view.Title = a.Settings.Operator.Title
		view.Logo = a.Settings.Operator.Logo
	case shown.scene == viewdata.Champion:
		view.Scores.Reigning = true
		view.Scores.Standings[0] = views.Entrant(a.Session, a.Tournaments.Champion())
	case shown.today:
		view.Rules.Goal = shown.goal
		view.Scores = views.Quickest(a.todaysQuickest(shown.goal))
		view.Scores.List = views.TodaysList(a.Session)
	case shown.scene == viewdata.Records:
		view.Rules.Goal = shown.goal
		view.Scores = views.Records(a.Session, shown.goal)
	default:
		view.Rules = a.NextRules(seating.Lineup{})
		view.Scores = views.Standings(a.Session, shown.index)
	}
}
