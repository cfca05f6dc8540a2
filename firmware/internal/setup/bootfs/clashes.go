package bootfs

import (
	"fmt"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/pinclaim"
	"halligalli/hal"
)

// PinsTakenError means that settings which setup may not switch off take pins that the config uses.
type PinsTakenError struct {
	// Uses are the table's uses of those pins.
	Uses []hal.Use
	// reasons has a line for each of the settings.
	reasons []string
}

func (e *PinsTakenError) add(uses []hal.Use, format string, args ...any) {
	e.Uses = append(e.Uses, uses...)
	e.reasons = append(e.reasons, fmt.Sprintf(format, args...))
}

func (e *PinsTakenError) Error() string { return strings.Join(e.reasons, "\n") }

// clash is a setting of the user's that conflicts with the table's wiring.
type clash struct {
	line    line
	setting string
	// A clash either takes the pins of uses, or undoes one of the lines that the table needs.
	uses   []hal.Use
	undoes string
	claim  pinclaim.Claim
	// mustStay is true if the setting is for a part that may be needed, so that setup does not switch it off.
	mustStay bool
}

func (c clash) String() string {
	if len(c.uses) == 0 {
		return fmt.Sprintf("%s: %s would undo %s", c.line.file.Name, c.setting, c.undoes)
	}
	return fmt.Sprintf("%s: %s holds %s", c.line.file.Name, c.setting, describeUses(c.uses))
}

func describeUses(uses []hal.Use) string {
	var descriptions []string
	for _, use := range uses {
		descriptions = append(descriptions, fmt.Sprintf("GPIO%d (%s)", use.Pin, use.Job))
	}
	return strings.Join(descriptions, ", ")
}

// remedy says how the builder can resolve a clash of pins.
func (c clash) remedy() string {
	remedy := configRemedy(c.uses)
	if parameter := c.claim.MovedBy[c.uses[0].Pin]; parameter != "" {
		remedy += fmt.Sprintf("; or move that part to a free pin, and name it in the line with %s=", parameter)
	}
	return remedy + "; or delete the line if the Pi no longer has that part"
}

// configRemedy says how the table's config can give up the pins of these uses.
func configRemedy(uses []hal.Use) string {
	var keys, steps []string
	for _, use := range uses {
		if use.Role == hal.Bus {
			steps = []string{"choose another display.spi"}
		} else {
			keys = append(keys, use.Job)
		}
	}
	if len(keys) > 0 {
		steps = append(steps, fmt.Sprintf("give %s another pin, or false", strings.Join(keys, " and ")))
	}
	return "in the table's config " + strings.Join(steps, ", and ")
}

// clashFinder finds the clashes in config.txt. It must be given the lines in order.
type clashFinder struct {
	partition *Partition
	required  requirements
	wiring    hal.Wiring
	// offOverlay is the overlay that the current line belongs to, if that overlay is switched off.
	offOverlay pinclaim.Overlay
}

// find examines one setting of lines[0]. The other lines are those below it.
func (f *clashFinder) find(setting string, lines []line) (c clash, found bool) {
	c = clash{line: lines[0], setting: setting, claim: pinclaim.OfSetting(setting)}
	if c.line.readBy == noPi {
		return c, false
	}
	var loaded pinclaim.Overlay
	if call, isOverlay := strings.CutPrefix(setting, "dtoverlay="); isOverlay {
		name, parameters := parseOverlay(call, lines[1:])
		loaded = pinclaim.FindOverlay(name)
		c.claim = pinclaim.OfOverlay(f.partition.Path("overlays"), name, parameters)
		f.offOverlay = pinclaim.Overlay{}
	}
	if c.line.inBlock || f.required.includes(setting) {
		return c, false
	}
	c.undoes = f.required.undoneBy(setting)
	c.uses = c.claim.Overlap(f.wiring.Uses())
	presetsOutput := strings.HasPrefix(setting, "gpio=") && strings.Contains(setting, "op")
	if presetsOutput { // that is harmless if the table uses the pin as an output too
		c.uses = slices.DeleteFunc(c.uses, func(u hal.Use) bool { return u.Role == hal.Output })
	}
	if c.undoes == "" && len(c.uses) == 0 {
		return c, false
	}
	c.mustStay = c.undoes == "" && !c.line.off && c.claim.MayBeNeeded(f.wiring)
	if loaded.IsListed() && !c.mustStay {
		f.offOverlay = loaded
	}
	return c, true
}

// parseOverlay splits "NAME,a=1,b". It adds the parameters of the dtparam lines below, up to the next overlay.
func parseOverlay(call string, below []line) (name string, parameters []string) {
	name = call
	if end := strings.IndexAny(call, ",:"); end >= 0 {
		name = call[:end]
		parameters = strings.Split(call[end+1:], ",")
	}
	for _, l := range below {
		if l.readBy == noPi {
			continue
		}
		if strings.HasPrefix(l.setting, "dtoverlay=") {
			break
		}
		if list, isParameter := strings.CutPrefix(l.setting, "dtparam="); isParameter {
			parameters = append(parameters, strings.Split(list, ",")...)
		}
	}
	return name, parameters
}

// belongsToOffOverlay reports whether a dtparam moves a pin of a switched-off overlay.
// If it stayed on, it would move a pin of the overlay before that one.
func (f *clashFinder) belongsToOffOverlay(setting string) bool {
	parameter, isParameter := strings.CutPrefix(setting, "dtparam=")
	name, _, _ := strings.Cut(parameter, "=")
	return isParameter && f.offOverlay.Moves(name)
}
