package firmware_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

var kills = flag.Int("kills", 8, "how often TestAPulledPlug kills the table")

// killsPerFolder is so low that the store trims no game, and that some kills happen while a store is created.
const killsPerFolder = 25

// program is the whole program, which TestMain has put on PATH, with one state folder.
type program struct{ state string }

func newProgram(t *testing.T) program {
	if testing.Short() {
		t.Skip("plays whole games in other processes")
	}
	return program{t.TempDir()}
}

func (p program) command(stdin string, args ...string) (cmd *exec.Cmd, stdout, stderr *bytes.Buffer) {
	cmd = exec.Command("halligalli", append(args, "--state", p.state)...)
	stdout, stderr = new(bytes.Buffer), new(bytes.Buffer)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), stdout, stderr
	return cmd, stdout, stderr
}

// run returns standard output and standard error of a command that must exit with that status.
func (p program) run(t *testing.T, status int, stdin string, args ...string) (_, _ string) {
	t.Helper()
	cmd, stdout, stderr := p.command(stdin, args...)
	err := cmd.Run()
	require.Equal(t, status, cmd.ProcessState.ExitCode(), "%v: %s", err, stderr)
	return stdout.String(), stderr.String()
}

// tapping returns a script that taps bell 1 every 11 seconds, which joins, resumes, rings and asks for rematches.
func tapping(taps int) string {
	var script strings.Builder
	for i := range taps {
		fmt.Fprintf(&script, "%ds tap bell1\n", 1+11*i)
	}
	return script.String()
}

