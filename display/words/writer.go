package words

import (
	"strconv"
	"strings"
	"time"
	"unsafe"
)

// Writer turns phrases, numbers and times into texts of one language. It reuses its memory, so that drawing
// allocates nothing, and its texts are therefore valid only until the next Reset. Call Reset first.
type Writer struct {
	*Language
	// buffer holds the texts made since Reset, one after another.
	buffer []byte
}

// Reset chooses the language, and reuses the memory of all earlier texts. See Language.WithoutFruit for withoutFruit.
func (w *Writer) Reset(code string, withoutFruit bool) {
	w.buffer = w.buffer[:0]
	w.Language = For(code)
	if withoutFruit {
		w.Language = w.WithoutFruit()
	}
}

// keep takes the buffer with a new text at its end, and returns that text.
func (w *Writer) keep(grown []byte) string {
	text := grown[len(w.buffer):]
	w.buffer = grown
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Join concatenates texts.
func (w *Writer) Join(texts ...string) string {
	joined := w.buffer
	for _, text := range texts {
		joined = append(joined, text...)
	}
	return w.keep(joined)
}

// Fill replaces the placeholders of a phrase. It takes pairs of a placeholder, such as "{n}", and its text.
// A text that looks like a placeholder, as a person's name might, stays as it is.
func (w *Writer) Fill(phrase string, pairs ...string) string {
	filled := w.buffer
	for piece := range strings.SplitAfterSeq(phrase, "}") {
		text := ""
		for i := 0; i < len(pairs); i += 2 {
			if before, found := strings.CutSuffix(piece, pairs[i]); found {
				piece, text = before, pairs[i+1]
				break
			}
		}
		filled = append(append(filled, piece...), text...)
	}
	return w.keep(filled)
}

// Counted is the form of a phrase that goes with the number n, with that number in place of {n}.
func (w *Writer) Counted(id string, n int) string { return w.Fill(w.Plural(id, n), "{n}", w.Number(n)) }

// Number writes n in digits.
func (w *Writer) Number(n int) string { return w.keep(strconv.AppendInt(w.buffer, int64(n), 10)) }

// Signed always has a plus or a minus.
func (w *Writer) Signed(n int) string {
	if n < 0 {
		return w.Join("−", w.Number(-n))
	}
	return w.Join("+", w.Number(n))
}

// Decimal writes d as a number of units with that many decimal places. Like the events, it truncates.
func (w *Writer) Decimal(d, unit time.Duration, places int, suffix string) string {
	text := w.buffer
	if d < 0 {
		text = append(text, "−"...)
		d = d.Abs()
	}
	text = strconv.AppendInt(text, int64(d/unit), 10)
	if places > 0 {
		text = append(text, w.Say("number.decimal-point")...)
	}
	for range places {
		unit /= 10
		text = append(text, '0'+byte(d/unit%10))
	}
	return w.keep(append(text, suffix...))
}

// Duration writes d in the unit that suits it. Any human reaction is in whole milliseconds.
func (w *Writer) Duration(d time.Duration) string {
	switch size := d.Abs(); {
	case size < time.Millisecond:
		return w.Decimal(d.Truncate(time.Microsecond), time.Microsecond, 0, " µs")
	case size < 10*time.Millisecond:
		return w.Decimal(d, time.Millisecond, 1, " ms")
	case size < 10*time.Second:
		return w.Decimal(d, time.Millisecond, 0, " ms")
	}
	return w.Decimal(d, time.Second, 1, " s")
}

// Margin writes how far a ring was behind the deciding ring. A margin too small to show is called a tie.
func (w *Writer) Margin(behind time.Duration) string {
	switch {
	case behind.Abs() < time.Microsecond:
		return w.Say("race.tied")
	case behind < 0:
		return w.Duration(behind)
	}
	return w.Join("+", w.Duration(behind))
}

// Penalty writes the seconds that mistakes add to a sprint.
func (w *Writer) Penalty(d time.Duration) string {
	return w.Join("+", w.Decimal(d, time.Second, 1, " s"))
}

// Clock writes minutes and seconds, such as 4:05.
func (w *Writer) Clock(seconds int) string {
	text := strconv.AppendInt(w.buffer, int64(seconds/60), 10)
	return w.keep(append(text, ':', '0'+byte(seconds%60/10), '0'+byte(seconds%10)))
}
