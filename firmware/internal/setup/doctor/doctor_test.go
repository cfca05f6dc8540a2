package doctor

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/run/usb"
	"halligalli/firmware/internal/testing/filetree"
	"halligalli/hal"
	"halligalli/hal/pi"
	"halligalli/hal/sim"
)

// testPi is a working Pi with its table stopped, until a test breaks something.
type testPi struct {
	*Doctor
	tree      filetree.Tree
	hardware  []pi.Finding
	unit      unitState
	bootFiles []pi.Finding
	closed    []hal.Button
	claimed   []hal.Use
	plugged   []usb.SimulatedDevice
}

func newTestPi(t *testing.T) *testPi {
	p := &testPi{
		tree: filetree.New(t, nil),
		unit: unitState{"LoadState": "loaded", "UnitFileState": "enabled", "ActiveState": "inactive", "NRestarts": "0"},
	}
	p.Doctor = &Doctor{
		Config: config.Default(), stateDir: p.tree.Path("state"), root: string(p.tree),
		inspectBoot: func(string, hal.Wiring) []pi.Finding { return p.bootFiles },
		inspect:     func(hal.Wiring) []pi.Finding { return p.hardware },
		unit:        func() unitState { return p.unit },
		open: func(w hal.Wiring) (hal.Board, error) {
			p.claimed = append(p.claimed, w.Uses()...)
			board, err := sim.New(w, &sim.VirtualClock{})
			require.NoError(t, err)
			for _, b := range p.closed {
				board.Set(b, true, 0)
			}
			for _, simulated := range p.plugged {
				board.PlugIn(simulated.Device, simulated.Codes)
			}
			return board.Board, nil
		},
	}
	return p
}

func (p *testPi) examine() (string, error) {
	var out strings.Builder
	err := p.Examine(&out)
	return out.String(), err
}

func TestDoctorNamesEachProblemWithItsRemedyAndFailsOnlyOnAFault(t *testing.T) {
	spiOff := pi.Finding{Part: "display", Status: pi.Fault, Text: "SPI is off", Remedy: "run `sudo halligalli setup` and reboot"}
	for want, damage := range map[string]func(*testPi){
		`ok +buttons +none is stuck`:                                    func(*testPi) {},
		`FAULT +buttons +bell2 is closed\n.*NC terminal.*header pin 36`: func(p *testPi) { p.closed = []hal.Button{hal.Bell(2)} },
		`FAULT +display +SPI is off\n.*-> .sudo reboot`:                 func(p *testPi) { p.hardware = []pi.Finding{spiOff} },
		`FAULT +boot +it clashes\n.*\n.*\n.*-> run .sudo halligalli setup`: func(p *testPi) {
			p.bootFiles, p.hardware = []pi.Finding{{Part: "boot", Status: pi.Fault, Text: "it clashes", Remedy: "mend it"}}, []pi.Finding{spiOff}
		},
		`warning +sound +the config silences`:           func(p *testPi) { p.Settings.Options.Volume = 0 },
		`warning +sound +the headphone jack`:            func(p *testPi) { p.Wiring.Speaker = "plughw:CARD=Headphones" },
		`ok +config .* instead of /etc/halligalli.toml`: func(p *testPi) { p.Path = config.BootPath; p.tree.Write(t, config.EtcPath, "") },
		`warning +power .*too low`: func(p *testPi) {
			p.tree.Write(t, "sys/class/hwmon/hwmon1/name", "rpi_volt\n")
			p.tree.Write(t, "sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")
		},
		`FAULT +operator.logo .*fair.png does not exist`: func(p *testPi) { p.Config, _ = config.Parse(p.tree.Path("t.toml"), `operator.logo = "fair.png"`) },
		`warning +operator.title .*"अ"`:                  func(p *testPi) { p.Settings.Operator.Title = "Fair अ" },
		`warning +clock +the time is unknown`:            func(p *testPi) { p.Settings.Kiosk = true },
		`ok +clock +it is 2`:                             func(p *testPi) { p.Settings.Kiosk = true; p.tree.Write(t, "run/systemd/timesync/synchronized", "") },
		`warning +buttons +flip2 is wearing out: after 900 presses it bounces for 9.5 ms.*\n.*replace`: func(p *testPi) {
			kept, state := store.Open(p.stateDir, func(err error) { t.Error(err) })
			state.Usage.Buttons = []saved.ButtonUsage{{Name: "bell1", Presses: 900, Bounce: 800}, {Name: "flip2", Presses: 900, Bounce: 9500}}
			kept.Save(saved.Update{State: state})
			kept.Close()
		},
		`FAULT +store .*damaged`:                   func(p *testPi) { p.tree.Write(t, "state/halligalli.db", strings.Repeat("junk", 2000)) },
		`warning +service +it is not installed`:    func(p *testPi) { p.unit = nil },
		`warning +service .*power-on\n.*enable`:    func(p *testPi) { p.unit["UnitFileState"] = "disabled" },
		`FAULT +service +it is masked`:             func(p *testPi) { p.unit["UnitFileState"] = "masked" },
		`warning +service .*just starting`:         func(p *testPi) { p.unit["ActiveState"] = "activating" },
		`FAULT +service +the table fails to start`: func(p *testPi) { p.unit["ActiveState"], p.unit["NRestarts"] = "activating", "7" },
	} {
		p := newTestPi(t)
		damage(p)
		out, err := p.examine()
		assert.Regexp(t, want, out)
		assert.Equal(t, strings.HasPrefix(want, "FAULT"), err != nil, out)
	}
}

func TestDoctorNamesTheLettersThatTheScreenCannotDraw(t *testing.T) {
	for _, examine := range []func(*Doctor, io.Writer) error{(*Doctor).Examine, (*Doctor).ExamineConfig} {
		p := newTestPi(t)
		p.Settings.Seats[0].Name, p.Settings.Seats[2].Name = "Nguyễn Δήμητρα Әлия 李明", "Li अम"
		var out strings.Builder
		require.NoError(t, examine(p.Doctor, &out))
		assert.Regexp(t, `warning +seat.3.name +the screen cannot draw "अम"`, out.String())
		assert.NotContains(t, out.String(), "seat.1.name")
	}
}

func TestDoctorLeavesARunningTableAlone(t *testing.T) {
	p := newTestPi(t)
	p.hardware, p.unit["ActiveState"] = []pi.Finding{{Part: "gpio", Status: pi.Running}}, "active"
	out, err := p.examine()
	require.NoError(t, err)
	assert.Contains(t, out, "buttons are not checked")
	assert.Empty(t, p.claimed)
}

func TestDoctorClaimsOnlyTheButtonsThatAreFree(t *testing.T) {
	p := newTestPi(t)
	p.hardware = []pi.Finding{{Part: "seat.1.flip", Status: pi.Fault}}
	_, err := p.examine()
	require.ErrorContains(t, err, "faults: 1")
	assert.Len(t, p.claimed, hal.ButtonCount-1)
	for _, use := range p.claimed {
		assert.Equal(t, hal.Input, use.Role)
		assert.NotEqual(t, "seat.1.flip", use.Job)
	}
}

func TestTheReportForTheStatusFileHasOnlyWhatIsWrongAndClaimsNoPin(t *testing.T) {
	p := newTestPi(t)
	p.hardware = []pi.Finding{{Part: "gpio", Status: pi.Running}, {Part: "display", Status: pi.Warning, Text: "no television"}}
	var out strings.Builder
	p.ExamineStart(&out)
	assert.Regexp(t, `^warning +display +no television\n$`, out.String())
	assert.Empty(t, p.claimed)
}
