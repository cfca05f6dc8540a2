package art

import (
	"fmt"

	"halligalli/engine"
)

// Swirl is the icon of Twist.
var Swirl = define([]layer{line(10, "M50 50Q62 46 62 58C60 76 28 74 28 50C28 20 82 18 84 54C84 98 8 102 7 50Q8 16 40 7")})

// A dye is one of the colours that fruit has in Twist and Party. Each has its own pattern too:
// red is plain, yellow has dots, green has stripes and blue has checks.
type dye struct {
	color, edge uint32
	pattern     layer
}

var dyes = [...]dye{
	engine.Red:    {color: 0xE3242B, edge: 0x5E0812},
	engine.Yellow: {0xFFDD26, 0x5C3A00, layer{path: everyOtherCell(7, 15, "M%[1]d %[2]d"), line: 11, color: 0x8A5200}},
	engine.Green:  {0x149A3C, 0x073D18, layer{path: "M0 17L100 17M0 39L100 39M0 61L100 61M0 83L100 83", line: 8.5, color: 0xDDFFD0}},
	engine.Blue:   {0x1238B8, 0x08164E, layer{path: everyOtherCell(0, 20, "M%[1]d %[2]dL%[3]d %[2]d %[3]d %[4]d %[1]d %[4]dZ"), color: 0x74B4FF}},
}

// everyOtherCell repeats a path on the dark cells of a chessboard. The path is a format for a cell's left, top, right and bottom.
func everyOtherCell(start, size int, path string) (all string) {
	for y := start; y < 100; y += size {
		for x := start + y/size%2*size; x < 100; x += 2 * size {
			all += fmt.Sprintf(path, x, y, x+size, y+size)
		}
	}
	return all
}

// fill returns the layers of a shape in the dye.
func (d dye) fill(shape string) []layer {
	layers := []layer{{path: shape, color: d.color, rim: 3.2, rimColor: d.edge}}
	if d.pattern.path != "" {
		d.pattern.within = shape
		layers = append(layers, d.pattern)
	}
	return layers
}

// A silhouette is a fruit that is known by its outline alone. Its stalk and leaves are dark, so that they add no colour.
type silhouette struct{ body, stalk, shine string }

var silhouettes = [...]silhouette{
	engine.Banana: {
		"M72 17C66 40 46 55 11 53C4 54 3 64 7 70C22 96 62 100 83 76C98 58 97 32 86 17Z",
		"M72 18L73 4 85 4 86 18ZM11 52Q0 55 5 69Q13 62 11 52Z", "M73 38Q66 52 52 58",
	},
	engine.Plum: {
		"M50 27C32 17 16 36 16 58C16 80 33 96 50 96C67 96 84 80 84 58C84 36 68 17 50 27Z",
		"M46 28Q47 14 39 7L45 3Q53 11 53 18C58 4 74 2 87 8C80 24 64 26 54 23L54 28Q69 54 58 82Q61 54 46 28Z", "M36 36Q28 42 26 54",
	},
	engine.Lemon: {
		"M5 68C3 62 9 59 10 52C12 36 25 25 41 21C57 16 73 19 83 27C88 30 93 27 95 32C97 38 91 41 90 48C88 64 75 75 59 79C43 84 27 81 17 73C12 70 7 73 5 68Z",
		"", "M20 47Q26 34 41 30",
	},
	engine.Strawberry: {
		"M50 25C30 16 6 22 9 43C12 60 36 86 46 94Q50 97 54 94C64 86 88 60 91 43C94 22 70 16 50 25Z",
		"M50 3L58 17 76 7 71 21 86 26 66 30 63 39 50 32 37 39 34 30 14 26 29 21 24 7 42 17Z", "M19 38Q18 46 24 54",
	},
}

// in returns the layers of the fruit in a dye.
func (s silhouette) in(d dye) []layer {
	layers := d.fill(s.body)
	if d.pattern.path == "" {
		layers = append(layers, layer{path: s.shine, line: 4.5, color: white, transparency: 90})
	}
	if s.stalk != "" {
		layers = append(layers, patch(d.edge, s.stalk))
	}
	return layers
}

// dyedFruit has each fruit in each colour. Colour 0 is a pale grey, which stands for any colour.
var dyedFruit = func() (all [len(silhouettes)][len(dyes)]ID) {
	for fruit, s := range silhouettes {
		all[fruit][0] = define(s.in(dye{color: 0xE4E6EC, edge: soot}))
		for colour := engine.Red; colour <= engine.Blue; colour++ {
			all[fruit][colour] = define(s.in(dyes[colour]))
		}
	}
	return all
}()

var swatches = func() (all [len(dyes)]ID) {
	for colour := engine.Red; colour <= engine.Blue; colour++ {
		all[colour] = define(dyes[colour].fill("M22 10L78 10Q90 10 90 22L90 78Q90 90 78 90L22 90Q10 90 10 78L10 22Q10 10 22 10Z"))
	}
	return all
}()

// Silhouette stands for a fruit of any colour.
func Silhouette(fruit engine.Fruit) ID { return dyedFruit[fruit][0] }

// Swatch stands for any fruit of a colour.
func Swatch(colour engine.Colour) ID { return swatches[colour] }
