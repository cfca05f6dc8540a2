package firmware

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"halligalli/display/words"
	"halligalli/firmware/internal/disk/export"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
)

// recordCommands use the store. All but restore work while the table runs, and leave the store as it is.
type recordCommands struct {
	Stats   statsCommand   `cmd:"" help:"Show the evening's standings and the records."`
	Replay  replayCommand  `cmd:"" help:"Print a stored game's events."`
	Export  exportCommand  `cmd:"" help:"Print the people, the games, the tournaments or the usage as CSV for a spreadsheet."`
	Backup  backupCommand  `cmd:"" help:"Copy all that the table has stored into one file. The table may be running."`
	Restore restoreCommand `cmd:"" help:"Bring a backup back, and keep what it replaces. Stop the table first."`
}

type stateFlag struct {
	State string `placeholder:"DIR" help:"Where games and records are kept."`
}

type statsCommand struct {
	stateFlag
	JSON bool `name:"json" help:"Print JSON instead of tables."`
}

func (c *statsCommand) Run(env *environment) error {
	dir := stateDir(c.State)
	state, err := store.ReadState(dir)
	if err != nil {
		return err
	}
	eveningIsOver := !state.LastPlayed.IsZero() && time.Since(state.LastPlayed) >= saved.EveningGap
	if eveningIsOver || state.Standings == nil {
		state.Standings = []saved.Standing{} // JSON has an empty list, not null
	}
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode(struct {
			Standings []saved.Standing `json:"standings"`
			Records   saved.Records    `json:"records"`
			LastGame  int64            `json:"last_game"`
		}{state.Standings, state.Records, state.LastGame})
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
			fmt.Fprintf(w, "%s\t%d\t%d\t%d\n", export.PlayerName(s.Who), s.Games, s.Wins, s.Fives)
		}
		fmt.Fprintln(w)
	}
	printRecords(w, "", state.Records)
	for _, edition := range slices.Sorted(maps.Keys(state.Records.Editions)) {
		printRecords(w, " at "+edition, state.Records.Editions[edition])
	}
	fmt.Fprintf(w, "Games dealt: %d. Shuffled and played to the end: %d.\n", state.LastGame, state.Records.Games)
	return w.Flush()
}

func printRecords(w io.Writer, edition string, records saved.Records) {
	printTimes(w, "Quickest bells"+edition+"\tReaction", records.Quickest)
	if r := records.MostFives; r != nil {
		fmt.Fprintf(w, "Most fives in a game%s\tFives\tGame\n", edition)
		fmt.Fprintf(w, "%s\t%d\t%d\n\n", holderName(*r), r.Fives, r.Game)
	}
	printTimes(w, "Best sprints"+edition+"\tScore", records.Sprints)
}

func printTimes(w io.Writer, heading string, records []saved.Record) {
	if len(records) == 0 {
		return
	}
	fmt.Fprintln(w, heading+"\tGame")
	for _, r := range records {
		fmt.Fprintf(w, "%s\t%d ms\t%d\n", holderName(r), r.Reaction.Duration().Milliseconds(), r.Game)
	}
	fmt.Fprintln(w)
}

func holderName(record saved.Record) string {
	if record.Nickname != "" {
		return words.For("en").Word("nickname", record.Nickname)
	}
	return export.PlayerName(record.Who)
}

type replayCommand struct {
	stateFlag
	Game *int64 `arg:"" optional:"" help:"The game's number, as stats shows it. Default: the latest."`
}

func (c *replayCommand) Run(env *environment) error {
	var number int64
	if c.Game != nil {
		number = *c.Game
		if number < 1 {
			return badInput(fmt.Errorf("games count from 1, so there is no game %d", number))
		}
	}
	game, err := store.ReadGame(stateDir(c.State), number)
	if errors.Is(err, store.ErrNoGame) && c.Game != nil {
		return badInput(err)
	}
	if err != nil {
		return err
	}
	if _, err := env.stdout.Write(game.Lines); err != nil {
		return err
	}
	switch {
	case game.Incomplete:
		return fmt.Errorf("game %d is incomplete: the store could not keep all of its events", game.Number)
	case !game.Ended:
		env.log.Printf("game %d has no end in the store: these are its events so far", game.Number)
	}
	return nil
}

type exportCommand struct {
	stateFlag
	Kind string `arg:"" name:"what" enum:"people,games,usage,tournaments" help:"people, games, usage or tournaments."`
	// Windows PowerShell recodes what is redirected with >, so the command can write the file itself.
	File string `arg:"" optional:"" help:"The file to write, such as people.csv. Default: standard output."`
}

func (c *exportCommand) Run(env *environment) error {
	dir := stateDir(c.State)
	write := func(w io.Writer) error { return export.Write(w, dir, c.Kind) }
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		missing := fmt.Errorf("there is no %s; if the table keeps its games elsewhere, name that folder with --state", dir)
		if export.IsExport(c.File) {
			return badInput(fmt.Errorf("%s is left as it is: %w", c.File, missing))
		}
		env.log.Print(missing)
	}
	if isStdout(c.File) {
		return write(env.stdout)
	}
	if err := checkOverwrite(c.File, dir, "export", export.IsExport); err != nil {
		return badInput(err)
	}
	if err := safefile.Fill(c.File, 0o644, write); err != nil {
		return fmt.Errorf("%s was not written: %w", c.File, err)
	}
	_, err := fmt.Fprintf(env.stdout, "Wrote %s from %s.\n", c.File, dir)
	return err
}

func isStdout(name string) bool { return name == "" || name == "-" }

// checkOverwrite allows a new file, or an earlier file of the same kind, unless the store in dir needs that name.
func checkOverwrite(name, dir, kind string, isOfKind func(path string) bool) error {
	file, err := os.Stat(name)
	exists := err == nil
	switch {
	case exists && !file.Mode().IsRegular():
		return fmt.Errorf("%s is a folder or a device; name a file", name)
	case store.IsOwnFile(dir, name):
		return fmt.Errorf("%s is one of the table's own files; name another", name)
	case exists && !isOfKind(name):
		return fmt.Errorf("%s exists and is no earlier %s, so it is left as it is; name another file, or delete that one first", name, kind)
	}
	return nil
}
