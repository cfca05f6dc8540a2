package bootfs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"halligalli/firmware/internal/setup/changeset"
	"halligalli/firmware/internal/setup/pinclaim"
)

// userDataName is the file in which Raspberry Pi Imager keeps its settings for cloud-init, from Trixie on.
const userDataName = "user-data"

// interfaceSettings has what raspi-config writes into config.txt to switch an interface on.
var interfaceSettings = map[string]string{
	"i2c": "dtparam=i2c_arm=on", "onewire": "dtoverlay=w1-gpio", "spi": "dtparam=spi=on", "serial": "enable_uart=1",
}

const switchRemedy = "delete that line with a text editor, or write the card again without that switch in Raspberry Pi Imager"

// firstBootSwitch is a line that switches one of the Pi's interfaces at the first boot, when it is too
// late for setup to correct config.txt.
type firstBootSwitch struct {
	file string
	line int
	// name is a key of interfaceSettings.
	name string
	on   bool
}

func (s firstBootSwitch) String() string {
	state := "off"
	if s.on {
		state = "on"
	}
	return fmt.Sprintf("%s, line %d switches %s %s at the first boot", s.file, s.line, s.name, state)
}

func (s firstBootSwitch) setting() string { return interfaceSettings[s.name] }

func (s firstBootSwitch) claim() pinclaim.Claim {
	overlayName, isOverlay := strings.CutPrefix(s.setting(), "dtoverlay=")
	switch {
	case !s.on:
		return pinclaim.Claim{}
	case isOverlay:
		return pinclaim.FindOverlay(overlayName).Claim(nil)
	}
	return pinclaim.OfSetting(s.setting())
}

// firstBootSwitches lists the switches that are still to be applied. firstrun.sh deletes itself, but
// user-data stays on the partition after cloud-init has applied it.
func (p *Partition) firstBootSwitches() ([]firstBootSwitch, error) {
	script, err := p.Read(firstRunName)
	if err != nil {
		return nil, err
	}
	if p.hasBooted() {
		return commandSwitches(script), nil
	}
	userData, err := p.Read(userDataName)
	if err != nil {
		return nil, err
	}
	return slices.Concat(commandSwitches(script), commandSwitches(userData), cloudInitSwitches(userData)), nil
}

// raspiConfigCall matches a command such as "raspi-config nonint do_i2c 0", in which 0 means on. YAML may write it as a list.
var raspiConfigCall = regexp.MustCompile(`^[^#]*raspi-config\W+nonint\W+do_(i2c|onewire|spi|serial)\w*\W+([01])`)

func commandSwitches(f *changeset.File) (switches []firstBootSwitch) {
	for i, line := range strings.Split(plainText(f.Old), "\n") {
		if call := raspiConfigCall.FindStringSubmatch(line); call != nil {
			switches = append(switches, firstBootSwitch{file: f.Name, line: i + 1, name: call[1], on: call[2] == "0"})
		}
	}
	return switches
}

// cloudInitSwitches reads the keys of cloud-init's module cc_raspberry_pi, in its present and its earlier
// form. It finds none in a file that is not YAML, because cloud-init applies none either.
func cloudInitSwitches(f *changeset.File) (switches []firstBootSwitch) {
	var document yaml.Node
	if yaml.Unmarshal([]byte(f.Old), &document) != nil {
		return nil
	}
	var visit func(node *yaml.Node, section string)
	visit = func(node *yaml.Node, section string) {
		for i := 0; i+1 < len(node.Content); i += 2 {
			key, value := node.Content[i], node.Content[i+1]
			name := key.Value
			if section == "serial" { // its keys are console and hardware
				name = section
			}
			var on bool
			switch {
			case value.Kind == yaml.MappingNode && (section != "" || name == "rpi" || name == "rpi_interfaces"):
				visit(value, name)
			case section != "" && interfaceSettings[name] != "" && value.Decode(&on) == nil:
				switches = append(switches, firstBootSwitch{file: f.Name, line: key.Line, name: name, on: on})
			}
		}
	}
	for _, top := range document.Content {
		visit(top, "")
	}
	return switches
}
