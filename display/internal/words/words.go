// Package words has everything that the screen says, in English and German.
package words

// Language is an index into a Phrase.
type Language int

// The languages.
const (
	English Language = iota
	German
)

// For is the language with that code, or English.
func For(code string) Language {
	if code == "de" {
		return German
	}
	return English
}

// Phrase is one text in each language.
type Phrase [2]string

// All lists every Phrase of the package.
var All []Phrase

func say(english, german string) Phrase {
	All = append(All, Phrase{english, german})
	return Phrase{english, german}
}

// The bells and what they do.
var (
	Tap         = say("Tap", "Tippen")
	Hold        = say("Hold", "Halten")
	RingToPlay  = say("Ring any bell to play!", "Klingle und spiel mit!")
	JoinOrLeave = say("Join or leave", "Rein oder raus")
	Next        = say("Next", "Weiter")
	Choose      = say("Choose", "Wählen")
	Back        = say("Back", "Zurück")
	Leave       = say("Leave", "Beenden")
	Menu        = say("Menu", "Menü")
	Rematch     = say("Ring for a rematch!", "Klingle zur Revanche!")
	WellPlayed  = say("Well played!", "Gut gespielt!")
)

// The attract pages and the lobby.
var (
	Motto      = say("Five of a fruit? Ring!", "Fünf gleiche Früchte? Klingeln!")
	Unofficial = say("An unofficial table for Haim Shafir's game", "Ein inoffizieller Tisch für Haim Shafirs Spiel")
	Standings  = say("Tonight's winners", "Sieger des Abends")
	NoWinners  = say("Be the first to win!", "Hol dir den ersten Sieg!")
	Records    = say("Fastest bells", "Schnellste Klingeln")
	NoRecords  = say("Set the first record!", "Stell den ersten Rekord auf!")
	MostFives  = say("Most fives", "Meiste Fünfer")
	Games      = say("Games", "Spiele")
	WhoPlays   = say("Who's playing?", "Wer spielt mit?")
	Join       = say("Join in!", "Mach mit!")
	Options    = say("Options", "Optionen")
)

// The game.
var (
	DemoRing   = say("Demo: ring any bell to play!", "Demo: Klingle und spiel mit!")
	Soon       = say("up next", "gleich")
	Nudge      = say("Your turn: flip a card!", "Du bist dran: Deck auf!")
	LastChance = say("Last chance!", "Letzte Chance!")
	LastBell   = say("The next ring ends the game!", "Das nächste Klingeln entscheidet!")
	StillThere = say("Still there? Ring any bell!", "Noch da? Einfach klingeln!")
	DeadHeat   = say("Dead heat!", "Gleichauf!")
	Paused     = say("Paused", "Pause")
	HowToPause = say("Pause: hold two bells after a ring", "Pause: nach dem Läuten zwei Klingeln halten")
	GetReady   = say("Get ready!", "Achtung, fertig …")
	Restored   = say("Your game is still here!", "Euer Spiel ist noch da!")
	NoRing     = say("No ring to show yet", "Noch kein Klingeln zu sehen")
	CardShown  = say("Card", "Karte")
	Wins       = say("wins!", "gewinnt!")
	SharedWin  = say("A shared win!", "Geteilter Sieg!")
	GameOver   = say("Game over", "Spiel vorbei")
	Fastest    = say("Fastest", "Bestzeit")
)

// The quiz.
var (
	Watch     = say("Watch closely …", "Schau genau hin …")
	RingOrNot = say("Ring or not?", "Klingeln oder nicht?")
	ItsFive   = say("It's five!", "Es sind fünf!")
	Wait      = say("Wait", "Warten")
	NoFive    = say("No five", "Keine Fünf")
	Correct   = say("Correct!", "Richtig!")
	Oops      = say("Oops!", "Hoppla!")
	NewQuiz   = say("New quiz", "Neues Quiz")
	Perfect   = say("Perfect!", "Perfekt!")
	WellDone  = say("Well done!", "Gut gemacht!")
	Practise  = say("Try again!", "Gleich noch mal!")
)