// gameEvents returns the complete lines of an event log that belong to games.
func gameEvents(log string) string {
	var kept strings.Builder
	for line := range strings.Lines(log) {
		if strings.Contains(line, `"draw":`) && strings.HasSuffix(line, "\n") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func lastLine(log string) string { return log[strings.LastIndex(strings.TrimSpace(log), "\n")+1:] }

// storeContents is the state and all the events in a store.
type storeContents struct {
	state  saved.State
	events string
}

// readAndCheck also requires that the standings and the records agree with the stored games.
func readAndCheck(t *testing.T, dir string) storeContents {
	require.NoError(t, store.Check(dir))
	state, err := store.ReadState(dir)
	require.NoError(t, err)
	var events strings.Builder
	var finished, wins int
	for number := int64(1); number <= state.LastGame; number++ {
		game, err := store.ReadGame(dir, number)
		require.NoError(t, err)
		require.False(t, game.Incomplete, "game %d", number)
		require.Equal(t, number < state.LastGame || state.Unfinished == nil, game.Ended, "game %d", number)
		lines := gameEvents(string(game.Lines))
		require.Equal(t, 1, strings.Count(lines, `"event":"start"`), "game %d", number)
		events.WriteString(lines)
		if game.Ended {
			var end event.Event
			require.NoError(t, json.Unmarshal([]byte(lastLine(lines)), &end), "game %d", number)
			require.NotEmpty(t, end.Winners, "game %d was abandoned", number)
			finished++
			wins += len(end.Winners)
		}
	}
	require.Equal(t, finished, state.Records.Games)
	for _, standing := range state.Standings {
		require.Equal(t, finished, standing.Games)
		wins -= standing.Wins
	}
	require.Zero(t, wins)
	return storeContents{state, events.String()}
}

// requireResumed checks that the first new event follows from the position of the last old one.
func requireResumed(t *testing.T, old, fresh string) {
	var before, after event.Event
	require.NoError(t, json.Unmarshal([]byte(lastLine(old)), &before))
	require.NoError(t, json.NewDecoder(strings.NewReader(fresh)).Decode(&after))
	require.NotEqual(t, "start", after.Event, "the unfinished game did not come back")
	if after.Event == "flip" {
		before.Draw[*before.Turn-1]--
		require.Equal(t, before.Draw, after.Draw)
	}
}

func TestAPulledPlugLosesNoFinishedGameAndScoresNoneTwice(t *testing.T) {
	p := newProgram(t)
	script := tapping(7000)
	random := rand.New(rand.NewPCG(1, 2))
	var before storeContents
	var resumed, finished int
	for kill := range *kills {
		if kill%killsPerFolder == 0 {
			p.state, before = t.TempDir(), storeContents{}
		}
		cmd, stdout, stderr := p.command(script, "script", "--seed", fmt.Sprint(kill))
		require.NoError(t, cmd.Start())
		// Every other kill waits for a save, so that a slow machine is not killed during start-up each time.
		for deadline := time.Now().Add(time.Minute); kill%2 == 1; time.Sleep(time.Millisecond) {
			seen, err := store.ReadState(p.state)
			require.NoError(t, err)
			if seen.LastGame > before.state.LastGame {
				break
			}
			require.True(t, time.Now().Before(deadline), "nothing is being saved")
		}
		time.Sleep(time.Duration(random.Int64N(int64(60 * time.Millisecond))))
		seen, err := store.ReadState(p.state)
		require.NoError(t, err)
		require.NoError(t, cmd.Process.Kill())
		require.Error(t, cmd.Wait(), "the script ended before the kill")
		require.Empty(t, stderr.String())

		after := readAndCheck(t, p.state)
		require.GreaterOrEqual(t, after.state.Records.Games, seen.Records.Games)
		fresh, kept := strings.CutPrefix(after.events, before.events)
		require.True(t, kept, "kill %d changed earlier games", kill)
		printed := gameEvents(stdout.String())
		common := min(len(fresh), len(printed))
		require.Equal(t, printed[:common], fresh[:common])
		if before.state.Unfinished != nil && fresh != "" {
			requireResumed(t, before.events, fresh)
			resumed++
		}
		finished += after.state.Records.Games - before.state.Records.Games
		before = after
	}
	t.Logf("%d kills, %d games resumed, %d finished", *kills, resumed, finished)
	assert.Positive(t, finished)
}

func TestStatsAndReplayShowWhatWasPlayed(t *testing.T) {
	p := newProgram(t)
	stats, _ := p.run(t, 0, "", "stats")
	assert.Contains(t, stats, "No games in "+p.state)
	stats, _ = p.run(t, 0, "", "stats", "--json")
	assert.JSONEq(t, `{"standings": [], "records": {"games": 0}, "last_game": 0}`, stats)
	_, stderr := p.run(t, 1, "", "replay")
	assert.Contains(t, stderr, "--state")
	left, err := os.ReadDir(p.state)
	require.NoError(t, err)
	assert.Empty(t, left)

	first, _ := p.run(t, 0, "", "script", "--seats", "hard,child", "--seed", "1")
	second, _ := p.run(t, 0, "30s end", "script", "--seats", "hard,child", "--seed", "2")
	replay, _ := p.run(t, 0, "", "replay", "1")
	assert.Equal(t, gameEvents(first), replay)
	replay, stderr = p.run(t, 0, "", "replay")
	assert.Equal(t, gameEvents(second), replay)
	assert.Contains(t, stderr, "game 2 has no end")
	_, stderr = p.run(t, 2, "", "replay", "3")
	assert.Contains(t, stderr, "latest is 2")

	stats, _ = p.run(t, 0, "", "stats")
	assert.Regexp(t, `Hard \(computer, Red\) +1 +1 +\d+\nChild \(computer, Blue\) +1 +0 `, stats)
	stats, _ = p.run(t, 0, "", "stats", "--json")
	assert.Contains(t, stats, `{"seat":1,"player":"hard","games":1,"wins":1,`)
}

func TestStatsShowNoStandingsOnceTheEveningIsOver(t *testing.T) {
	p := newProgram(t)
	who := saved.Who{Seat: 1, Player: seating.Human, Name: "Zoë"}
	for idle, isOver := range map[time.Duration]bool{5 * time.Hour: false, 6 * time.Hour: true} {
		kept, state := store.Open(p.state, func(err error) { t.Error(err) })
		state.LastGame = 1
		state.LastPlayed = time.Now().Add(-idle)
		state.Standings = []saved.Standing{{Who: who, Games: 1, Wins: 1}}
		state.Records.Quickest = []saved.Record{{Who: who, Game: 1, Reaction: 348_999}}
		kept.Save(saved.Update{State: state})
		kept.Close()

		stats, _ := p.run(t, 0, "", "stats")
		assert.Equal(t, !isOver, strings.Contains(stats, "This evening"), stats)
		assert.Regexp(t, `Zoë +348 ms`, stats)
		stats, _ = p.run(t, 0, "", "stats", "--json")
		assert.Equal(t, isOver, strings.Contains(stats, `"standings":[]`), stats)
	}
}

// The file was made by the first release, and is never made again: players have files like it.
func TestAStoreOfFormat1OpensWholeAndResumes(t *testing.T) {
	p := newProgram(t)
	require.NoError(t, os.CopyFS(p.state, os.DirFS("internal/disk/store/testdata/format1")))
	require.NoError(t, store.Check(p.state))
	stats, _ := p.run(t, 0, "", "stats")
	assert.Regexp(t, `Zoë +1 +1 +1\n(.|\n)*Zoë +412 ms +2\n(.|\n)*dealt: 3.*end: 2`, stats)
	for _, finished := range []string{"1", "2"} {
		replay, _ := p.run(t, 0, "", "replay", finished)
		assert.Contains(t, lastLine(replay), `"winners":[1]`)
	}

	before, _ := p.run(t, 0, "", "replay")
	played, stderr := p.run(t, 0, "1s tap bell1\n30s end", "script")
	assert.Empty(t, stderr)
	requireResumed(t, before, gameEvents(played))
	after, _ := p.run(t, 0, "", "replay", "3")
	assert.Equal(t, before+gameEvents(played), gameEvents(after))
}

// A table made this file, and it is never made again. Seat 2's player in the first game has been deleted.
func TestAStoreOfFormat2OpensWholeAndResumes(t *testing.T) {
	p := newProgram(t)
	require.NoError(t, os.CopyFS(p.state, os.DirFS("internal/disk/store/testdata/format2")))
	require.NoError(t, store.Check(p.state))
	before, _ := p.run(t, 0, "", "replay", "4")
	played, stderr := p.run(t, 0, "1s tap bell1\n15s end", "script")
	assert.Empty(t, stderr)
	requireResumed(t, before, gameEvents(played))

	stats, _ := p.run(t, 0, "", "stats")
	assert.Regexp(t, `Zoë +3 +1 +1\n=Bob, Jr. +1 +0 +0\n`, stats)
	people, _ := p.run(t, 0, "", "export", "people")
	assert.Contains(t, people, "\n1,Zoë,cat,3,1,1,,,3\r\n2,\"'=Bob, Jr.\",dog,1,0,0,,,3\r\n")
	games, _ := p.run(t, 0, "", "export", "games")
	assert.Contains(t, games, "\n1,,classic,2,last-player,Blue,Zoë,1,0,0,Blue,,1,1,")
	assert.Contains(t, games, "\n2,2026-12-26 10:25:18,classic,3,last-player,\"Hard (computer, Blue)\",Zoë,1,0,0,")
	assert.Contains(t, games, "\n3,,classic,2,last-player,Zoë,\"'=Bob, Jr.\",2,0,0,Zoë,1,1,1,")
}
