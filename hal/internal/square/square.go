// Package square turns a buzzer's note into a PWM wave, alike for the Pi and the simulator.
package square

import (
	"fmt"
	"time"
)

const highestNote = 20_000

// Wave gives the period and how much of it the pin is high: half is loudest. Silence is 0, 0.
func Wave(hz, volume int) (period, duty time.Duration, err error) {
	if hz < 0 || hz > highestNote || volume < 0 || volume > 100 {
		return 0, 0, fmt.Errorf("buzzer: %d Hz at volume %d is outside 0 to %d Hz and 0 to 100", hz, volume, highestNote)
	}
	if hz == 0 || volume == 0 {
		return 0, 0, nil
	}
	period = time.Second / time.Duration(hz)
	return period, period * time.Duration(volume) / 200, nil
}
