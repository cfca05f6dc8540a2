package calendar

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

const minutesADay = 24 * 60

// Hours is a stretch of every day, which may pass midnight. The zero Hours is none.
type Hours struct{ from, to int }

// ParseHours reads "22:00-07:30" or "22-7".
func ParseHours(text string) (Hours, error) {
	first, second, _ := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	from, fromOK := minuteOfDay(first)
	to, toOK := minuteOfDay(second)
	switch {
	case !fromOK || !toOK:
		return Hours{}, errors.New(`write the beginning and the end on the 24-hour clock, such as "22:00-07:00"`)
	case from == to:
		return Hours{}, errors.New("the beginning and the end are the same")
	}
	return Hours{from, to}, nil
}

func minuteOfDay(text string) (_ int, ok bool) {
	text = strings.TrimSpace(text)
	if text == "24" || text == "24:00" {
		return 0, true
	}
	for _, layout := range []string{"15:04", "15.04", "15"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.Hour()*60 + t.Minute(), true
		}
	}
	return 0, false
}

// String is empty for none.
func (h Hours) String() string {
	if h == (Hours{}) {
		return ""
	}
	return fmt.Sprintf("%02d:%02d-%02d:%02d", h.from/60, h.from%60, h.to/60, h.to%60)
}

// Contain reports whether t is within the hours. An unknown time never is.
func (h Hours) Contain(t time.Time) bool {
	if h == (Hours{}) || t.IsZero() {
		return false
	}
	sinceFrom := func(minute int) int { return (minute - h.from + minutesADay) % minutesADay }
	return sinceFrom(t.Hour()*60+t.Minute()) < sinceFrom(h.to)
}
