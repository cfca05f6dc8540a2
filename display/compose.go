package display

import (
	"time"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/poster"
	"halligalli/display/internal/widget"
)

// compose lays out a View as it looks at one moment.
func compose(f *widget.Frame, v *View, now time.Duration) {
	f.Start(v.Language, !v.Upright, now)
	f.UsePictures(v.Pictures)
	f.Calm = v.Calm
	f.Since = v.Since
	listPlayers(f, v)
	if v.NotSaving == "" || v.Scene == Play {
		// Play has a small sign of its own, because its cards must keep their size and place.
		drawScene(f, v)
	} else {
		whole := f.Table
		banner := layout.CutTop(&f.Table, f.Px(20))
		drawScene(f, v)
		f.Table = whole
		v.NotSaving.drawBanner(f, banner)
	}
	f.ExtendBackgrounds()
	widget.HoldLine(f, v.Hold)
	f.Shift(paint.Mark{}, f.Margin)
}

// listPlayers tells the frame about everybody whom the View names.
func listPlayers(f *widget.Frame, v *View) {
	for i := range v.Seats {
		player := v.seats().player(i + 1)
		f.Animals[i] = player.Animal
		f.Players = append(f.Players, player)
	}
	mostFives := [...]Score{v.Scores.MostFives}
	for _, list := range [...][]Score{v.Heat.After[:], v.Scores.Standings[:], v.Scores.Quickest[:], mostFives[:]} {
		for _, score := range listed(list) {
			f.Players = append(f.Players, score.player(f))
		}
	}
}

// drawScene hands each scene only the parts of the View that it shows.
func drawScene(f *widget.Frame, v *View) {
	seats := v.seats()
	goal := goalOf(&v.Rules)
	asking := stillThere{span: v.StillThere, seatedOnly: v.Kiosk}
	switch v.Scene {
	case Title:
		poster.Title(f, goal.pictures().cast, goal.phrases().motto)
	case Standings:
		drawStandings(f, &v.Scores)
	case Records:
		drawRecords(f, &v.Scores, &v.Rules)
	case Lobby:
		lobbyScene{
			seats: seats, countdown: v.Countdown, rules: &v.Rules,
			rematch: v.Rematch, picking: v.Picking, shelfLocked: v.Kiosk,
		}.draw(f)
	case Shelf:
		newShelfScene(&v.Shelf, v.Countdown).draw(f)
	case Options:
		drawOptions(f, &v.Menu, v.Countdown)
	case Play:
		playScene{
			seats: seats, game: &v.Game, verdict: &v.Verdict, rules: &v.Rules, goal: goal,
			notice: v.Notice.running(f), stillThere: asking, notSaving: v.NotSaving != "", sprint: v.sprint(),
		}.draw(f)
	case Paused:
		pausedScene{
			seats: seats, menu: &v.Menu, countdown: v.Countdown, notice: v.Notice.running(f), stillThere: asking, sprint: v.sprint(),
		}.draw(f)
	case RulePage:
		drawRulePage(f, goal, seats, v.Rules.Sprint, v.Countdown)
	case LastRace:
		lastRaceScene{verdict: &v.Verdict, goal: goal}.draw(f)
	case Quiz:
		quizScene{question: &v.Quiz, countdown: v.Countdown, rules: v.Rules, goal: goal}.draw(f)
	case Result:
		resultScene{seats: seats, tournament: v.Scores.Tournament, ended: v.Game.Ended, offer: v.Offer, countdown: v.Countdown}.draw(f)
	case SprintResult:
		sprintResultScene{sprint: &v.Sprint, countdown: v.Countdown, hasShelf: !v.Kiosk}.draw(f)
	case NextHeat:
		nextHeatScene{seats: seats, heat: &v.Heat, countdown: v.Countdown, notice: v.Notice, rules: &v.Rules}.draw(f)
	case Champion:
		drawChampion(f, &v.Scores, v.Countdown)
	case Welcome:
		poster.Welcome(f, v.Title, v.Logo)
	case QuietHours:
		poster.QuietHours(f)
	case NewRecord:
		drawNewRecord(f, v.Achievements, &v.Rules, v.Countdown)
	case Service:
		serviceScene{&v.Service, &v.Menu, v.Countdown}.draw(f)
	case Inviting:
		drawInvitation(f, v.Invitation)
	case Confirm:
		drawConfirm(f, &v.Confirm, v.Countdown)
	case Connecting:
		connectingScene{&v.Connection, v.Countdown}.draw(f)
	}
}
