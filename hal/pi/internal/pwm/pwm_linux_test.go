package pwm

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type loggedAttribute struct {
	attribute
	name string
	log  *string
}

func (a loggedAttribute) WriteAt(p []byte, _ int64) (int, error) {
	*a.log += a.name + " " + string(p)
	return len(p), nil
}

func TestTheDutyIsNeverAboveThePeriod(t *testing.T) {
	var log string
	z := &Buzzer{period: loggedAttribute{name: "period", log: &log}, duty: loggedAttribute{name: "duty", log: &log}}
	require.NoError(t, z.Tone(4000, 50))
	require.NoError(t, z.Tone(0, 0))
	require.Error(t, z.Tone(440, 101))
	assert.Equal(t, "duty 0\nperiod 250000\nduty 62500\nduty 0\n", log)
}
