package display

import (
	"halligalli/display/internal/vec"
	"halligalli/internal/palette"
)

const white = palette.White

var (
	cloth  = palette.Cloth
	beam   = palette.Beam
	panel  = palette.Panel
	night  = palette.Night
	ink    = palette.Ink
	mist   = palette.Mist
	slate  = palette.Slate
	paper  = palette.Paper
	gold   = palette.Gold
	good   = palette.Good
	bad    = palette.Bad
	wine   = palette.Wine
	forest = palette.Forest
)

func seatColor(seat int) vec.Color { return palette.Seat(seat) }

func inkOn(c vec.Color) vec.Color { return c.Ink() }

func darker(c vec.Color) vec.Color { return c.Darker() }

func lighter(c vec.Color) vec.Color { return c.Lighter() }
