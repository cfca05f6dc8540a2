package font

import "halligalli/display/internal/vec"

// sharpenBelow is the size from which strokes are wide enough to look sharp wherever they lie.
const sharpenBelow = 24

// nudges are the distances in pixels by which sharpen may move each side of a glyph. The first is preferred.
var nudges = [...]float32{0, -0.17, 0.17, -0.33, 0.33, -0.5, 0.5}

// sharpen stretches a small Han or Hangul glyph by under a pixel, so that its straight strokes cover whole pixels.
// A stroke that lay across two rows would be a grey smear.
func sharpen(path vec.Path) {
	transpose := func(p vec.Point) vec.Point { return vec.Point{X: p.Y, Y: p.X} }
	for range 2 {
		sharpenRows(path)
		path.Move(transpose)
	}
}

func sharpenRows(path vec.Path) {
	type edge struct{ y, length float32 }
	var edges []edge
	top, bottom := path[0][0].Y, path[0][0].Y
	for _, line := range path {
		from := line[len(line)-1]
		for _, to := range line {
			if to.Y == from.Y {
				edges = append(edges, edge{to.Y, max(to.X-from.X, from.X-to.X)})
			}
			top, bottom = min(top, to.Y), max(bottom, to.Y)
			from = to
		}
	}
	moved := func(y float32, by [2]float32) float32 { return y + by[0] + (by[1]-by[0])*(y-top)/max(4, bottom-top) }
	var best [2]float32
	leastBlur := float32(-1)
	for i := range len(nudges) * len(nudges) {
		by := [2]float32{nudges[i/len(nudges)], nudges[i%len(nudges)]}
		var blur float32
		for _, e := range edges {
			y := moved(e.y, by)
			part := y - float32(floor(y))
			blur += e.length * part * (1 - part)
		}
		if leastBlur < 0 || blur < leastBlur {
			best, leastBlur = by, blur
		}
	}
	path.Move(func(p vec.Point) vec.Point { return vec.Point{X: p.X, Y: moved(p.Y, best)} })
}
