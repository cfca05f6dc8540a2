package firmware

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/saved"
	"halligalli/firmware/internal/store"
	"halligalli/internal/words"
)

// recordCommands read the store. They work while the table runs, and change nothing.
type recordCommands struct {
	Stats  statsCommand  `cmd:"" help:"Show the evening's standings and the records."`
	Replay replayCommand `cmd:"" help:"Print a stored game's events."`
}

type statsCommand struct {
	State string `placeholder:"DIR" help:"Where games and records are kept."`
	JSON  bool   `name:"json" help:"Print JSON instead of tables."`
}

func (c *statsCommand) Run(env *environment) error {
	dir := stateDir(c.State)
	state, err := store.ReadState(dir)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode(struct {
			Standings []saved.Standing `json:"standings"`
			Records   saved.Records    `json:"records"`
			LastGame  int64            `json:"last_game"`
		}{append([]saved.Standing{}, state.Standings...), state.Records, state.LastGame})
	}
	if state.LastGame == 0 {
		_, err := fmt.Fprintf(env.stdout, "No games in %s yet. If the table keeps them elsewhere, name that folder with --state.\n", dir)
		return err
	}
	return printStats(env.stdout, state)
}

func printStats(out io.Writer, state saved.State) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if len(state.Standings) > 0 {
		fmt.Fprintln(w, "This evening\tGames\tWins\tFives")
		for _, s := range state.Standings {
			fmt.Fprintf(w, "%s\t%d\t%d\t%d\n", describePlayer(s.Who), s.Games, s.Wins, s.Fives)
		}
		fmt.Fprintln(w)
	}
	records := state.Records
	if len(records.Quickest) > 0 {
		fmt.Fprintln(w, "Quickest bells\tReaction\tGame")
		for _, r := range records.Quickest {
			fmt.Fprintf(w, "%s\t%.1f ms\t%d\n", describePlayer(r.Who), float64(r.Reaction)/1000, r.Game)
		}
		fmt.Fprintln(w)
	}
	if r := records.MostFives; r != nil {
		fmt.Fprintf(w, "Most fives in a game\tFives\tGame\n%s\t%d\t%d\n\n", describePlayer(r.Who), r.Fives, r.Game)
	}
	fmt.Fprintf(w, "Games dealt: %d. Shuffled and played to the end: %d.\n", state.LastGame, records.Games)
	return w.Flush()
}

// describePlayer uses the screen's names. Where the screen shows a computer's seat by its colour, this says it.
func describePlayer(who saved.Who) string {
	english := words.For("en")
	colour := english.Word("seat", strconv.Itoa(who.Seat))
	if who.Player == party.Human {
		return cmp.Or(who.Name, colour)
	}
	return fmt.Sprintf("%s (computer, %s)", english.Word("value", string(who.Player)), colour)
}

type replayCommand struct {
	State string `placeholder:"DIR" help:"Where games and records are kept."`
	Game  *int64 `arg:"" optional:"" help:"The game's number, as stats shows it. Default: the latest."`
}

func (c *replayCommand) Run(env *environment) error {
	var number int64
	if c.Game != nil {
		if number = *c.Game; number < 1 {
			return badInput(fmt.Errorf("games count from 1, so there is no game %d", number))
		}
	}
	game, err := store.ReadGame(stateDir(c.State), number)
	if errors.Is(err, store.ErrNoGame) && c.Game != nil {
		return badInput(err)
	} else if err != nil {
		return err
	}
	if _, err := env.stdout.Write(game.Lines); err != nil {
		return err
	}
	switch {
	case game.Holed:
		return fmt.Errorf("game %d is incomplete: the store could not keep all of its events", game.Number)
	case !game.Ended:
		env.log.Printf("game %d has no end in the store: these are its events so far", game.Number)
	}
	return nil
}
