package display

import (
	"time"

	"halligalli/display/internal/widget"
)

// compose draws a View at one moment. Each scene is handed only the parts of it that it shows.
func compose(f *widget.Frame, v *View, now time.Duration) {
	f.Start(v.Language, now)
	switch seats, goal := v.seats(), goalOf(&v.Rules); v.Scene {
	case Title:
		drawTitle(f)
	case Standings:
		scoresScene{&v.Scores}.drawStandings(f)
	case Records:
		scoresScene{&v.Scores}.drawRecords(f)
	case Lobby:
		lobbyScene{seats: seats, countdown: v.Countdown, duel: v.Game.Duel, kiosk: v.Kiosk}.draw(f)
	case Options:
		drawOptions(f, &v.Menu, v.Countdown)
	case Play:
		playScene{seats: seats, game: &v.Game, verdict: &v.Verdict, stillThere: v.StillThere, goal: goal}.draw(f)
	case Paused:
		pausedScene{seats: seats, menu: &v.Menu, countdown: v.Countdown}.draw(f)
	case LastCall:
		lastCallScene{verdict: &v.Verdict, goal: goal}.draw(f)
	case Quiz:
		quizScene{question: &v.Quiz, countdown: v.Countdown, rules: v.Rules, goal: goal}.draw(f)
	case Result:
		resultScene{seats: seats, scores: &v.Scores, ended: v.Game.Ended, countdown: v.Countdown}.draw(f)
	case Connecting:
		connectingScene{&v.Connection, v.Countdown}.draw(f)
	}
	widget.HoldLine(f, v.Hold)
}
