package tournament

import (
	"math/rand/v2"
	"slices"
)

// A slot is an entrant's place in a heat that is being drawn.
type slot struct {
	entrant int
	// missing is how many heats the entrant still needs, this one included. It is 0 or less for a stand-in.
	missing int
}

// A draw deals entrants into heats, so that few of them meet twice.
type draw struct {
	rng   *rand.Rand
	heats [][]slot
	// meetings counts the heats that two entrants share. Its diagonal therefore counts each entrant's heats.
	meetings [][]int
}

// drawHeats returns the people of the fewest heats, as even in size as possible, that give everybody present
// their Rounds. Whoever is missing the most heats plays first. Somebody who would be alone gets a stand-in.
func (t draft) drawHeats() (heats [][]int64) {
	d := t.newDraw()
	var queue []slot
	for i, entrant := range t.Entrants {
		if !entrant.Left {
			queue = append(queue, slot{i, t.Rounds - d.meetings[i][i]})
		}
	}
	if len(queue) < 2 {
		return nil
	}
	d.fill(queue, t.Bells.Count())
	d.mix()
	for _, heat := range d.heats {
		people := make([]int64, len(heat))
		for i, position := range d.rng.Perm(len(heat)) {
			people[position] = t.Entrants[heat[i].entrant].Person
		}
		heats = append(heats, people)
	}
	return heats
}

// newDraw counts the meetings in the heats that are fixed already.
func (t draft) newDraw() *draw {
	d := &draw{rng: rand.New(rand.NewPCG(t.Seed, uint64(len(t.Heats))))}
	for range t.Entrants {
		d.meetings = append(d.meetings, make([]int, len(t.Entrants)))
	}
	for _, heat := range t.Heats {
		var slots []slot
		for _, player := range heat.Players {
			if i := t.entrantIndex(player.Person); i >= 0 {
				slots = append(slots, slot{entrant: i})
			}
		}
		d.countMeetings(slots)
	}
	return d
}

func (d *draw) fill(queue []slot, bells int) {
	openSlots, heatsLeft := 0, 0
	for _, waiting := range queue {
		openSlots += max(waiting.missing, 0)
		heatsLeft = max(heatsLeft, waiting.missing)
	}
	heatsLeft = max(heatsLeft, ceilDiv(openSlots, bells))
	d.rng.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
	for ; heatsLeft > 0; heatsLeft-- {
		slices.SortStableFunc(queue, func(a, b slot) int { return b.missing - a.missing })
		size := max(ceilDiv(openSlots, heatsLeft), 2)
		heat := slices.Clone(queue[:size])
		for i := range heat {
			if queue[i].missing > 0 {
				openSlots--
			}
			queue[i].missing--
		}
		d.heats = append(d.heats, heat)
		d.countMeetings(heat)
	}
}

func (d *draw) countMeetings(heat []slot) {
	for _, a := range heat {
		for _, b := range heat {
			d.meetings[a.entrant][b.entrant]++
		}
	}
}

// These bound the work of mix, during which the table waits.
const (
	swapsPerHeat   = 300
	maxHeatsToSwap = 20
)

// mix tries random swaps between heats, and keeps each one that does not make more people meet again.
// It swaps only two people who are missing the same number of heats, so nobody waits a round longer.
func (d *draw) mix() {
	type position struct{ heat, index int }
	var all []position
	var byMissing [maxRounds + 1][]position
	for h, heat := range d.heats {
		for i, slot := range heat {
			if slot.missing > 0 {
				all = append(all, position{h, i})
				byMissing[slot.missing] = append(byMissing[slot.missing], position{h, i})
			}
		}
	}
	for range swapsPerHeat * min(len(d.heats), maxHeatsToSwap) {
		from := all[d.rng.IntN(len(all))]
		here := d.heats[from.heat]
		candidates := byMissing[here[from.index].missing]
		to := candidates[d.rng.IntN(len(candidates))]
		there := d.heats[to.heat]
		a, b := here[from.index].entrant, there[to.index].entrant
		if includes(here, b) || includes(there, a) {
			continue
		}
		addedCost := d.replace(here, from.index, b) + d.replace(there, to.index, a)
		if addedCost > 0 {
			d.replace(here, from.index, a)
			d.replace(there, to.index, b)
		}
	}
}

func includes(heat []slot, entrant int) bool {
	return slices.ContainsFunc(heat, func(s slot) bool { return s.entrant == entrant })
}

// replace puts another entrant into a heat, and returns what that adds to the cost. A first meeting is
// free, and each further meeting of the same two people costs more.
func (d *draw) replace(heat []slot, index, in int) (cost int) {
	price := func(earlierMeetings int) int { return earlierMeetings + min(earlierMeetings, 1) }
	out := heat[index].entrant
	heat[index].entrant = in
	for _, slot := range heat {
		other := slot.entrant
		if other == in {
			continue
		}
		d.meetings[out][other]--
		d.meetings[other][out]--
		cost += price(d.meetings[in][other]) - price(d.meetings[out][other])
		d.meetings[in][other]++
		d.meetings[other][in]++
	}
	return cost
}
