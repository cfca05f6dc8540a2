package vec

import (
	"math"
	"slices"
)

// packedWidth is the width from which a sprite is kept as runs of one colour. On a television such
// sprites would otherwise take most of the program's memory.
const packedWidth = 96

// runs is a row of pixels: each colour, and how often it comes.
type runs struct {
	colors  []Color
	lengths []uint8
}

// pack uses r as scratch space, and returns runs that have memory of their own.
func (r *runs) pack(row []Color) runs {
	r.colors, r.lengths = r.colors[:0], r.lengths[:0]
	for _, color := range row {
		if last := len(r.colors) - 1; last >= 0 && r.colors[last] == color && r.lengths[last] < math.MaxUint8 {
			r.lengths[last]++
		} else {
			r.colors, r.lengths = append(r.colors, color), append(r.lengths, 1)
		}
	}
	return runs{slices.Clone(r.colors), slices.Clone(r.lengths)}
}

// Line gives row y of a sprite that is Done. It may use scratch, and is valid for as long as that is.
func (s *Sprite) Line(y int, scratch *[]Color) []Color {
	if s.packed == nil {
		return s.pix[y*s.Size.X:][:s.Size.X]
	}
	*scratch = slices.Grow((*scratch)[:0], s.Size.X)[:s.Size.X]
	rest, row := *scratch, s.packed[y]
	for i, color := range row.colors {
		run := rest[:row.lengths[i]]
		for x := range run {
			run[x] = color
		}
		rest = rest[len(run):]
	}
	return *scratch
}

// Bytes is about how much memory the sprite takes now.
func (s *Sprite) Bytes() int { return 4*len(s.pix) + 8*s.Size.Y + s.packedBytes }

// finishRow takes the next row of a sprite whose shapes are all drawn.
func (z *Rasterizer) finishRow(s *Sprite) {
	row := s.pix[len(s.Rows)*s.Size.X:][:s.Size.X]
	s.Rows = append(s.Rows, survey(row))
	if s.Size.X < packedWidth {
		return
	}
	const sliceHeaders = 48
	packed := z.runs.pack(row)
	s.packed, s.packedBytes = append(s.packed, packed), s.packedBytes+4*cap(packed.colors)+cap(packed.lengths)+sliceHeaders
	if s.Done() {
		s.pix = nil
	}
}
