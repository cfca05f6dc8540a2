package display

import (
	"time"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/poster"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
)

// compose lays out a View as it looks at one moment.
func compose(f *widget.Frame, v *viewdata.View, now time.Duration) {
	f.Start(v.Language, !v.Upright, now)
	f.UsePictures(v.Pictures)
	f.Calm = v.Calm
	f.Since = v.Since
	listPlayers(f, v)
	if v.NotSaving == "" || v.Scene == viewdata.Play {
		// Play has a small sign of its own, because its cards must keep their size and place.
		drawScene(f, v)
	} else {
		whole := f.Table
		banner := layout.CutTop(&f.Table, f.Px(20))
		drawScene(f, v)
		f.Table = whole
		drawNotSaving(f, v.NotSaving, banner)
	}
	f.ExtendBackgrounds()
	widget.HoldLine(f, v.Hold)
	f.Shift(paint.Mark{}, f.Margin)
}

// listPlayers tells the frame about everybody whom the View names.
func listPlayers(f *widget.Frame, v *viewdata.View) {
	for i := range v.Seats {
		player := seatsOf(v).player(i + 1)
		f.Animals[i] = player.Animal
		f.Players = append(f.Players, player)
	}
	mostFives := [...]viewdata.Score{v.Scores.MostFives}
	for _, list := range [...][]viewdata.Score{v.Heat.After[:], v.Scores.Standings[:], v.Scores.Quickest[:], mostFives[:]} {
		for _, score := range listed(list) {
			f.Players = append(f.Players, scorePlayer(f, score))
		}
	}
}

// drawScene hands each scene only the parts of the View that it shows.
func drawScene(f *widget.Frame, v *viewdata.View) {
	seats := seatsOf(v)
	goal := goalOf(&v.Rules)
	asking := stillThere{span: v.StillThere, seatedOnly: v.Kiosk}
	switch v.Scene {
	case viewdata.Title:
		poster.Title(f, goal.pictures().cast, goal.phrases().motto)
	case viewdata.Standings:
		drawStandings(f, &v.Scores)
	case viewdata.Records:
		drawRecords(f, &v.Scores, &v.Rules)
	case viewdata.Lobby:
		lobbyScene{
			seats: seats, countdown: v.Countdown, rules: &v.Rules,
			rematch: v.Rematch, picking: v.Picking, shelfLocked: v.Kiosk,
		}.draw(f)
	case viewdata.Shelf:
		newShelfScene(&v.Shelf, v.Countdown).draw(f)
	case viewdata.Options:
		drawOptions(f, &v.Menu, v.Countdown)
	case viewdata.Play:
		playScene{
			seats: seats, game: &v.Game, verdict: &v.Verdict, rules: &v.Rules, goal: goal,
			notice: runningNotice(f, v.Notice), stillThere: asking, notSaving: v.NotSaving != "", sprint: sprintOf(v),
		}.draw(f)
	case viewdata.Paused:
		pausedScene{
			seats: seats, menu: &v.Menu, countdown: v.Countdown, notice: runningNotice(f, v.Notice), stillThere: asking, sprint: sprintOf(v),
		}.draw(f)
	case viewdata.RulePage:
		drawRulePage(f, goal, seats, v.Rules.Sprint, v.Countdown)
	case viewdata.LastRace:
		lastRaceScene{verdict: &v.Verdict, goal: goal}.draw(f)
	case viewdata.Quiz:
		quizScene{question: &v.Quiz, countdown: v.Countdown, rules: v.Rules, goal: goal}.draw(f)
	case viewdata.Result:
		resultScene{seats: seats, tournament: v.Scores.Tournament, ended: v.Game.Ended, offer: v.Offer, countdown: v.Countdown}.draw(f)
	case viewdata.SprintResult:
		sprintResultScene{sprint: &v.Sprint, countdown: v.Countdown, hasShelf: !v.Kiosk}.draw(f)
	case viewdata.NextHeat:
		nextHeatScene{seats: seats, heat: &v.Heat, countdown: v.Countdown, notice: v.Notice, rules: &v.Rules}.draw(f)
	case viewdata.Champion:
		drawChampion(f, &v.Scores, v.Countdown)
	case viewdata.Welcome:
		poster.Welcome(f, v.Title, v.Logo)
	case viewdata.QuietHours:
		poster.QuietHours(f)
	case viewdata.NewRecord:
		drawNewRecord(f, v.Achievements, &v.Rules, v.Countdown)
	case viewdata.Service:
		serviceScene{&v.Service, &v.Menu, v.Countdown}.draw(f)
	case viewdata.Inviting:
		drawInvitation(f, v.Invitation)
	case viewdata.Confirm:
		drawConfirm(f, &v.Confirm, v.Countdown)
	case viewdata.Connecting:
		connectingScene{&v.Connection, v.Countdown}.draw(f)
	}
}
