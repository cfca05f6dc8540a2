package soak

import (
	"cmp"
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
)

const (
	// A table with quiet hours has them from quietFrom until quietUntil o'clock.
	quietFrom, quietUntil = 22, 7
	// quietSlack is how long the table may take to notice that they have begun or ended.
	quietSlack   = 2 * time.Minute
	countOfThree = 3 * time.Second
	// A rule page shows for rulePageTime, or for at least countOfThree if somebody taps.
	rulePageTime = 12 * time.Second
)

var sceneNames = map[viewdata.Scene]string{
	viewdata.Title: "title", viewdata.Standings: "standings", viewdata.Records: "records", viewdata.Lobby: "lobby",
	viewdata.Options: "options", viewdata.Play: "play", viewdata.Paused: "paused", viewdata.LastRace: "last race",
	viewdata.Quiz: "quiz", viewdata.Result: "result", viewdata.Service: "service", viewdata.NewRecord: "new record",
	viewdata.Confirm: "confirm", viewdata.Connecting: "connecting", viewdata.QuietHours: "quiet hours",
	viewdata.NextHeat: "next heat", viewdata.Champion: "crowning", viewdata.Inviting: "invitation",
	viewdata.Shelf: "shelf", viewdata.RulePage: "rule page", viewdata.SprintResult: "sprint result",
}

// observer judges what somebody beside the table sees and hears: the screen, the modes and the volume.
type observer struct {
	settings *session.Settings
	tally    *tally

	mode, previousMode string
	// previousModeLasted is how long previousMode was the mode, and modeSince is when it ended.
	previousModeLasted, modeSince time.Duration
	// longestHold is the longest time for a hold that the settings have had since the table was switched on.
	longestHold time.Duration
	// rulesForHeat is true if the latest rule page followed the call of a heat.
	rulesForHeat bool
	// lastRules are those of the latest game that was dealt or came back from a power cut.
	lastRules string
	// rematch is nil unless the next game must be like the latest one.
	rematch *rematch
	// offered is true if a result has offered this group a fairer game.
	offered bool
	// saysNobodyOut is what the latest screen with any rules said of them.
	saysNobodyOut bool
	shown         viewdata.View
	feats         feats
	// questionEnds is the end of the latest "still there?" that was shown, or 0.
	questionEnds time.Duration
	// commands are those that have succeeded in the present step.
	commands []string
	// learnedTimeAt is zero while the table does not know the time.
	learnedTimeAt time.Time

	// paired is true once a phone has used the key. codeEntered is true while the owner enters the service code.
	paired, codeEntered bool
	// keyEarned is true if the code or the host has asked for the invitation that is showing.
	keyEarned bool
	// announced and preferences are what the pages have told the table since it was switched on.
	announced   []viewdata.Invitation
	preferences session.Preferences
}

func (o *observer) restart() { *o = observer{settings: o.settings, tally: o.tally, paired: o.paired} }

func (o *observer) learnTime(at time.Time) {
	if o.learnedTimeAt.IsZero() {
		o.learnedTimeAt = at
	}
}

func (o *observer) hear(c *command, at time.Time) {
	if c.err == nil {
		o.commands = append(o.commands, c.name)
	}
	if c.err == nil && c.name != "look" {
		o.rematch = nil
	}
	if c.did("set clock") {
		o.learnTime(at)
	}
	o.paired = o.paired || c.did("pair")
}

// beforeStep returns what the screen is asking the players.
func (o *observer) beforeStep(now time.Duration) (facts circumstances) {
	o.commands = nil
	// A stalled step can hold the last digit and the end of the one before it.
	if o.shown.Scene == viewdata.Confirm && o.shown.Confirm.Entered > 0 {
		facts.confirming = o.shown.Confirm.Action
	}
	// A computer player's race hides the question, and can delay its end.
	justRanOut := o.questionEnds != 0 && o.questionEnds <= now && now < o.questionEnds+5*time.Second
	facts.askedStillThere = o.shown.StillThere != viewdata.Span{} || justRanOut
	return facts
}

// readLog judges a step's events, and adds to the facts what they show.
func (o *observer) readLog(events []event.Event, facts *circumstances) {
	for _, e := range events {
		o.feats.follow(e)
		switch e.Event {
		case event.Mode:
			o.previousMode, o.mode = o.mode, e.Mode
			o.previousModeLasted = e.At.Duration() - o.modeSince
			o.modeSince = e.At.Duration()
			o.checkMode(facts)
		case event.Start:
			o.checkDeal(e, facts)
			o.checkRematch(e, facts)
			o.lastRules = e.Rules
		case event.Flip:
			must(o.mode == "play", "a card was flipped in the mode %s", o.mode)
		}
	}
}

