//go:build !js

package pagekit

import (
	"fmt"
	"maps"
	"slices"

	"halligalli/display/palette"
	"halligalli/engine"
)

// paletteStyleSheet returns the screen's colours as CSS variables.
func paletteStyleSheet() (css []byte) {
	css = append(css, ":root {"...)
	colors := map[string]palette.Color{
		"night": palette.Night, "cloth": palette.Cloth, "beam": palette.Beam, "panel": palette.Panel, "slate": palette.Slate,
		"paper": palette.Paper, "ink": palette.Ink, "mist": palette.Mist, "gold": palette.Gold,
		"good": palette.Good, "forest": palette.Forest, "bad": palette.Bad, "wine": palette.Wine,
	}
	for _, name := range slices.Sorted(maps.Keys(colors)) {
		css = fmt.Appendf(css, " --%s: %s;", name, colors[name].CSS())
	}
	css = append(css, " }\n"...)
	for seat := 1; seat <= engine.MaxSeats; seat++ {
		color := palette.Seat(seat)
		css = fmt.Appendf(css, ".seat-%d { --colour: %s; --ink: %s; }\n", seat, color.CSS(), color.Ink().CSS())
	}
	return css
}
