package vec

import (
	"image"
	"slices"

	"halligalli/display/palette"
)

// Sprites of at least these widths are packed. The fruit and the letters on a panel's card are mostly
// narrower, so a slow processor has nothing to unpack before it sends a card.
const packedColoured, packedWhite = 96, 20

// Sprite is a finished picture.
type Sprite struct {
	Size image.Point
	// Rows says which pixels of each row need blending.
	Rows []Row

	// A plain sprite has its pixels in pix. Otherwise row y is in packed, from the offset starts[y].
	plain  bool
	pix    []palette.Color
	packed []byte
	starts []int32
}

// A Row is transparent outside From to To, and opaque from SolidFrom to SolidTo.
type Row struct{ From, SolidFrom, SolidTo, To int16 }

// NewPlainSprite returns a sprite to Add rows to. It is not packed, because packing would make a photo larger.
func NewPlainSprite(size image.Point) *Sprite {
	return &Sprite{Size: size, Rows: make([]Row, 0, size.Y), plain: true, pix: make([]palette.Color, 0, size.X*size.Y)}
}

// Line returns the pixels of row y. They may be in scratch, and are then valid until its next use.
func (s *Sprite) Line(y int, scratch *[]palette.Color) []palette.Color {
	if s.plain {
		return s.pix[y*s.Size.X:][:s.Size.X]
	}
	*scratch = slices.Grow((*scratch)[:0], s.Size.X)[:s.Size.X]
	unpack(*scratch, s.packed[s.starts[y]:])
	return *scratch
}

// Bytes is about how much memory the sprite takes.
func (s *Sprite) Bytes() int { return 8*cap(s.Rows) + 4*cap(s.pix) + cap(s.packed) + 4*cap(s.starts) }

func (s *Sprite) reset(size image.Point, plain bool) {
	*s = Sprite{size, s.Rows[:0], plain, s.pix[:0], s.packed[:0], s.starts[:0]}
}

// Add appends the next row of pixels.
func (s *Sprite) Add(row []palette.Color) {
	s.Rows = append(s.Rows, measureRow(row))
	if s.plain {
		s.pix = append(s.pix, row...)
		return
	}
	s.starts = append(s.starts, int32(len(s.packed)))
	s.packed = pack(s.packed, row)
}

func (s *Sprite) clone() *Sprite {
	return &Sprite{s.Size, slices.Clone(s.Rows), s.plain, slices.Clone(s.pix), slices.Clone(s.packed), slices.Clone(s.starts)}
}

// measureRow finds the visible part of a row, and its longest opaque run.
func measureRow(pix []palette.Color) Row {
	var row Row
	run := int16(0)
	for i, c := range pix {
		x := int16(i)
		if c != 0 {
			if row.To == 0 {
				row = Row{x, x, x, x}
			}
			row.To = x + 1
		}
		if c.Alpha() != 255 {
			run = x + 1
		} else if x+1-run > row.SolidTo-row.SolidFrom {
			row.SolidFrom, row.SolidTo = run, x+1
		}
	}
	return row
}