func (o *observer) checkMode(facts *circumstances) {
	unlocked := o.previousMode == "lock" && o.codeEntered
	if o.rematch != nil && !o.rematch.survives(o.previousMode, o.mode) {
		o.rematch = nil
	}
	switch o.mode {
	case "attract":
		o.offered = false
		facts.cameToRest = true
	case "options":
		must(!o.settings.Kiosk, "a kiosk opened its options")
	case "service":
		o.tally.count("service menu")
		must(unlocked || o.previousMode == "button-test" || o.previousMode == "invitation", "the service menu opened without the code")
	case "invitation":
		o.keyEarned = unlocked || o.previousMode == "service" || slices.Contains(o.commands, "show invitation")
	case "rules":
		o.checkCountdown()
		o.rulesForHeat = o.previousMode == "call"
	case "lock":
		o.tally.count("lock")
	case "off":
		if !slices.Contains(o.commands, "power off") {
			o.tally.confirmed(*facts, viewdata.SwitchOff)
		}
	}
}

// checkDeal requires that cards are dealt only where everybody has seen it coming, and so never from a menu.
func (o *observer) checkDeal(start event.Event, facts *circumstances) {
	if slices.Contains(o.commands, "start duel") && start.Rules == "duel" {
		return
	}
	switch o.previousMode {
	case "", "play":
	case "rules":
		wasRead := o.previousModeLasted >= countOfThree || slices.Contains(o.commands, "start heat")
		must(wasRead && o.previousModeLasted <= o.rulePageTime(), "the rule page was shown for %v", o.previousModeLasted)
	default:
		o.checkCountdown()
		needsPage := start.Rules == "sprint" || !slices.Contains([]*edition{fives, pairs}, editionOf(start.Rules))
		must(!needsPage || start.Rules == o.lastRules, "%s began without its rule page, after %q", start.Rules, o.lastRules)
	}
	if o.previousMode == "call" || o.previousMode == "rules" && o.rulesForHeat {
		facts.heatStart = &start.At
	}
}

// rulePageTime grows by 6 s for each second that is added to the hold.
func (o *observer) rulePageTime() time.Duration {
	return rulePageTime + 6*(o.longestHold-time.Second)
}

func (o *observer) noteHold(hold time.Duration) {
	o.longestHold = max(o.longestHold, hold)
	if hold > time.Second && o.mode == "play" {
		o.tally.count("game with long holds")
	}
}

func (o *observer) checkRematch(start event.Event, facts *circumstances) {
	if o.rematch != nil && o.rematch.asked {
		o.rematch.check(start, o.previousMode == "rules", o.tally)
	}
	o.rematch = nil
	if !o.settings.Kiosk && facts.heatStart == nil && len(o.commands) == 0 {
		o.rematch = &rematch{last: start}
	}
}

// tookOffer reports whether the game on the screen may be the fairer one that was offered, and says that it is.
func (o *observer) tookOffer() bool { return o.offered && o.saysNobodyOut }

func (o *observer) checkCountdown() {
	countedDown := (o.previousMode == "lobby" || o.previousMode == "call") && o.previousModeLasted >= countOfThree
	must(countedDown, "a game began after %v in the mode %s", o.previousModeLasted, o.previousMode)
}

// quietness says whether the table must be quiet at that time, and whether it may be.
func (o *observer) quietness(now time.Time) (mustBe, mayBe bool) {
	if o.settings.Operator.QuietHours.String() == "" || o.learnedTimeAt.IsZero() {
		return false, false
	}
	isNight := func(t time.Time) bool { return t.Hour() >= quietFrom || t.Hour() < quietUntil }
	earlier := now.Add(-quietSlack)
	return isNight(now) && isNight(earlier) && earlier.After(o.learnedTimeAt), isNight(now) || isNight(earlier)
}

// checkVolume leaves out the service menu and its button test, where the volume is set by ear.
func (o *observer) checkVolume(out table.Output, now time.Time) {
	if len(out.Cues) == 0 || o.mode == "service" || o.mode == "button-test" {
		return
	}
	if mustBeQuiet, _ := o.quietness(now); mustBeQuiet {
		o.tally.count("sound in the quiet hours")
		must(out.Volume <= o.settings.Operator.QuietVolume, "the volume is %d at %v", out.Volume, now)
	}
}

// look judges a picture that may have changed.
func (o *observer) look(view *viewdata.View, now time.Time) {
	o.tally.count(sceneNames[view.Scene])
	if view.Scene == viewdata.Confirm && o.shown.Scene != viewdata.Confirm {
		o.tally.count(confirmationOpened)
	}
	if view.NotSaving != "" {
		o.tally.count("failing disk shown")
	}
	mustBeQuiet, mayBeQuiet := o.quietness(now)
	must(!mustBeQuiet || !view.Game.Demo, "a demonstration runs in the quiet hours")
	must(mayBeQuiet || view.Scene != viewdata.QuietHours, "the quiet hours are shown outside their time")
	o.checkInvitation(view.Invitation)
	checkScreen(view, o.tally)
	o.feats.checkMoments(view, o.tally)
	if o.rematch != nil {
		o.rematch.look(view)
	}
	if o.lastRules == "" && o.mode == "paused" {
		o.lastRules = view.Rules.Name
	}
	if view.Rules.Name != "" {
		o.saysNobodyOut = view.Rules.Out == "never"
	}
	o.offered = o.offered || view.Offer
	o.questionEnds = cmp.Or(view.StillThere.To, o.questionEnds)
	o.shown = *view
}
