package store

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"

	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/format/saved"
)

// ReadState returns what the table in dir last saved, or the zero State if it has no store. Like the
// other readers it works beside a running table, needs no right to write, and leaves dir as it is.
func ReadState(dir string) (saved.State, error) {
	var state saved.State
	if err := view(dir, func(tx *sqltx.Tx) { state = schema.ReadState(tx) }); err != nil {
		return saved.State{}, explain(dir, err, "")
	}
	return state, nil
}

// Check reads the whole store in dir, and says what is wrong with it and how to repair that.
// Having no store yet is no fault.
func Check(dir string) error { return explain(dir, view(dir, schema.Check), "") }

// ErrNoGame is in the error for a game that was never played, or is no longer kept.
var ErrNoGame = errors.New("no such game")

// Game is a stored game.
type Game = schema.Game

// ReadGame returns a game by its number, or the latest for 0.
func ReadGame(dir string, number int64) (Game, error) {
	var game Game
	var oldest, latest int64
	err := view(dir, func(tx *sqltx.Tx) {
		oldest, latest = schema.GamesKept(tx)
		game = schema.ReadGame(tx, cmp.Or(number, latest))
	})
	switch {
	case err != nil:
		return Game{}, explain(dir, err, "")
	case latest == 0:
		return Game{}, fmt.Errorf("%w: %s has none yet; if the table keeps them elsewhere, name that folder with --state", ErrNoGame, dir)
	case game.Number == 0:
		return Game{}, fmt.Errorf("%w: %d is not kept in %s, whose oldest is %d and latest is %d", ErrNoGame, number, dir, oldest, latest)
	}
	return game, nil
}

// ReadOccasions returns the stored occasions of one kind. After them come those that are not stored yet,
// which held finds in the state of the same moment.
func ReadOccasions(dir string, kind saved.OccasionKind, held func(saved.State) []saved.Occasion) (occasions []saved.Occasion, _ error) {
	err := view(dir, func(tx *sqltx.Tx) { occasions = schema.ReadOccasions(tx, kind, held(schema.ReadState(tx))) })
	return occasions, explain(dir, err, "")
}

// These say how many summaries are held in memory together. A person's games are mostly read a page at a time.
const (
	summariesAtOnce    = 1000
	personsGamesAtOnce = 200
)

// ReadSummaries returns the games in dir that have ended, oldest first, and stops after an error. It
// holds no lock while the caller has a game, so the caller may be as slow as it likes.
func ReadSummaries(dir string) iter.Seq2[saved.Summary, error] {
	return readInBatches(dir, 0, func(tx *sqltx.Tx, after int64) []saved.Summary {
		return schema.ReadSummaries(tx, after, summariesAtOnce)
	})
}

// ReadGamesOf is ReadSummaries for the games of one person, the latest first. It begins below the game with
// the number before, unless that is 0.
func ReadGamesOf(dir string, person, before int64) iter.Seq2[saved.Summary, error] {
	return readInBatches(dir, cmp.Or(before, math.MaxInt32), func(tx *sqltx.Tx, before int64) []saved.Summary {
		return schema.ReadGamesOf(tx, person, before, personsGamesAtOnce)
	})
}

// readInBatches calls read for the games that follow the game numbered start, and then for those that follow
// the last one it has returned. Each call has a transaction of its own.
func readInBatches(dir string, start int64, read func(tx *sqltx.Tx, previous int64) []saved.Summary) iter.Seq2[saved.Summary, error] {
	return func(yield func(saved.Summary, error) bool) {
		previous := start
		for {
			var games []saved.Summary
			err := view(dir, func(tx *sqltx.Tx) { games = read(tx, previous) })
			if err != nil {
				yield(saved.Summary{}, explain(dir, err, ""))
			}
			if err != nil || len(games) == 0 {
				return
			}
			for _, game := range games {
				if !yield(game, nil) {
					return
				}
				previous = game.Game
			}
		}
	}
}