// Colors names the seats.
var Colors = [...]Phrase{
	say("Red", "Rot"), say("Blue", "Blau"), say("Yellow", "Gelb"), say("Green", "Grün"), say("Purple", "Lila"), say("Orange", "Orange"),
}

// Tips teach the game. The last is for duels only.
var Tips = [...]Phrase{
	say("Ring at exactly five, not at six!", "Klingle bei genau fünf, nicht bei sechs!"),
	say("Covering a card can make five", "Auch Zudecken kann fünf ergeben"),
	say("Don't recount: see what the card changed", "Nicht neu zählen: Was ist jetzt anders?"),
	say("Look out for a 4 and a 1", "Achte auf eine 4 und eine 1"),
	say("Each fruit has just one 5-card", "Jede Frucht hat nur eine 5er-Karte"),
	say("Don't follow another bell. Look first!", "Nicht einfach mitklingeln. Erst schauen!"),
	say("Few cards left? Ring only when sure", "Wenig Karten? Klingle nur, wenn du sicher bist"),
	say("A ring locks your bell until they flip", "Wer klingelt, wartet auf die Karte des Gegners"),
}

// Keys translates the strings of a View: menu keys and values, levels, faults, endings and lessons.
var Keys = map[string]Phrase{
	"rules":       say("Rules", "Regeln"),
	"pace":        say("Pace", "Tempo"),
	"ending":      say("Ending", "Ende"),
	"level":       say("Level", "Stärke"),
	"computers":   say("Computers", "Computer"),
	"aid":         say("Counting aid", "Zählhilfe"),
	"tips":        say("Tips", "Tipps"),
	"even-odds":   say("Even odds", "Faire Chancen"),
	"sound":       say("Sound", "Ton"),
	"quiz":        say("Quiz", "Quiz"),
	"new-evening": say("New evening", "Neuer Abend"),
	"done":        say("Done", "Fertig"),
	"resume":      say("Play on", "Weiterspielen"),
	"last-call":   say("Who was first?", "Wer war zuerst?"),
	"quit":        say("End the game", "Spiel beenden"),

	"auto":      say("Auto", "Auto"),
	"classic":   say("Classic", "Klassisch"),
	"duel":      say("Duel", "Duell"),
	"relaxed":   say("Relaxed", "Gemütlich"),
	"normal":    say("Normal", "Normal"),
	"fast":      say("Fast", "Schnell"),
	"last-bell": say("Last bell", "Letzte Klingel"),
	"all-cards": say("All cards", "Alle Karten"),
	"child":     say("Child", "Kind"),
	"easy":      say("Easy", "Leicht"),
	"hard":      say("Hard", "Schwer"),

	"stuck": say("Button stuck", "Taste klemmt"),
	"noisy": say("Button noisy", "Taste gestört"),

	"last-player": say("Last one in", "Bis zuletzt im Spiel"),
	"no-flips":    say("No cards left to flip", "Alle Karten liegen"),
	"time-limit":  say("Time is up", "Die Zeit ist um"),

	"five":         say("Exactly five of one fruit: ring!", "Genau fünf gleiche Früchte: klingeln!"),
	"single":       say("One card can be five all by itself.", "Eine Karte allein kann schon fünf sein."),
	"four-one":     say("A 4 and a 1 make five.", "Eine 4 und eine 1 sind fünf."),
	"four":         say("Four is one too few.", "Vier ist eine zu wenig."),
	"six":          say("Six is one too many.", "Sechs ist eine zu viel."),
	"two-fruits":   say("Different fruits don't add up.", "Nur gleiche Früchte zählen zusammen."),
	"cover-makes":  say("Covering a card made the five.", "Durch das Zudecken sind es fünf."),
	"cover-breaks": say("The new card broke the five.", "Mit der neuen Karte ist die Fünf weg."),
}
