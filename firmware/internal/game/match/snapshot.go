package match

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// Snapshot returns the game in the store's format. It shares the Cards with the match, so encode it at once.
func (m *Match) Snapshot(now time.Duration) saved.Game {
	v := &m.Verdict
	snapshot := saved.Game{
		Cards: m.Cards, Lineup: m.Lineup, People: m.People, Seed: m.Seed, First: m.First,
		Closed: m.Closed, PresetDeal: m.PresetDeal, Heat: m.Heat,
		Played: m.Played(now), Limit: m.Limit, Rings: m.Rings, Sprint: saved.Sprint(m.Sprint), Feats: m.Feats,
		Verdict: saved.Verdict{
			Seat: v.Seat, Right: v.Right, DeadHeat: v.DeadHeat, Resolution: v.Resolution,
			Tops: v.Tops, Moved: v.Moved, ToBell: v.ToBell, ClosedAfter: v.ClosedAfter, CouldRing: v.CouldRing,
		},
	}
	for i := range engine.MaxSeats {
		snapshot.Stats[i] = saved.SeatStats(m.Stats[i])
		snapshot.Verdict.Bells[i] = saved.Bell(v.Bells[i])
	}
	return snapshot
}

// Restore is the inverse of Snapshot. It returns false if the game is over or invalid.
func Restore(snapshot *saved.Game) (_ Game, playable bool) {
	v := &snapshot.Verdict
	game := Game{
		Cards: snapshot.Cards, Lineup: snapshot.Lineup, People: snapshot.People, Seed: snapshot.Seed, First: snapshot.First,
		Closed: snapshot.Closed, PresetDeal: snapshot.PresetDeal, Heat: snapshot.Heat,
		playedBefore: snapshot.Played, Limit: snapshot.Limit, Rings: snapshot.Rings, Sprint: Sprint(snapshot.Sprint),
		Feats: snapshot.Feats,
		Verdict: Verdict{
			Seat: v.Seat, Right: v.Right, DeadHeat: v.DeadHeat, Resolution: v.Resolution,
			Tops: v.Tops, Moved: v.Moved, ToBell: v.ToBell, ClosedAfter: v.ClosedAfter, CouldRing: v.CouldRing,
		},
	}
	for i := range engine.MaxSeats {
		game.Stats[i] = Stats(snapshot.Stats[i])
		game.Verdict.Bells[i] = Bell(v.Bells[i])
	}
	return game, game.isPlayable()
}

func (g *Game) isPlayable() bool {
	isDuration := func(d time.Duration) bool { return 0 <= d && d <= 10_000*time.Hour }
	isSeatOrZero := func(seat int) bool { return 0 <= seat && seat <= engine.MaxSeats }
	if g.Cards == nil || g.Cards.Over() || g.Sprint.Done < 0 || g.Sprint.Done >= len(g.Sprint.Reactions) {
		return false
	}
	for i, player := range g.Lineup {
		if !player.Known() || player == seating.Nobody && g.Cards.In(i+1) || player == seating.Dealer && !g.Cards.Rules().Sprint {
			return false
		}
	}
	return isDuration(g.playedBefore) && isDuration(g.Limit) && isSeatOrZero(g.First) && isSeatOrZero(g.Verdict.Seat)
}
