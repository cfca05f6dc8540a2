package evdev

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/hal"
)

func TestAnAxisPressesAKeyOnlyWhenSomebodyPushesIt(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		minimum, maximum int32
		step             time.Duration
		// The first value is looked up.
		values []int32
		want   string
	}{
		"a d-pad":                         {-1, 1, 50 * ms, []int32{0, -1, 0, 1, -1, 0}, "+low -low +high +low -high -low"},
		"an encoder's sockets":            {0, 255, 50 * ms, []int32{127, 0, 127, 255, 128}, "+low -low +high -high"},
		"a trigger":                       {0, 255, 50 * ms, []int32{0, 90, 255, 90, 0, 130, 0, 255}, "+high -high +high"},
		"a trigger that is held for long": {0, 1023, time.Minute, []int32{0, 1023, 0}, "+high -high"},
		"a trembling finger":              {0, 255, 50 * ms, []int32{0, 195, 185, 200, 165, 195, 150}, "+high -high"},
		"a stick off its centre":          {-32768, 32767, 50 * ms, []int32{6000, 12000, 7000, 15000, -9000}, ""},
		"a stick that creeps to its end":  {-32768, 32767, 400 * ms, []int32{0, 9000, 13000, 17000, 32767, 0, 32767}, "+high"},
		"a stick that is found pushed":    {0, 255, 50 * ms, []int32{255, 250, 128, 255}, "+high"},
		"a stick that had not reported":   {0, 255, 2 * time.Second, []int32{0, 127, 0}, "+low"},
		"the widest range":                {-1 << 31, 1<<31 - 1, 50 * ms, []int32{0, 1<<31 - 1}, "+high"},
		"no range":                        {0, 0, 50 * ms, []int32{0, 0}, ""},
	} {
		a := axis{axisRange: axisRange{minimum: c.minimum, maximum: c.maximum}, number: 2, middleSince: hal.Never}
		var words []string
		for i, value := range c.values {
			for _, e := range a.move(nil, hal.USBEvent{At: time.Duration(i) * c.step}, value, i == 0) {
				words = append(words, map[hal.USBEventKind]string{hal.KeyDown: "+", hal.KeyUp: "-"}[e.Kind]+map[int]string{1004: "low", 1005: "high"}[e.Code])
			}
		}
		assert.Equal(t, c.want, strings.Join(words, " "), name)
	}
}
