package paint

import (
	"image"
	"math"
	"strings"

	"halligalli/display/internal/font"
	"halligalli/display/palette"
)

// Align is where a line lies in its box.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Indent is how much of the spare width goes before a line.
func (a Align) Indent(spare int) int { return [...]int{Centre: spare / 2, Left: 0, Right: spare}[a] }

// Smallest is the size below which text is cut instead of shrunk.
const Smallest = 6

// Style is how text looks. Size is the height of a capital; text shrinks from there until it fits.
type Style struct {
	Size  int
	Color palette.Color
	Align Align
	// Wrap allows as many lines as the box can hold.
	Wrap bool
	// Outline is the width of an outline in the colour OutlineColor.
	Outline      int
	OutlineColor palette.Color
}

// MinSize is the size down to which Text shrinks a text in box before it cuts the text.
func (s Style) MinSize(box image.Rectangle) int {
	size := max(1, min(s.Size, box.Dy()))
	return min(size, max(Smallest, size*2/5))
}

// Fits reports whether all of text fits into box at that size.
func Fits(text string, box image.Rectangle, size int, wrap bool) bool {
	_, fits := countLines(text, box, size, wrap)
	return fits
}

// Text adds text in the vertical middle of box, and returns the space that it takes.
func (l *List) Text(text string, box image.Rectangle, style Style) image.Rectangle {
	if text == "" || box.Empty() {
		return image.Rectangle{}
	}
	legible := min(font.SmallestText(text), box.Dy())
	wanted := max(1, legible, min(style.Size, box.Dy()))
	size := wanted
	least := max(legible, style.MinSize(box))
	lines, fits := countLines(text, box, size, style.Wrap)
	for !fits && size > least {
		size -= 1 + size/16
		lines, fits = countLines(text, box, size, style.Wrap)
	}
	width := box.Dx()
	if fits && lines == 2 && font.IsUnspaced(text) {
		width = firstLineWidth(text, box, size)
	} else if fits && lines > 1 {
		width = evenWidth(text, box, size, lines)
	}
	label := Label{Text: text, Size: size, Wanted: wanted, Cut: !fits}
	lineHeight := font.LineHeight(text, size)
	y := box.Min.Y + (box.Dy()-size-(lines-1)*lineHeight)/2
	for i := range lines {
		line, tail := text, ""
		if i < lines-1 {
			line, text = split(text, width, size)
		}
		length := font.Width(line, size)
		if length > box.Dx() {
			line = Shorten(line, box.Dx()-font.Advance('…', size), size)
			tail = "…"
			length = font.Width(line, size) + font.Advance('…', size)
			if font.HasRightToLeft(font.FirstWord(line)) {
				line, tail = tail, line
			}
		}
		x := box.Min.X + style.Align.Indent(box.Dx()-length)
		if style.Outline > 0 {
			l.glyphs(image.Pt(x, y), size, style.Outline, style.OutlineColor, line, tail)
		}
		l.glyphs(image.Pt(x, y), size, 0, style.Color, line, tail)
		label.Box = label.Box.Union(image.Rect(x, y, x+length, y+size))
		y += lineHeight
	}
	l.Labels = append(l.Labels, label)
	return label.Box
}

// countLines returns how many lines of box the text takes, and whether all of the text fits into them.
func countLines(text string, box image.Rectangle, size int, wrap bool) (lines int, fits bool) {
	if !wrap {
		return 1, font.Width(text, size) <= box.Dx()
	}
	// The last line needs no space below it.
	space := size / 6
	if font.SmallestText(text) > 0 {
		space = max(space, 2)
	}
	room := max(1, (box.Dy()+space)/font.LineHeight(text, size))
	fits = true
	for ; text != "" && lines < room; lines++ {
		var line string
		line, text = split(text, box.Dx(), size)
		fits = fits && font.Width(line, size) <= box.Dx()
	}
	return lines, fits && text == ""
}

// evenWidth returns a narrower width that needs no more lines, so that no word is left alone on the last line.
func evenWidth(text string, box image.Rectangle, size, lines int) int {
	for width := font.Width(text, size)/lines + size; width < box.Dx(); width += 2 * size {
		n, fits := countLines(text, image.Rect(0, 0, width, box.Dy()), size, true)
		if fits && n == lines {
			return width
		}
	}
	return box.Dx()
}

// firstLineWidth divides a text without spaces into two lines where that reads best. Of equally good places,
// it takes the one nearest to the middle.
func firstLineWidth(text string, box image.Rectangle, size int) int {
	best, lowestCost := box.Dx(), math.MaxInt
	for end := len(font.FirstWord(text)); end < len(text); end += len(font.FirstWord(text[end:])) {
		line, rest := strings.TrimSuffix(text[:end], " "), text[end:]
		first, second := font.Width(line, size), font.Width(rest, size)
		cost := font.BreakCost(line, rest)*box.Dx()/2 + max(first-second, second-first)
		if max(first, second) <= box.Dx() && cost < lowestCost {
			best, lowestCost = first, cost
		}
	}
	return best
}

// split returns the first line of a text. It has the words that fit into width, and at least one word.
func split(text string, width, size int) (line, rest string) {
	x, space := 0, font.Advance(' ', size)
	for rest = text; rest != ""; {
		spaced := font.FirstWord(rest)
		word := strings.TrimSuffix(spaced, " ")
		x += font.Width(word, size)
		if x > width && line != "" {
			break
		}
		line = text[:len(text)-len(rest)+len(word)]
		rest = rest[len(spaced):]
		x += font.Gap + space*(len(spaced)-len(word))
	}
	return line, rest
}

// Shorten is as many graphemes from the start of text as fit into width, with room for a further character's gap.
func Shorten(text string, width, size int) string {
	fitting := ""
	for end := 1; end <= len(text); end++ {
		if !font.CanCut(text, end) {
			continue
		}
		if font.Width(text[:end], size)+font.Gap > width {
			break
		}
		fitting = text[:end]
	}
	return fitting
}

// glyphs adds texts one after another on a line.
func (l *List) glyphs(at image.Point, size, outline int, c palette.Color, texts ...string) {
	for _, text := range texts {
		for char := range font.Chars(text, l.Form) {
			if !char.Blank() {
				l.Glyph(char, at, size, outline, c)
			}
			at.X += char.Advance(size)
		}
	}
}

// Glyph adds one character. at is the top left of a capital in its place.
func (l *List) Glyph(char font.Char, at image.Point, size, outline int, c palette.Color) {
	l.add(Item{Box: font.Box(char, size, outline).Add(at), kind: sprite, Color: c, Key: Key{Char: char, Size: int32(size), Outline: int16(outline)}})
}
